"""A grid's squares, numbered in reading order, and where they are drawn."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Role, Shape
from games.puzzles.puzzle import PEN, Artwork, Place
from games.rules.grid import Cell, column_name

EDGE = 0.08
"""Room for the thickness of the frame."""


class Unit(NamedTuple):
    """A row, a column, or any other group that a rule is about."""

    name: str
    """Such as "row 4"."""

    cells: tuple[int, ...]


@dataclass(frozen=True)
class Squares:
    width: int
    height: int

    left: float = EDGE
    top: float = EDGE
    """Room for clues outside the grid."""

    def __len__(self) -> int:
        return self.width * self.height

    @cached_property
    def names(self) -> list[str]:
        rows = reversed(range(self.height))
        return [str(Cell(column, row)) for row in rows for column in range(self.width)]

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {name: cell for cell, name in enumerate(self.names)}

    @cached_property
    def rows(self) -> list[Unit]:
        """From the top."""
        return [
            Unit(f"row {self.height - y}", tuple(range(y * self.width, (y + 1) * self.width)))
            for y in range(self.height)
        ]

    @cached_property
    def columns(self) -> list[Unit]:
        return [
            Unit(f"column {column_name(x)}", tuple(range(x, len(self), self.width)))
            for x in range(self.width)
        ]

    def shifted(self, cell: int, right: int, down: int) -> int | None:
        y, x = divmod(cell, self.width)
        inside = 0 <= x + right < self.width and 0 <= y + down < self.height
        return cell + down * self.width + right if inside else None

    def beside(self, cell: int, corners: bool = False) -> Sequence[int]:
        return _neighbours(self.width, self.height, corners)[cell]

    def box(self, cell: int) -> Box:
        y, x = divmod(cell, self.width)
        return Box(self.left + x, self.top + y, 1, 1)

    def places(self, about: Callable[[int], str] = lambda cell: "") -> list[Place]:
        return [Place(name, self.box(cell), about(cell)) for cell, name in enumerate(self.names)]

    def written(self, symbols: Iterable[object]) -> list[str]:
        """One symbol a square, as rows."""
        text = "".join(map(str, symbols))
        return [text[start : start + self.width] for start in range(0, len(text), self.width)]

    def lines(self, groups: Sequence[object] = ()) -> list[Shape]:
        """The empty grid, with a firm line wherever two squares are in different groups."""
        area = Box(self.left, self.top, self.width, self.height)
        x, y = area[:2]
        upright = [paths.line((x + n, y), (x + n, y + self.height)) for n in range(1, self.width)]
        level = [paths.line((x, y + n), (x + self.width, y + n)) for n in range(1, self.height)]
        firm = [paths.rectangle(area)]
        for cell in range(len(groups)):
            x, y, _, _ = self.box(cell)
            for way, start in (((1, 0), (x + 1, y)), ((0, 1), (x, y + 1))):
                other = self.shifted(cell, *way)
                if other is not None and groups[other] != groups[cell]:
                    firm.append(paths.line(start, (x + 1, y + 1)))
        return [
            Path(Role.GROUND, paths.rectangle(area)),
            Path(Role.GRID, "".join((*upright, *level))),
            Path(Role.FRAME, "".join(firm)),
        ]

    def digits(self, givens: Iterable[int | None]) -> list[Shape]:
        return [
            Label(str(digit), self.box(cell).centre, 0.62, strong=True)
            for cell, digit in enumerate(givens)
            if digit is not None
        ]

    def paper(
        self,
        shapes: Sequence[Shape],
        text_room: float | None = 0.8,
        right: float = EDGE,
        bottom: float = EDGE,
    ) -> Artwork:
        return Artwork(
            self.left + self.width + right,
            self.top + self.height + bottom,
            shapes,
            text_room,
            [self.left + x + 0.5 for x in range(self.width)],
            [self.top + y + 0.5 for y in reversed(range(self.height))],
        )

    def without_margins(
        self, draw: Callable[["Squares"], Sequence[Shape]], text_room: float | None
    ) -> Artwork:
        """For a key, which leaves out the clues round the edge."""
        bare = Squares(self.width, self.height)
        shift = (bare.left - self.left, bare.top - self.top)
        return bare.paper(draw(bare), text_room)._replace(shift=shift)


@lru_cache(maxsize=64)
def _neighbours(width: int, height: int, corners: bool) -> list[tuple[int, ...]]:
    squares = Squares(width, height)
    ways = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if abs(x) + abs(y) in (1, 1 + corners)]
    return [
        tuple(other for way in ways if (other := squares.shifted(cell, *way)) is not None)
        for cell in range(len(squares))
    ]


@lru_cache(maxsize=64)
def grid(width: int, height: int, left: float = EDGE, top: float = EDGE) -> Squares:
    """Shared, so that its names and lines are worked out once."""
    return Squares(width, height, left, top)


class Walled:
    """A grid in which only some squares are places. They are numbered in reading order."""

    def __init__(self, squares: Squares, closed: Collection[int]) -> None:
        self.squares = squares
        self.cells = [cell for cell in range(len(squares)) if cell not in closed]
        self.names = [squares.names[cell] for cell in self.cells]
        self.place_at = {cell: place for place, cell in enumerate(self.cells)}

    def among(self, cells: Iterable[int]) -> tuple[int, ...]:
        return tuple([self.place_at[cell] for cell in cells if cell in self.place_at])

    def places(self, about: Callable[[int], str] = lambda place: "") -> list[Place]:
        return [
            Place(self.names[place], self.squares.box(cell), about(place))
            for place, cell in enumerate(self.cells)
        ]

    def stretches(self) -> list[tuple[int, ...]]:
        """The places from wall to wall, across and then down."""
        return [
            self.among(cells)
            for line in (*self.squares.rows, *self.squares.columns)
            for is_open, cells in groupby(line.cells, self.place_at.__contains__)
            if is_open
        ]

    def written(self, symbols: Sequence[object], wall: str) -> list[str]:
        at = self.place_at
        return self.squares.written(
            symbols[at[cell]] if cell in at else wall for cell in range(len(self.squares))
        )


def pieces(members: Iterable[int], joined: Callable[[int], Iterable[int]]) -> list[list[int]]:
    """The members in connected groups, each in the order that it spreads from its first."""
    left, found = dict.fromkeys(members), []
    while left:
        piece = [next(iter(left))]
        del left[piece[0]]
        for member in piece:
            for other in joined(member):
                if other in left:
                    del left[other]
                    piece.append(other)
        found.append(piece)
    return found


def crossed(place: Place, size: float = 0.3) -> list[Shape]:
    """A player's note that there is nothing here."""
    x, y = place.box.centre
    return [Path(Role.FINE_PEN, paths.cross(Box(x - size / 2, y - size / 2, size, size)), PEN)]
