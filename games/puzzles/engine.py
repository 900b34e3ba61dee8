"""The deduction engine. A puzzle is its unknowns, and the steps that a person would take.

An unknown is a bit mask of the values that it may still have. The one list of deductions makes a
puzzle, grades it, hints at it and teaches it. Work is bounded by steps, and never by the clock.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.engines.protocol import Grade

Masks = list[int]

GRADES = tuple(Grade)


class Impossible(Exception):
    """The unknowns have no answer. A deduction may raise it, or leave one of them no value."""


class TooMuchWork(Exception):
    pass


class Found(NamedTuple):
    keep: Sequence[tuple[int, int]]
    """Unknowns, each with the values that it may keep. At least one must lose a value."""

    why: Callable[[], str]
    """A whole sentence for a child. It is asked for only by a hint, before anything changes."""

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
    """Too plain to say, as that a digit is not in its row twice. A hint takes it as read."""


class Check(NamedTuple):
    """One deduction, in one place."""

    deduction: Deduction
    scope: Any
    watched: Sequence[int]
    """Every unknown that it reads. It is tried again whenever one of them changes."""

    where: str
    """Finishes "Look at …"."""


class Step(NamedTuple):
    check: Check
    found: Found
    why: str


class Logic:
    """A puzzle's checks, the easiest first. Puzzles that differ only in masks can share one."""

    def __init__(self, unknowns: int, deductions: Sequence[Deduction], checks: Iterable[Check]):
        order = sorted(deductions, key=lambda one: GRADES.index(one.level))
        rank = {one.key: number for number, one in enumerate(order)}
        self.checks = sorted(checks, key=lambda check: rank[check.deduction.key])
        self._calls = [(check.deduction.find, check.scope) for check in self.checks]
        # A set of checks is a bit mask too, so the queue is one integer, and its lowest bit is
        # next.
        self._watchers = [0] * unknowns
        for number, check in enumerate(self.checks):
            for unknown in check.watched:
                self._watchers[unknown] |= 1 << number
        levels = [GRADES.index(check.deduction.level) for check in self.checks]
        self._up_to = {
            grade: (1 << sum(level <= number for level in levels)) - 1
            for number, grade in enumerate(GRADES)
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
        calls, watchers, allowed = self._calls, self._watchers, self._up_to[level]
        queue = allowed if changed is None else _union(watchers[one] for one in changed) & allowed
        waiting = [one for one in until if masks[one] & (masks[one] - 1)]
        hardest = tried = 0
        while queue:
            lowest = queue & -queue
            queue ^= lowest
            tried += 1
            find, scope = calls[lowest.bit_length() - 1]
            if (found := find(masks, scope)) is None:
                continue
            for unknown, keep in found.keep:
                before = masks[unknown]
                if (after := before & keep) != before:
                    if not after:
                        raise Impossible
                    masks[unknown] = after
                    queue |= watchers[unknown]
            queue &= allowed
            if lowest > hardest:
                hardest = lowest
            while waiting and not masks[waiting[-1]] & (masks[waiting[-1]] - 1):
                waiting.pop()
            if until and not waiting:
                break
        return next(grade for grade in GRADES if hardest <= self._up_to[grade]), tried

    def steps(self, masks: Masks) -> Iterator[Step]:
        """As `deduce`, but one at a time, each with its reason."""
        queue = self._up_to[Grade.HARD]
        while queue:
            check = self.checks[(queue & -queue).bit_length() - 1]
            queue &= queue - 1
            if step := take(check, masks):
                queue |= _union(self._watchers[unknown] for unknown, _ in step.found.keep)
                yield step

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


def take(check: Check, masks: Masks) -> Step | None:
    """Try one check, and narrow the masks by what it finds. Raises Impossible."""
    if (found := check.deduction.find(masks, check.scope)) is None:
        return None
    why = "" if check.deduction.silent else found.why()
    narrowed = [(unknown, keep) for unknown, keep in found.keep if masks[unknown] & ~keep]
    for unknown, keep in narrowed:
        masks[unknown] &= keep
        if not masks[unknown]:
            raise Impossible
    return Step(check, found._replace(keep=narrowed), why) if narrowed else None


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


def _union(masks: Iterable[int]) -> int:
    every = 0
    for mask in masks:
        every |= mask
    return every
