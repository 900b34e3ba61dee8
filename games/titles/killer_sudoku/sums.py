"""The ways in which different digits add to a total. A set of digits is a mask."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from games.puzzles.engine import Masks, values_in

_DIGITS = range(1, 10)
_EVERY_SET = range(0, 1 << 10, 2)

# A collection of sets is one large integer, with a bit for each set, so that a digit can be added
# to all of them in one shift.
_LACKING = {digit: sum(1 << one for one in _EVERY_SET if not one >> digit & 1) for digit in _DIGITS}
_ADDING_TO: dict[int, int] = {}
for _one in _EVERY_SET:
    _total = sum(values_in(_one))
    _ADDING_TO[_total] = _ADDING_TO.get(_total, 0) | 1 << _one


def unfilled(masks: Masks, cells: Iterable[int]) -> tuple[list[int], int]:
    """Those that are still empty, and what the others add to."""
    empty, written = [], 0
    for cell in cells:
        mask = masks[cell]
        if mask & (mask - 1):
            empty.append(cell)
        else:
            written += mask.bit_length() - 1
    return empty, written


@lru_cache(maxsize=8192)
def sets_making(total: int, length: int, digits: int) -> tuple[int, ...]:
    """Of this many from among these digits."""
    ways = (way for way in combinations(values_in(digits), length) if sum(way) == total)
    return tuple(sum(1 << digit for digit in way) for way in ways)


@lru_cache(maxsize=16384)
def completed_by(others: tuple[int, ...], total: int) -> int:
    """The digits that squares with these masks can bring up to the total, with no repeats."""
    sets = _sets_held_by(others)
    return sum(
        1 << digit for digit in _DIGITS if sets & _LACKING[digit] & _ADDING_TO.get(total - digit, 0)
    )


@lru_cache(maxsize=8192)
def _sets_held_by(masks: tuple[int, ...]) -> int:
    if not masks:
        return 1
    before, sets = _sets_held_by(masks[:-1]), 0
    for digit in values_in(masks[-1]):
        sets |= (before & _LACKING[digit]) << (1 << digit)
    return sets


def lowest(mask: int, count: int) -> int:
    """No more than this many of its digits, so that a sentence about them stays short."""
    return sum(1 << digit for digit in values_in(mask)[:count])
