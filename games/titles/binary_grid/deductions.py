"""How a person solves a binary grid. None of this leans on rows or columns being different."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles.engine import (
    Check,
    Deduction,
    Found,
    Impossible,
    Logic,
    Masks,
    Read,
    Reason,
    value_of,
)
from games.puzzles.squares import grid
from games.puzzles.ways import Keep, Ways
from games.rules.wording import listed, sentence

ZERO, ONE, EITHER = 1, 2, 3

_FEW_EMPTY = 3


class _Line(NamedTuple):
    name: str
    cells: tuple[int, ...]
    names: list[str]
    read: Read


@cache
def _lines(length: int) -> Ways:
    return Ways(
        line
        for line in product((0, 1), repeat=length)
        if 2 * sum(line) == length and all(0 < sum(line[n : n + 3]) < 3 for n in range(length - 2))
    )


@lru_cache(maxsize=2**14)
def _first_alike(held: tuple[int, ...], gap: int) -> tuple[int, tuple[int, ...]] | None:
    """Where along a line two are alike, and where a third still could be."""
    for at in range(len(held) - gap):
        if (mask := held[at]) != EITHER and mask == held[at + gap]:
            ends = (at + 1,) if gap == 2 else (at - 1, at + 2)
            if thirds := tuple(n for n in ends if 0 <= n < len(held) and held[n] & mask):
                return at, thirds
    return None


def _alike(masks: Masks, line: _Line, gap: int) -> Found | None:
    """Two that are alike, side by side or with a gap."""
    if not (first := _first_alike(line.read(masks), gap)):
        return None
    at, thirds = first
    pair, others = (line.cells[at], line.cells[at + gap]), [line.cells[n] for n in thirds]
    mask = masks[pair[0]]
    return Found(
        [(cell, EITHER ^ mask) for cell in others],
        lambda: (
            f"{listed(line.names[cell] for cell in pair)} are both {value_of(mask)}. Another "
            f"{'between' if gap == 2 else 'next to'} them would make three together."
        ),
        (*pair, *others),
    )


def _half(masks: Masks, line: _Line) -> Found | None:
    held, half = line.read(masks), len(line.cells) // 2
    zeros, ones = held.count(ZERO), held.count(ONE)
    if zeros > half or ones > half:
        raise Impossible
    if (zeros == half) == (ones == half):
        return None
    most = ZERO if zeros == half else ONE
    return Found(
        [(cell, EITHER ^ most) for cell in line.cells if masks[cell] == EITHER],
        lambda: sentence(
            f"{line.name} needs {half} of each digit, and already has all of its {value_of(most)}s"
        ),
    )


@lru_cache(maxsize=2**13)
def _forced(held: tuple[int, ...]) -> Keep:
    """Where along a line every way of finishing it agrees."""
    ways, masks, along = _lines(len(held)), list(held), range(len(held))
    return ways.keep(ways.fitting(masks, along), masks, along)


def _ahead(masks: Masks, line: _Line, few: bool) -> Found | None:
    held = line.read(masks)
    if few != (held.count(EITHER) <= _FEW_EMPTY) or EITHER not in held:
        return None
    if not (forced := _forced(held)):
        return None
    keep = [(line.cells[at], mask) for at, mask in forced]

    alike = [one for one in keep if one[1] == keep[0][1]]
    return Found(alike, lambda: _ahead_reason(held, line, forced))


def _ahead_reason(held: tuple[int, ...], line: _Line, forced: Keep) -> Reason:
    """Tries the wrong digit in one square, which leaves too few to break up the other digit."""
    names = [line.names[cell] for cell in line.cells]
    trials = []
    for at, mask in forced:
        scarce = EITHER ^ mask
        trial = (*held[:at], scarce, *held[at + 1 :])
        left, threes = len(held) // 2 - trial.count(scarce), _threes_without(trial, scarce)
        if 0 <= left < len(threes):
            trials.append((left, at, mask, threes))
    if not trials:
        at, mask = forced[0]
        words = (
            f"If {names[at]} were {value_of(EITHER ^ mask)}, {line.name} could not have "
            f"{len(held) // 2} of each digit without three alike together."
        )
        return Reason(words, [(line.cells[at], mask)])
    left, at, mask, threes = min(trials)
    digit, other = value_of(EITHER ^ mask), value_of(mask)
    stretches = [f"{names[first]} to {names[first + 2]}" for first in threes[: left + 1]]
    if left:
        more = f"one more {digit}" if left == 1 else f"{left} more of the digit {digit}"
        words = (
            f"With {digit} in {names[at]}, {line.name} could take only {more}. But "
            f"{listed(stretches)} each need a {digit}, to avoid three {other}s together."
        )
    else:
        words = (
            f"With {digit} in {names[at]}, {line.name} would have all of its {digit}s. Then "
            f"{stretches[0]} would be three {other}s together."
        )
    return Reason(words, [(line.cells[at], mask)])


def _threes_without(held: tuple[int, ...], mask: int) -> list[int]:
    """Where stretches of three begin that lack this digit, and do not overlap."""
    firsts: list[int] = []
    for first in range(len(held) - 2):
        if mask not in held[first : first + 3] and (not firsts or first >= firsts[-1] + 3):
            firsts.append(first)
    return firsts


TWINS = Deduction("twins", "Two together", Grade.EASY, lambda m, line: _alike(m, line, 1))
GAP = Deduction("gap", "A gap between two", Grade.EASY, lambda m, line: _alike(m, line, 2))
HALF = Deduction("half", "Half and half", Grade.EASY, _half)
LAST = Deduction("three-left", "Three left", Grade.MEDIUM, lambda m, line: _ahead(m, line, True))
AHEAD = Deduction("whole-line", "A whole line", Grade.HARD, lambda m, line: _ahead(m, line, False))

DEDUCTIONS = (TWINS, GAP, HALF, LAST, AHEAD)


@cache
def logic(width: int, height: int) -> Logic:
    return Logic(width * height, DEDUCTIONS, _checks(width, height))


def _checks(width: int, height: int) -> Iterator[Check]:
    squares = grid(width, height)
    for unit in (*squares.rows, *squares.columns):
        line = _Line(*unit, squares.names, itemgetter(*unit.cells))
        yield from (Check(one, line, line.cells, line.name) for one in DEDUCTIONS)
