"""Draws a Hex position."""

from dataclasses import dataclass

from games.drawing import paths
from games.drawing.paths import Point
from games.drawing.picture import Label, Marks, Path, Picture, Role, Scene, Shape
from games.rules import Names, Options, Referee, Seat, Setup
from games.rules.grid import Cell, column_name
from games.titles.families.hexagons.drawing import cell_shapes, cell_spots, square
from games.titles.families.hexagons.rules import Position
from games.titles.families.lines.drawing import LETTERS, holdings
from games.titles.hex.rules import GOALS, RULES, progress

_BORDER = 0.86
"""From the middle of an outside cell to the outside of the border, along a row or a column."""

_BADGE = 0.9
_LABEL = 0.5


@dataclass(frozen=True)
class _Rhombus:
    """Where things lie. Each row starts half a cell to the left of the one below it."""

    size: int
    coordinates: bool

    @property
    def left(self) -> float:
        return 1.8 if self.coordinates else 1.36

    @property
    def top(self) -> float:
        return _BORDER + _BADGE

    @property
    def width(self) -> float:
        return self.left + (self.size - 1) * 1.5 + 1.36

    @property
    def height(self) -> float:
        return 2 * self.top + self.size - 1 + (0.6 if self.coordinates else 0)

    def at(self, column: float, row: float) -> Point:
        down = self.size - 1 - row
        return self.left + column + down / 2, self.top + down


def diagram(position: Position, scene: Scene, names: Names) -> Picture:
    board = _Rhombus(position.size, scene.coordinates)
    shapes = [*_edges(board), *cell_shapes(RULES, position, board.at, scene)]
    if scene.coordinates:
        shapes += _coordinates(board)
    return Picture(
        board.width,
        board.height,
        tuple(shapes),
        _describe(position, names),
        cell_spots(position, board.at, _sides, names),
        text_room=0.6 if scene.coordinates or scene.numbered else None,
    )


def blank(options: Options) -> Picture:
    return diagram(Referee.start(RULES, Setup(options=options)).state, Scene(), LETTERS)


def _edges(board: _Rhombus) -> list[Shape]:
    """The first player's are filled in and the second's are pale. Each bears its owner's mark."""
    near, far, middle = -_BORDER, board.size - 1 + _BORDER, (board.size - 1) / 2
    corners = [board.at(near, near), board.at(far, near), board.at(far, far), board.at(near, far)]
    centre = board.at(middle, middle)
    # The cells are painted over these, leaving a border that fits their zigzag.
    bottom, right, top, left = (
        paths.polygon((corners[side], corners[(side + 1) % 4], centre)) for side in range(4)
    )
    labels = 0.6 if board.coordinates else 0
    down, aside = _BADGE / 2, _BADGE * 0.8
    badges: dict[Seat, list[Point]] = {
        1: [board.at(middle, far + down), board.at(middle, near - down - labels)],
        2: [board.at(far + aside, middle), board.at(near - aside - labels, middle)],
    }
    return [
        Path(Role.SOLID, bottom + top, 1),
        Path(Role.TINT, left + right, 2),
        Path(Role.PEN, paths.line(*corners[:2]) + paths.line(*corners[2:]), 1),
        Path(Role.PEN, paths.line(*corners[1:3]) + paths.line(corners[3], corners[0]), 2),
        *(Marks(seat, tuple(square(at, _BADGE) for at in badges[seat])) for seat in badges),
    ]


def _coordinates(board: _Rhombus) -> list[Label]:
    """A letter leans with its column, but stays nearer its own bottom cell than the next."""
    lines = range(board.size)
    letters = [
        Label(column_name(line), board.at(line - 0.35, -_BORDER - 0.38), _LABEL) for line in lines
    ]
    return letters + [
        Label(str(line + 1), board.at(-_BORDER - 0.26, line), _LABEL, "end") for line in lines
    ]


def _sides(cell: Cell, size: int) -> list[str]:
    ends = {(1, 0): "bottom", (1, size - 1): "top", (2, 0): "left", (2, size - 1): "right"}
    return [f"{side} edge" for (seat, end), side in ends.items() if progress(cell, seat) == end]


def _describe(position: Position, names: Names) -> str:
    sentences = [
        f"A board of {position.size} by {position.size} hexagons, where A1 touches A2, B1 and B2.",
        *(f"{names[seat]} joins {goal}." for seat, goal in GOALS.items()),
        holdings(position.marks, names),
    ]
    return " ".join(filter(None, sentences))
