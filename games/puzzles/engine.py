"""The deduction engine. A puzzle is its unknowns, and the steps that a person would take.

An unknown is a bit mask of the values that it may still have. The one list of deductions makes a
puzzle, grades it, hints at it and teaches it. Work is bounded by steps, and never by the clock.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import or_
from typing import Any, NamedTuple

from games.engines.protocol import Grade

Masks = list[int]

Read = Callable[[Masks], tuple[int, ...]]
"""An `itemgetter` of two or more masks, which is several times as quick as a loop."""

GRADES = tuple(Grade)

MOST_REASON_WORDS = 40
"""That leaves a hint room for its answer."""


class Impossible(Exception):
    """The unknowns have no answer. A deduction may raise it, or leave one of them no value."""


class TooMuchWork(Exception):
    pass


class Trace(NamedTuple):
    """A line that a hint draws from one place to another. See `Puzzle.traced`."""

    first: int
    last: int
    lane: int = 0
    is_aside: bool = False


class Reason(NamedTuple):
    """A `why` that needs more than words. Making never asks for one, so it is free to change."""

    words: str

    keep: Sequence[tuple[int, int]] = ()
    """What the words prove, if that is not just what was found."""

    look: Sequence[int] = ()
    where: str = ""
    """In place of those of what was found, and of its check."""

    named: Sequence[str] = ()
    """Places, clues and landmarks to outline, besides those that the words name."""

    traces: Sequence[Trace] = ()

    reads: Sequence[int] = ()
    """Places that are not lit, but whose marks it relies on."""


class Found(NamedTuple):
    keep: Sequence[tuple[int, int]]
    """Unknowns, each with the values that it may keep. At least one must lose a value."""

    why: Callable[[], str | Reason]
    """Whole sentences for a child, of 40 words at most, that say why and not only what. It is asked
    for only by a hint, before anything changes. What it names by a label is outlined."""

    look: Sequence[int] = ()
    """The unknowns to light up, if fewer than all that the check watches."""


@dataclass(frozen=True)
class Deduction:
    key: str
    name: str
    level: Grade

    find: Callable[[Masks, Any], Found | None]
    """Takes the masks and a check's scope. It must be sound for every answer, of any puzzle."""

    silent: bool = False
    """Plain, as that a digit is not in its row twice. A hint has its marks put in only when a step
    relies on them. With pencil marks, what it watches is squares in which no digit comes twice."""

    settled_only: bool = False
    """It can find something new only when an unknown is settled, so nothing less wakes it."""


class Check(NamedTuple):
    """One deduction, in one place."""

    deduction: Deduction
    scope: Any
    watched: Sequence[int]
    """Every unknown that it reads. It is tried again whenever one of them changes."""

    where: str
    """Finishes "Look at …"."""


class Inference(NamedTuple):
    check: Check
    found: Found
    reason: Reason = Reason("")

    @property
    def why(self) -> str:
        return self.reason.words


Taking = Callable[[Check, Masks], Inference | None]


class Logic:
    """A puzzle's checks, tried easiest first. Puzzles that differ only in masks can share one."""

    def __init__(self, unknowns: int, deductions: Sequence[Deduction], checks: Iterable[Check]):
        order = sorted(deductions, key=lambda one: GRADES.index(one.level))
        rank = {one.key: number for number, one in enumerate(order)}
        # A set of checks is a bit mask too, so the queue is one integer. Its highest bit is the
        # quickest to find, so that one is next, and the hardest checks have the lowest bits.
        self._checks = sorted(checks, key=lambda check: rank[check.deduction.key])[::-1]
        self._calls = []
        self._watchers, self._settled_watchers = [0] * unknowns, [0] * unknowns
        for number, (deduction, scope, watched, _) in enumerate(self._checks):
            bit = 1 << number
            self._calls.append((deduction.find, scope, bit))
            watchers = self._settled_watchers if deduction.settled_only else self._watchers
            for unknown in watched:
                watchers[unknown] |= bit
        self._all_watchers = list(map(or_, self._watchers, self._settled_watchers))
        self._harder_than = {
            grade: bisect_left(self._checks, -level, key=lambda check: -_level(check))
            for level, grade in enumerate(GRADES)
        }

    def deduce(
        self,
        masks: Masks,
        level: Grade = Grade.HARD,
        *,
        until: Sequence[int] = (),
        changed: Iterable[int] | None = None,
    ) -> tuple[Grade, int]:
        """Narrows the masks as far as this level can, or until these unknowns are settled.

        Returns the hardest level that it needed, and how many checks it tried. With `changed`, the
        masks were as narrow as they could be before those changed. Raises Impossible.
        """
        waiting = [one for one in until if masks[one] & (masks[one] - 1)]
        if until and not waiting:
            return Grade.EASY, 0
        calls, watchers, all_watchers = self._calls, self._watchers, self._all_watchers
        queue = (1 << len(calls)) - 1 if changed is None else self._watching(changed)
        last, hardest, tried = self._harder_than[level], len(calls), 0
        while (number := queue.bit_length() - 1) >= last:
            find, scope, bit = calls[number]
            queue ^= bit
            tried += 1
            if (found := find(masks, scope)) is None:
                continue
            for unknown, keep in found.keep:
                before = masks[unknown]
                if (after := before & keep) != before:
                    if not after:
                        raise Impossible
                    masks[unknown] = after
                    queue |= watchers[unknown] if after & (after - 1) else all_watchers[unknown]
            if number < hardest:
                hardest = number
            while waiting and not masks[waiting[-1]] & (masks[waiting[-1]] - 1):
                waiting.pop()
            if until and not waiting:
                break
        needed = self._checks[hardest].deduction.level if hardest < len(calls) else Grade.EASY
        return needed, tried

    def steps(self, masks: Masks, by: Taking | None = None) -> Iterator[Inference]:
        """As `deduce`, but one at a time. Each has its reason, unless it is taken `by` another."""
        queue = (1 << len(self._checks)) - 1
        while queue:
            number = queue.bit_length() - 1
            if step := (by or take)(self._checks[number], masks):
                queue |= self._watching(unknown for unknown, _ in step.found.keep)
                yield step
            else:
                queue ^= 1 << number

    @property
    def silent_checks(self) -> list[Check]:
        return [check for check in self._checks if check.deduction.silent]

    def _watching(self, unknowns: Iterable[int]) -> int:
        checks = 0
        for unknown in unknowns:
            checks |= self._all_watchers[unknown]
        return checks

    def answers(
        self, masks: Masks, asked: int, is_right: Callable[[Masks], bool], most_work: int
    ) -> list[Masks]:
        """Up to two, by search. The first `asked` unknowns tell them apart. Raises TooMuchWork."""
        found: list[Masks] = []
        trials: list[tuple[Masks, list[int] | None]] = [(list(masks), None)]
        while trials and len(found) < 2:
            trial, changed = trials.pop()
            most_work -= asked // 4 + 10
            try:
                most_work -= self.deduce(trial, Grade.EASY, changed=changed)[1]
            except Impossible:
                continue
            finally:
                if most_work < 0:
                    raise TooMuchWork
            unsettled = [one for one in range(asked) if trial[one] & (trial[one] - 1)]
            if not unsettled:
                found += [trial] if is_right(trial) else []
                continue
            unknown = min(unsettled, key=lambda one: trial[one].bit_count())
            first = trial[unknown] & -trial[unknown]
            for keep in (trial[unknown] ^ first, first):
                trials.append(([*trial[:unknown], keep, *trial[unknown + 1 :]], [unknown]))
        return found


def take(check: Check, masks: Masks) -> Inference | None:
    """Try one check, and narrow the masks by as much as its reason proves. Raises Impossible."""
    if (found := check.deduction.find(masks, check.scope)) is None:
        return None
    said = found.why()
    reason = said if isinstance(said, Reason) else Reason(said)
    proved = Found(reason.keep or found.keep, found.why, reason.look or found.look)
    step = _narrowed(check, proved, masks)
    return step._replace(reason=reason) if step else None


def narrow(check: Check, masks: Masks) -> Inference | None:
    """As `take`, by all that the check finds, and with no reason."""
    found = check.deduction.find(masks, check.scope)
    return _narrowed(check, found, masks) if found else None


def _narrowed(check: Check, found: Found, masks: Masks) -> Inference | None:
    keep = [(unknown, mask) for unknown, mask in found.keep if masks[unknown] & ~mask]
    for unknown, mask in keep:
        masks[unknown] &= mask
        if not masks[unknown]:
            raise Impossible
    return Inference(check, found._replace(keep=keep)) if keep else None


def is_settled(mask: int) -> bool:
    return not mask & (mask - 1)


def value_of(mask: int) -> int:
    """Of a settled unknown. Otherwise, its highest value."""
    return mask.bit_length() - 1


def values_in(mask: int) -> list[int]:
    return [value for value in range(mask.bit_length()) if mask >> value & 1]


def between(lowest: int, highest: int) -> int:
    """The mask of these values and all between them."""
    return (2 << highest) - (1 << lowest) if highest >= lowest else 0


def _level(check: Check) -> int:
    return GRADES.index(check.deduction.level)
