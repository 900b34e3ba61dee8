"""How long work lets others go first, and spreads over idle workers.

Outside a worker, as in a command, none of this does anything but run the work in order.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

Argument = TypeVar("Argument")
Result = TypeVar("Result")

Report = Callable[[float], None]
"""Takes how much of the job is done, from 0 to 1. It also gives way."""

_WORTH_SENDING_SECONDS = 0.5
_SENT_AT_A_TIME = 10


class Turn(Protocol):
    """A job's hold on a worker."""

    @property
    def is_up(self) -> bool: ...

    def pause(self, parts: Sequence[tuple[Callable[[Any], Any], Any]] = ()) -> list[Any]:
        """Until this job's next turn. Returns what other workers made of the parts."""


class _Here(threading.local):
    turn: Turn | None = None


here = _Here()


def unreported(done: float) -> None:
    """A `Report` for when nobody is watching."""
    give_way()


def give_way() -> None:
    """Another job may run in this process before this returns, so leave nothing half done."""
    if here.turn and here.turn.is_up:
        here.turn.pause()


def each(work: Callable[[Argument], Result], arguments: Iterable[Argument]) -> Iterator[Result]:
    """As `map`. Once it proves slow, idle workers share it, so all of it must pickle."""
    left, is_slow = list(arguments), False
    while left:
        if here.turn and is_slow and left[1:]:
            some, left = left[:_SENT_AT_A_TIME], left[_SENT_AT_A_TIME:]
            yield from here.turn.pause([(work, one) for one in some])
            continue
        give_way()
        began = time.thread_time()
        result = work(left.pop(0))
        # A few sheets are done sooner here, where the fonts and the puzzles are warm.
        spent = time.thread_time() - began
        is_slow = spent * min(len(left), _SENT_AT_A_TIME) > _WORTH_SENDING_SECONDS
        yield result
