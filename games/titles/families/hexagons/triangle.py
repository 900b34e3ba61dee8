"""A triangle of cells. Row 1 is the longest, and A1 touches B1 and A2, as B1 does A2."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.rules import IllegalMove
from games.rules.grid import Cell

SIDES = ("bottom", "left", "right")

_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def ring(cell: Cell) -> list[Cell]:
    """The six cells around this one, on the board or not, anticlockwise from its right."""
    return [cell.shifted(*step) for step in _STEPS]


@dataclass(frozen=True)
class Triangle:
    size: int

    def __contains__(self, cell: Cell) -> bool:
        return min(self.depths(cell)) >= 0

    def __iter__(self) -> Iterator[Cell]:
        """Every cell, in sorted order: A1, A2, ..., B1, ..."""
        lines = range(self.size)
        return (Cell(column, row) for column in lines for row in range(self.size - column))

    def depths(self, cell: Cell) -> tuple[int, int, int]:
        """How many cells lie between this one and each of `SIDES`."""
        return cell.row, cell.column, self.size - 1 - cell.row - cell.column

    def sides(self, cell: Cell) -> list[str]:
        return [side for side, depth in zip(SIDES, self.depths(cell), strict=True) if not depth]

    def touching(self, cell: Cell) -> list[Cell]:
        return [other for other in ring(cell) if other in self]

    def require(self, cell: Cell) -> None:
        if cell not in self:
            right, top = Cell(self.size - 1, 0), Cell(0, self.size - 1)
            raise IllegalMove(f"{cell} is off the board, whose corners are A1, {right} and {top}.")
