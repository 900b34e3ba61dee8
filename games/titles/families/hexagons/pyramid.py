"""Where a triangle's cells and coordinates lie in a picture."""

from dataclasses import dataclass

from games.drawing.paths import Point
from games.drawing.picture import Label
from games.rules.grid import column_name


@dataclass(frozen=True)
class Pyramid:
    """Each row starts half a cell to the right of the one below it."""

    size: int

    rim: float
    """From the middle of an outside cell to the outside of the board, along a row or a column."""

    label_size: float
    """Of the coordinates, or 0 for none."""

    corner: float
    """How far the board reaches beyond the middle of a corner cell."""

    @property
    def left(self) -> float:
        return max(self.corner, self.rim + self.label_size) + 0.1

    @property
    def width(self) -> float:
        return 2 * self.left + self.size - 1

    @property
    def height(self) -> float:
        return self.at(0, -self.rim)[1] + self.label_size * 1.4 + 0.1

    def at(self, column: float, row: float) -> Point:
        return self.left + column + row / 2, self.corner + 0.1 + self.size - 1 - row

    def coordinates(self) -> list[Label]:
        """A letter leans with its column, but stays nearer its own bottom cell than the next."""
        size, labels = self.label_size, []
        for line in range(self.size if size else 0):
            below = self.at(line - 0.15, 0)[0], self.at(0, -self.rim - size * 0.75)[1]
            beside = self.at(-self.rim - size * 0.4, line)
            labels += [
                Label(column_name(line), below, size),
                Label(str(line + 1), beside, size, "end"),
            ]
        return labels
