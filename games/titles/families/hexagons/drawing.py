"""Draws hexagons, and the marks in them.

Rows are a whole cell's width apart, so the hexagons are a little tall. On a phone it is width that
runs out, and this gives each cell a square button that meets its neighbours without overlapping.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Marks, Path, Role, Scene, Shape, Spot
from games.rules import Names
from games.rules.grid import Cell
from games.titles.families.hexagons.rules import Joining, Position
from games.titles.families.lines.drawing import held_by, holder

At = Callable[[float, float], Point]
"""Where the middle of a cell lies, from its column and row."""

_TIP = 0.65
_SHOULDER = 1 - _TIP
_CORNERS = (
    *((0, -_TIP), (0.5, -_SHOULDER), (0.5, _SHOULDER)),
    *((0, _TIP), (-0.5, _SHOULDER), (-0.5, -_SHOULDER)),
)
"""Clockwise from the top."""


def square(centre: Point, side: float) -> Box:
    return Box(centre[0] - side / 2, centre[1] - side / 2, side, side)


def hexagons(at: At, cells: Iterable[Cell], scale: float = 1) -> str:
    return "".join(_hexagon(*at(*cell), scale) for cell in cells)


@lru_cache(maxsize=4096)
def _hexagon(x: float, y: float, scale: float) -> str:
    return paths.polygon((x + across * scale, y + down * scale) for across, down in _CORNERS)


def reading_order(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: (-cell.row, cell.column))


def cell_shapes(rules: Joining, position: Position, at: At, scene: Scene) -> list[Shape]:
    marks, last, cells = position.marks, position.last, hexagons(at, position.grid)
    shapes: list[Shape] = [Path(Role.BADGE, cells), Path(Role.GRID, cells)]
    for seat in (1, 2):
        shapes.append(Path(Role.TINT, hexagons(at, held_by(marks, seat)), seat))
    if position.chain:
        shapes.append(Path(Role.SOLID, hexagons(at, position.chain), marks[position.chain[0]]))
        shapes.append(Path(Role.WINNING, hexagons(at, position.chain)))
    elif last and scene.mark_last and not scene.numbered:
        shapes.append(Path(Role.LAST_MOVE, hexagons(at, [last])))
        shapes.append(Path(Role.FRAME, hexagons(at, [last])))
    if scene.prompt and scene.prompt.move:
        after = rules.apply(position, position.mover, rules.parse(scene.prompt.move))
        shapes.append(Path(Role.PICKED, hexagons(at, list(after.marks)[-1:], 0.86), scene.seat))
    shapes += _numbered_marks(at, position) if scene.numbered else _marks(at, position)
    return shapes


def cell_spots(
    position: Position, at: At, sides: Callable[[Cell, int], list[str]], names: Names
) -> tuple[Spot, ...]:
    """`sides` names the edges that a cell touches, on a board of a given size."""

    def spot(cell: Cell) -> Spot:
        facts = [str(cell), holder(position.marks, cell, names), *sides(cell, position.size)]
        box, is_last = square(at(*cell), 1), cell == position.last
        return Spot(str(cell), box, ", ".join(facts), str(cell), is_last, shows="mark")

    return tuple(map(spot, reading_order(position.grid)))


def _marks(at: At, position: Position) -> list[Shape]:
    """A mark that fills its box has to stay inside the hexagon, and the others can overflow it."""
    return [
        Marks(
            seat,
            tuple(square(at(*cell), 0.8) for cell in held_by(position.marks, seat)),
            scale=1.2,
        )
        for seat in (1, 2)
    ]


def _numbered_marks(at: At, position: Position) -> list[Shape]:
    shapes: list[Shape] = []
    first = len(position.moves) - len(position.marks) + 1
    for number, (cell, seat) in enumerate(position.marks.items(), first):
        x, y = at(*cell)
        shapes.append(Marks(seat, (square((x, y - 0.18), 0.7),)))
        shapes.append(Label(str(number), (x, y + 0.3), 0.32, strong=True))
    return shapes
