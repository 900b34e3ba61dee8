"""The pitch. Its points are named as squares are, and the first and last rows are in the goals."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from games.rules import Seat
from games.rules.grid import Cell, Grid


@dataclass(frozen=True)
class Pitch:
    grid: Grid
    wall: tuple[Cell, ...]
    """Every point on it, in order round the pitch and the backs of both goals."""

    goals: dict[Cell, Seat]
    """Who wins when the ball gets there. The first player kicks up the page."""

    exits: dict[Cell, dict[Cell, int]]
    """The steps from each point. Each line has a bit, the same from both of its ends."""

    lines_at: dict[Cell, int]
    solid: frozenset[Cell]

    @property
    def centre(self) -> Cell:
        return Cell(self.grid.columns // 2, self.grid.rows // 2)

    def free(self, ball: Cell, lines: int) -> list[Cell]:
        return [point for point, bit in self.exits[ball].items() if not lines & bit]

    def bounces(self, point: Cell, lines: int) -> bool:
        """Whether a ball that arrives now must go on."""
        return point in self.solid or bool(lines & self.lines_at[point])


@cache
def pitch_of(columns: int, rows: int) -> Pitch:
    """The size is in squares, without the goals."""
    left, right, top = columns // 2 - 1, columns // 2 + 1, rows + 2
    squares = {
        *product(range(columns), range(1, top - 1)),
        *product(range(left, right), (0, top - 1)),
    }
    half = [
        *(Cell(column, 0) for column in range(left, right + 1)),
        *(Cell(column, 1) for column in range(right, columns)),
        *(Cell(columns, row) for row in range(1, top - 1)),
        *(Cell(column, top - 1) for column in range(columns, right - 1, -1)),
    ]
    wall = (*half, *(Cell(columns - column, top - row) for column, row in half))
    goals = {point: 1 if point.row else 2 for point in wall if point.row in (0, top)}

    grid = Grid(columns + 1, top + 1)
    points = [point for point in grid if point in goals or 0 < point.row < top]
    exits: dict[Cell, dict[Cell, int]] = {point: {} for point in points}
    bits: dict[frozenset[Cell], int] = {}
    for start, across, up in product(points, (-1, 0, 1), (-1, 0, 1)):
        end = start.shifted(across, up)
        # A slanting line lies in one square, and a straight one between two.
        beside = product(_spans(start.column, across), _spans(start.row, up))
        if start != end and start not in goals and squares.issuperset(beside):
            exits[start][end] = bits.setdefault(frozenset((start, end)), 1 << len(bits))
    lines_at = {point: sum(exits[point].values()) for point in points}
    return Pitch(grid, wall, goals, exits, lines_at, frozenset(wall))


def _spans(start: int, change: int) -> tuple[int, ...]:
    return (min(start, start + change),) if change else (start - 1, start)
