"""Draws a Hex position.

Rows are a whole cell's width apart, so the hexagons are a little tall. On a phone it is width that
runs out, and this gives each cell a square button that meets its neighbours without overlapping.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Marks, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names, Options, Referee, Seat, Setup
from games.rules.grid import Cell, column_name
from games.titles.families.lines.drawing import LETTERS, held_by, holder, holdings
from games.titles.hex.rules import GOALS, RULES, Position, progress

_TIP = 0.65
_SHOULDER = 1 - _TIP
_CORNERS = (
    *((0, -_TIP), (0.5, -_SHOULDER), (0.5, _SHOULDER)),
    *((0, _TIP), (-0.5, _SHOULDER), (-0.5, -_SHOULDER)),
)
"""Clockwise from the top."""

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

    def box(self, cell: Cell) -> Box:
        return _square(self.at(*cell), 1)

    def hexagons(self, cells: Iterable[Cell], scale: float = 1) -> str:
        return "".join(
            paths.polygon((x + across * scale, y + down * scale) for across, down in _CORNERS)
            for x, y in (self.at(*cell) for cell in cells)
        )


def diagram(position: Position, scene: Scene, names: Names) -> Picture:
    board, marks, last = _Rhombus(position.size, scene.coordinates), position.marks, position.last
    cells = board.hexagons(position.grid)
    shapes: list[Shape] = [*_edges(board), Path(Role.BADGE, cells), Path(Role.GRID, cells)]
    for seat in (1, 2):
        shapes.append(Path(Role.TINT, board.hexagons(held_by(marks, seat)), seat))
    if position.chain:
        shapes.append(Path(Role.SOLID, board.hexagons(position.chain), marks[position.chain[0]]))
        shapes.append(Path(Role.WINNING, board.hexagons(position.chain)))
    elif last and scene.mark_last and not scene.numbered:
        shapes.append(Path(Role.LAST_MOVE, board.hexagons([last])))
        shapes.append(Path(Role.FRAME, board.hexagons([last])))
    if scene.prompt and scene.prompt.move:
        after = RULES.apply(position, position.mover, RULES.parse(scene.prompt.move))
        shapes.append(Path(Role.PICKED, board.hexagons(list(after.marks)[-1:], 0.86), scene.seat))
    shapes += _numbered_marks(board, position) if scene.numbered else _marks(board, position)
    if scene.coordinates:
        shapes += _coordinates(board)

    def spot(cell: Cell) -> Spot:
        label = ", ".join([str(cell), holder(marks, cell, names), *_sides(cell, position.size)])
        return Spot(str(cell), board.box(cell), label, str(cell), cell == last, shows="mark")

    reading_order = sorted(position.grid, key=lambda cell: (-cell.row, cell.column))
    return Picture(
        board.width,
        board.height,
        tuple(shapes),
        _describe(position, names),
        tuple(map(spot, reading_order)),
        text_room=0.6 if scene.coordinates or scene.numbered else None,
    )


def blank(options: Options) -> Picture:
    return diagram(Referee.start(RULES, Setup(options=options)).state, Scene(), LETTERS)


def _square(centre: Point, side: float) -> Box:
    return Box(centre[0] - side / 2, centre[1] - side / 2, side, side)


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
        *(Marks(seat, tuple(_square(at, _BADGE) for at in badges[seat])) for seat in badges),
    ]


def _marks(board: _Rhombus, position: Position) -> list[Shape]:
    """A mark that fills its box has to stay inside the hexagon, and the others can overflow it."""
    return [
        Marks(
            seat,
            tuple(_square(board.at(*cell), 0.8) for cell in held_by(position.marks, seat)),
            scale=1.2,
        )
        for seat in (1, 2)
    ]


def _numbered_marks(board: _Rhombus, position: Position) -> list[Shape]:
    shapes: list[Shape] = []
    first = len(position.moves) - len(position.marks) + 1
    for number, (cell, seat) in enumerate(position.marks.items(), first):
        x, y = board.at(*cell)
        shapes.append(Marks(seat, (_square((x, y - 0.18), 0.7),)))
        shapes.append(Label(str(number), (x, y + 0.3), 0.32, strong=True))
    return shapes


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
