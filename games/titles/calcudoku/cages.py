"""A cage, and the ways of making its total."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, permutations
from math import prod
from typing import NamedTuple

from games.puzzles.ways import Ways

SHOWN = {"+": "+", "-": "\N{MINUS SIGN}", "*": "×", "/": "÷"}
FOR_TWO = "-/"


class Cage(NamedTuple):
    cells: tuple[int, ...]
    """In reading order."""

    sign: str
    total: int

    @property
    def clue(self) -> str:
        return f"{self.total}{SHOWN[self.sign] if self.cells[1:] else ''}"


class Fillings(NamedTuple):
    ways: Ways
    sets: dict[tuple[int, ...], int]
    """The ways that use each set of digits."""


def total_of(sign: str, digits: Sequence[int]) -> int:
    """0 for a division that leaves a remainder."""
    if sign in FOR_TWO:
        big, small = max(digits), min(digits)
        return big - small if sign == "-" else 0 if big % small else big // small
    return sum(digits) if sign == "+" else prod(digits)


def fillings(cage: Cage, size: int) -> Fillings:
    in_line = tuple(
        (one, other)
        for (one, a), (other, b) in combinations(enumerate(cage.cells), 2)
        if a // size == b // size or a % size == b % size
    )
    return _fillings(size, len(cage.cells), cage.sign, cage.total, in_line)


@lru_cache(maxsize=2048)
def _fillings(
    size: int, length: int, sign: str, total: int, in_line: tuple[tuple[int, int], ...]
) -> Fillings:
    ways, sets = list[tuple[int, ...]](), {}
    for digits in combinations_with_replacement(range(1, size + 1), length):
        if total_of(sign, digits) == total:
            orders = [
                order
                for order in sorted(set(permutations(digits)))
                if all(order[one] != order[other] for one, other in in_line)
            ]
            sets[digits] = (1 << len(orders)) - 1 << len(ways)
            ways += orders
    return Fillings(Ways(ways), sets)
