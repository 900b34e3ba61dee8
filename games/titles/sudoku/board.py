"""A sudoku's rows, columns and boxes."""

from functools import lru_cache
from typing import NamedTuple

from games.puzzles import latin
from games.puzzles.engine import Logic
from games.puzzles.latin import House
from games.puzzles.puzzle import Value
from games.puzzles.squares import Squares, Unit
from games.titles.sudoku.deductions import DEDUCTIONS, checks, neighbours

BOXES = {4: (2, 2), 6: (3, 2), 9: (3, 3)}
"""Their width and height, by the board's size."""

_ACROSS = {2: ("left", "right"), 3: ("left", "middle", "right")}
_DOWN = {2: ("top", "bottom"), 3: ("top", "middle", "bottom")}


class Board(NamedTuple):
    squares: Squares
    values: list[Value]
    boxes: list[House]
    houses: list[House]
    sees: list[frozenset[int]]
    logic: Logic


@lru_cache(maxsize=64)
def board_of(size: int, pictures: tuple[str, ...] = ()) -> Board:
    """`pictures` are the names of any that stand for the digits."""
    squares, (wide, high) = Squares(size, size), BOXES[size]
    values = latin.digit_values(size)
    if pictures:
        values = [one._replace(word=f"the {pictures[one.number - 1]}") for one in values]
    units = [
        Unit(
            f"the {down} {across} box".replace("middle middle", "centre"),
            tuple(
                (y * high + row) * size + x * wide + n for row in range(high) for n in range(wide)
            ),
        )
        for y, down in enumerate(_DOWN[size // high])
        for x, across in enumerate(_ACROSS[size // wide])
    ]
    words = {value.number: value.word for value in values}
    rows, columns, boxes = (
        latin.houses(squares, one, words) for one in (squares.rows, squares.columns, units)
    )
    logic = Logic(len(squares), DEDUCTIONS, checks(rows, columns, boxes))
    houses = [*boxes, *rows, *columns]
    return Board(squares, values, boxes, houses, neighbours(houses), logic)
