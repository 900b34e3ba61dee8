"""How a person solves Kakuro."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles.engine import (
    Check,
    Deduction,
    Found,
    Impossible,
    Logic,
    Masks,
    value_of,
    values_in,
)
from games.puzzles.ways import outcome
from games.rules.wording import counted, listed

DIGITS = range(1, 10)

_SHORT = 2
_MOST_LISTED = 3


class Run(NamedTuple):
    cells: tuple[int, ...]

    total: int
    """The unknown that holds it, so that one logic serves every filling of a layout."""

    name: str
    names: Sequence[str]


def _rest(masks: Masks, run: Run) -> tuple[list[int], int, int]:
    """Its empty squares, what they must add to, and the digits that it has used."""
    empty, left, used = [], masks[run.total].bit_length() - 1, 0
    for cell in run.cells:
        if (mask := masks[cell]) & (mask - 1):
            empty.append(cell)
        elif used & mask:
            raise Impossible
        else:
            left, used = left - mask.bit_length() + 1, used | mask
    return empty, left, used


@cache
def _sets(length: int, total: int) -> list[int]:
    return [sum(1 << d for d in one) for one in combinations(DIGITS, length) if sum(one) == total]


@lru_cache(maxsize=8192)
def _usable(length: int, total: int, used: int) -> int:
    if not (sets := [one for one in _sets(length, total) if not one & used]):
        raise Impossible
    return sum(1 << digit for digit in DIGITS if any(one >> digit & 1 for one in sets))


def _taken(masks: Masks, run: Run) -> Found | None:
    empty, _, used = _rest(masks, run)
    keep = [(cell, ~used) for cell in empty if masks[cell] & used]
    return Found(keep, str) if keep else None


def _needs(masks: Masks, run: Run) -> str:
    empty, left, used = _rest(masks, run)
    needs = "still needs" if used else "needs"
    return f"The run {run.name} {needs} {left} from {counted(len(empty), 'square')}"


def _last(masks: Masks, run: Run) -> Found | None:
    empty, left, _ = _rest(masks, run)
    if len(empty) != 1:
        return None
    return Found(
        [(empty[0], 1 << max(left, 0))],
        lambda: f"The run {run.name} has one square left. Take its other digits from its total.",
    )


def _digits(masks: Masks, run: Run) -> Found | None:
    empty, left, used = _rest(masks, run)
    usable = _usable(len(empty), left, used)
    if not (keep := [(cell, usable) for cell in empty if masks[cell] & ~usable]):
        return None

    def why() -> str:
        sets = [one for one in _sets(len(empty), left) if not one & used]
        if len(sets) > _MOST_LISTED:
            barred = (digit for digit in DIGITS if not (usable | used) >> digit & 1)
            return f"{_needs(masks, run)}. No way of making that has {listed(barred, 'or')}."
        sums = listed((" + ".join(map(str, values_in(one))) for one in sets), "or")
        return f"{_needs(masks, run)}, which can only be {sums}."

    return Found(keep, why)


_WITHOUT = {d: sum(1 << used for used in range(1024) if not used >> d & 1) for d in DIGITS}


@lru_cache(maxsize=16384)
def _fitting(held: tuple[int, ...], total: int) -> tuple[int, ...]:
    """What each square can be in some filling. Bit `used` of a layer says that those digits, as a
    mask, can fill the squares so far."""
    layers = [1]
    for mask in held[:-1]:
        layer = 0
        for digit in values_in(mask):
            layer |= (layers[-1] & _WITHOUT[digit]) << (1 << digit)
        layers.append(layer)
    goal, fitting = sum(1 << one for one in _sets(len(held), total)), []
    for mask, layer in zip(reversed(held), reversed(layers), strict=True):
        before = kept = 0
        for digit in values_in(mask):
            if leading := goal >> (1 << digit) & _WITHOUT[digit] & layer:
                before, kept = before | leading, kept | 1 << digit
        goal = before
        fitting.append(kept)
    return tuple(reversed(fitting))


def _fit(masks: Masks, run: Run, is_short: bool) -> Found | None:
    empty, left, _ = _rest(masks, run)
    if not empty or is_short != (len(empty) <= _SHORT):
        return None
    fitting = _fitting(tuple([masks[cell] for cell in empty]), left)
    if not (keep := [one for one in zip(empty, fitting, strict=True) if masks[one[0]] != one[1]]):
        return None
    return Found(
        keep,
        lambda: (
            f"{_needs(masks, run)}. With what the crossing runs allow, "
            f"{outcome(keep, masks, run.names)}."
        ),
    )


def _must(masks: Masks, run: Run) -> Found | None:
    empty, left, used = _rest(masks, run)
    needed, once, twice = -1, 0, 0
    for one in _sets(len(empty), left):
        needed &= -1 if one & used else one
    for cell in empty:
        once, twice = once | masks[cell], twice | once & masks[cell]
    if not (lonely := needed & once & ~twice):
        return None
    digit = lonely & -lonely
    return Found(
        [(next(cell for cell in empty if masks[cell] & digit), digit)],
        lambda: f"{_needs(masks, run)}. That always takes {value_of(digit)}, which fits only once.",
    )


TAKEN = Deduction("no-repeat", "No repeats", Grade.EASY, _taken, silent=True)
LAST = Deduction("last-square", "The last square", Grade.EASY, _last)
SETS = Deduction("few-sums", "Where two runs cross", Grade.EASY, _digits)
PARTNERS = Deduction("partners", "Partners", Grade.MEDIUM, lambda m, run: _fit(m, run, True))
MUST = Deduction("must-have", "A digit that must be there", Grade.MEDIUM, _must)
WHOLE = Deduction("whole-run", "A whole run", Grade.HARD, lambda m, run: _fit(m, run, False))

DEDUCTIONS = (TAKEN, LAST, SETS, PARTNERS, MUST, WHOLE)


def logic(names: Sequence[str], stretches: Sequence[tuple[int, ...]]) -> Logic:
    """The totals are the unknowns after the squares."""
    runs = (
        Run(cells, total, f"from {names[cells[0]]} to {names[cells[-1]]}", names)
        for total, cells in enumerate(stretches, len(names))
    )
    checks = (
        Check(one, run, run.cells, f"the run {run.name}") for run in runs for one in DEDUCTIONS
    )
    return Logic(len(names) + len(stretches), DEDUCTIONS, checks)
