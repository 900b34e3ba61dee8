"""A square grid on the page: where each square lies, its lines and its coordinates."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Path, Picture, Role, Shape, Spot
from games.rules.grid import Cell, Grid, column_name

_EDGE = 0.08
"""Room for the thickness of the frame."""

_COORDINATE_ROOM = 0.7
_NUMBER_ROOM = 0.8


@dataclass(frozen=True)
class Chart:
    grid: Grid
    coordinates: bool = True

    @cached_property
    def area(self) -> Box:
        gutter = 1.05 if self.grid.rows >= 20 else 0.9 if self.grid.rows >= 10 else 0.62
        return Box(gutter if self.coordinates else _EDGE, _EDGE, self.grid.columns, self.grid.rows)

    def box(self, cell: Cell) -> Box:
        x, y, _, rows = self.area
        return Box(x + cell.column, y + rows - 1 - cell.row, 1, 1)

    def centre(self, cell: Cell) -> Point:
        return self.box(cell).centre

    def boxes(self, cells: Iterable[Cell]) -> tuple[Box, ...]:
        return tuple(map(self.box, cells))

    def fill(self, cells: Iterable[Cell]) -> str:
        return "".join(map(paths.rectangle, self.boxes(cells)))

    def outline(self, cells: Collection[Cell]) -> str:
        """The edges between these squares and all others."""
        edges = []
        for cell in sorted(cells):
            x, y, _, _ = self.box(cell)
            corners = ((x + 1, y + 1), (x + 1, y), (x, y), (x, y + 1), (x + 1, y + 1))
            for side, neighbour in enumerate(cell.neighbours()):
                if neighbour not in cells:
                    edges.append(paths.line(corners[side], corners[side + 1]))
        return "".join(edges)

    @lru_cache(maxsize=128)  # noqa: B019
    def paper(self) -> tuple[Shape, ...]:
        """The empty board."""
        x, y, width, height = self.area
        upright = (paths.line((x + n, y), (x + n, y + height)) for n in range(1, int(width)))
        level = (paths.line((x, y + n), (x + width, y + n)) for n in range(1, int(height)))
        return (
            Path(Role.GROUND, paths.rectangle(self.area)),
            Path(Role.GRID, "".join((*upright, *level))),
            Path(Role.FRAME, paths.rectangle(self.area)),
            *self.labels(),
        )

    def labels(self) -> list[Label]:
        if not self.coordinates:
            return []
        x, y, _, height = self.area
        letters = [
            Label(column_name(column), (x + column + 0.5, y + height + 0.38))
            for column in range(self.grid.columns)
        ]
        numbers = [
            Label(str(row + 1), (x - 0.17, y + height - row - 0.5), anchor="end")
            for row in range(self.grid.rows)
        ]
        return letters + numbers

    def spots(self, spot: Callable[[Cell], Spot]) -> tuple[Spot, ...]:
        """One for each square, in reading order."""
        return tuple(map(spot, _in_reading_order(self.grid)))

    def picture(
        self, shapes: Iterable[Shape], description: str, spots: tuple[Spot, ...] = ()
    ) -> Picture:
        x, y, width, height = self.area
        shapes = tuple(shapes)
        room = _COORDINATE_ROOM if self.coordinates else _NUMBER_ROOM
        return Picture(
            x + width + _EDGE,
            y + height + (0.72 if self.coordinates else _EDGE),
            shapes,
            description,
            spots,
            text_room=room if any(isinstance(shape, Label) for shape in shapes) else None,
        )

    def number(self, cell: Cell, number: int) -> tuple[Shape, ...]:
        """A move's number, readable over any mark."""
        centre = self.centre(cell)
        return (
            Path(Role.BADGE, paths.circle(centre, 0.42)),
            Label(str(number), centre, size=0.55, strong=True),
        )


@lru_cache(maxsize=128)
def _in_reading_order(grid: Grid) -> list[Cell]:
    return sorted(grid, key=lambda cell: (-cell.row, cell.column))
