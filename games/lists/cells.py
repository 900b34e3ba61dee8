"""A spreadsheet's cells, before anything is known of their meaning."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from games.lists.kinds import MOST_ROWS
from games.lists.text import clean

MOST_COLUMNS = 60

MOST_LINES = MOST_ROWS + 100
"""A list's rows, with room for titles and repeats."""


@dataclass(frozen=True)
class Cell:
    text: str = ""
    """As the spreadsheet shows it."""

    value: Decimal | None = None
    """The number behind it, which settles what its separators mean."""

    fault: str = ""
    """Why it cannot be used, such as a formula's error. That matters only if it is used."""

    @classmethod
    def of(cls, text: str, value: Decimal | None = None) -> "Cell":
        return cls(clean(text), value)


class Line(NamedTuple):
    number: int
    """Its row in the spreadsheet."""

    cells: tuple[Cell, ...]
    is_hidden: bool = False

    def cell(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else Cell()

    @property
    def texts(self) -> list[str]:
        """Of the cells that are not empty."""
        return [cell.text for cell in self.cells if cell.text]


Lines = list[Line]


def grid_of(rows: Iterable[tuple[int, Sequence[Cell]]], hidden: Container[int] = ()) -> Lines:
    """The rows that are not empty. It stops one past the limit, for whoever uses it to refuse."""
    lines = (Line(number, tuple(cells), number in hidden) for number, cells in rows)
    return list(islice((line for line in lines if line.texts), MOST_LINES + 1))


def width_of(grid: Lines) -> int:
    filled = (at for line in grid for at, cell in enumerate(line.cells) if cell.text)
    return min(MOST_COLUMNS, 1 + max(filled, default=-1))


def letter(column: int) -> str:
    """A to Z, then AA."""
    tens, units = divmod(column, 26)
    return (letter(tens - 1) if tens else "") + chr(ord("A") + units)
