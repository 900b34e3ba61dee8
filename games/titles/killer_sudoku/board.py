"""The rows, columns and boxes, and the cages that lie over them."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from games.puzzles import latin
from games.puzzles.latin import House
from games.puzzles.squares import Squares, Unit, grid

BOX_HEIGHTS = {6: 2, 9: 3}
"""By the board's size."""

_BOX_WIDTH = 3
_SIDES = {2: ("left", "right"), 3: ("left", "middle", "right")}
_BANDS = ("top", "middle", "bottom")


class Cage(NamedTuple):
    cells: tuple[int, ...]
    """In reading order. The total is written in the first."""

    total: int

    def called(self, names: Sequence[str]) -> str:
        return f"the {self.total} cage at {names[self.cells[0]]}"


class Area(NamedTuple):
    """A row, a column or a box, or several lines side by side. Its total is known."""

    name: str
    cells: frozenset[int]
    total: int
    is_one_house: bool


class Board(NamedTuple):
    squares: Squares
    rows: list[House]
    columns: list[House]
    boxes: list[House]
    areas: list[Area]

    houses: list[House]
    """Boxes come first, since a digit is easiest to spot there."""

    houses_of: list[list[House]]
    """For each square."""


@cache
def board_of(size: int) -> Board:
    squares = grid(size, size)
    rows, columns, boxes = (
        latin.houses(squares, units) for units in (squares.rows, squares.columns, _boxes(size))
    )
    houses = [*boxes, *rows, *columns]
    each = sum(range(1, size + 1))
    areas = [Area(house.name, frozenset(house.cells), each, True) for house in houses]
    areas += _side_by_side("rows", rows[::-1], each)
    areas += _side_by_side("columns", columns, each)
    houses_of = [[one for one in houses if cell in one.cells] for cell in range(len(squares))]
    return Board(squares, rows, columns, boxes, areas, houses, houses_of)


def _boxes(size: int) -> Iterator[Unit]:
    height = BOX_HEIGHTS[size]
    for top, band in zip(range(0, size, height), _BANDS, strict=True):
        for left, side in zip(range(0, size, _BOX_WIDTH), _SIDES[size // _BOX_WIDTH], strict=True):
            name = "the centre box" if band == side else f"the {band} {side} box"
            cells = ((top + y) * size + left + x for y in range(height) for x in range(_BOX_WIDTH))
            yield Unit(name, tuple(cells))


def _side_by_side(plural: str, lines: Sequence[House], each: int) -> Iterator[Area]:
    for count, joiner in ((2, "and"), (3, "to")):
        for start in range(len(lines) - count + 1):
            together = lines[start : start + count]
            first, last = (line.name.split()[-1] for line in (together[0], together[-1]))
            cells = frozenset(cell for line in together for cell in line.cells)
            yield Area(f"{plural} {first} {joiner} {last}", cells, each * count, False)
