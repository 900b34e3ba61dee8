"""The rules that sums and spellings share."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from games.rules import BadOptions, IllegalMove, Names, Outcome, Referee, Rules, Seat, Setup
from games.rules.trail import Trail
from games.rules.wording import counted
from games.titles.marking import Marked, Marking

HINT = "HINT"

MOST_TRIES = 3
_COMES_ROUND_AFTER = 3


class Item(NamedTuple):
    asked: str
    answer: str
    clue: str = ""


class Try(NamedTuple):
    place: int
    wrote: str
    is_right: bool


@dataclass(frozen=True)
class Practice:
    items: tuple[Item, ...]

    queue: tuple[int, ...]
    """The places of the items to come."""

    tries: Trail[Try] = field(default_factory=Trail)
    hints: int = 0
    last_move: str = ""

    is_helped: bool = False
    """Whether this item's hint has been given."""

    is_showing: bool = False
    """Whether this item's answer is up, to be studied and then covered."""

    shows_first: bool = False
    seconds: int = 0
    language: str = ""


@dataclass(frozen=True)
class PracticeView:
    item: Item | None
    """Its answer is empty unless the player may know it."""

    marks: tuple[bool | None, ...]
    """For each item: right first time, missed, or still to come."""

    is_again: bool
    is_helped: bool
    is_showing: bool

    last: tuple[Item, Try] | None
    last_move: str

    missed: tuple[Item, ...]
    """Once it is over."""

    seconds: int
    language: str


class PracticeRules(Rules[Practice, str, PracticeView]):
    seats = range(1, 2)

    @abstractmethod
    def opening(self, setup: Setup) -> Practice: ...

    @abstractmethod
    def is_right(self, item: Item, wrote: str) -> bool: ...

    @abstractmethod
    def as_shown(self, item: Item) -> Item:
        """While it is being asked."""

    @abstractmethod
    def worked(self, item: Item) -> str:
        """With its answer."""

    def start(self, setup: Setup) -> Practice:
        state = self.opening(setup)
        if not state.items:
            raise BadOptions("There is nothing to practise. Choose another list.")
        return replace(state, queue=tuple(range(len(state.items))), is_showing=state.shows_first)

    def to_act(self, state: Practice) -> tuple[Seat, ...]:
        return (1,) if state.queue else ()

    def round_of(self, state: Practice) -> int:
        return len(state.tries)

    def format(self, move: str) -> str:
        return move

    def helped(self, state: Practice) -> Practice:
        if state.is_helped:
            raise IllegalMove("You have had the hint for this one. Have a go.")
        return replace(state, hints=state.hints + 1, is_helped=True, last_move=HINT)

    def answered(self, state: Practice, wrote: str) -> Practice:
        place, *rest = state.queue
        is_right = self.is_right(state.items[place], wrote)
        tries = state.tries.plus(Try(place, wrote, is_right))
        if not is_right and sum(one.place == place for one in tries) < MOST_TRIES:
            rest.insert(_COMES_ROUND_AFTER, place)
        return replace(
            state,
            queue=tuple(rest),
            tries=tries,
            last_move="",
            is_helped=False,
            is_showing=state.shows_first,
        )

    def outcome(self, state: Practice) -> Outcome | None:
        if state.queue:
            return None
        right, of = _first_tries(state).count(True), len(state.items)
        hints = f", with {counted(state.hints, 'hint')}" if state.hints else ""
        return Outcome((1,), f"{right} out of {of} right first time{hints}.", (right,))

    def view(self, state: Practice, viewer: Seat | None) -> PracticeView:
        marks = _first_tries(state)
        last = state.tries[-1] if state.tries else None
        missed = (item for item, mark in zip(state.items, marks, strict=True) if not mark)
        return PracticeView(
            self.as_shown(state.items[state.queue[0]]) if state.queue else None,
            marks,
            is_again=bool(state.queue) and marks[state.queue[0]] is not None,
            is_helped=state.is_helped,
            is_showing=state.is_showing and bool(state.queue),
            last=(state.items[last.place], last) if last else None,
            last_move=state.last_move,
            missed=() if state.queue else tuple(missed),
            seconds=state.seconds,
            language=state.language,
        )

    def narrate(self, view: PracticeView, mover: Seat, names: Names) -> str:
        if view.last_move or view.last is None:
            return "Asked for a hint." if view.last_move == HINT else "Covered it up."
        item, tried = view.last
        if tried.is_right:
            return f"Right: {self.worked(item)}."
        return f"Not {tried.wrote}. It is {self.worked(item)}."

    def record(self, view: PracticeView) -> None:
        return None

    def clock(self, view: PracticeView) -> int:
        return view.seconds


def _first_tries(state: Practice) -> tuple[bool | None, ...]:
    first = {one.place: one.is_right for one in reversed(state.tries)}
    return tuple(first.get(place) for place in range(len(state.items)))


def marking(referee: Referee[Practice, PracticeView]) -> dict[Seat, Marking]:
    state = referee.state
    slips: Sequence[Try] = [one for one in state.tries if not one.is_right]
    items = (
        Marked(item.asked, item.answer, mark, tuple(one.wrote for one in slips if one.place == at))
        for at, (item, mark) in enumerate(zip(state.items, _first_tries(state), strict=True))
    )
    return {1: Marking(tuple(items), state.hints)}
