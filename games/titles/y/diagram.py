"""Draws a Y position."""

from games.drawing import paths
from games.drawing.picture import Path, Picture, Role, Scene
from games.rules import Names, Options, Setup
from games.rules.grid import Cell
from games.titles.families.hexagons.drawing import cell_shapes, cell_spots
from games.titles.families.hexagons.pyramid import Pyramid
from games.titles.families.hexagons.rules import Position
from games.titles.families.hexagons.triangle import Triangle
from games.titles.families.lines.drawing import LETTERS, holdings
from games.titles.y.rules import RULES

_RIM = 0.82
_POINT = 0.95


def diagram(position: Position, scene: Scene, names: Names) -> Picture:
    board = Pyramid(position.size, _RIM, 0.5 * scene.coordinates, corner=_POINT)
    border = _border(board)
    shapes = (
        Path(Role.SHADED, border),
        Path(Role.FRAME, border),
        *cell_shapes(RULES, position, board.at, scene),
        *board.coordinates(),
    )
    description = (
        f"A triangle of hexagons, {position.size} along each side. Row 1 is the longest, and B1 "
        f"touches A1, A2, B2 and C1. {holdings(position.marks, names)}"
    )
    return Picture(
        board.width,
        board.height,
        shapes,
        description.strip(),
        cell_spots(position, board.at, _sides, names),
        text_room=0.6 if scene.coordinates or scene.numbered else None,
    )


def blank(options: Options) -> Picture:
    return diagram(RULES.start(Setup(options=options)), Scene(), LETTERS)


def _border(board: Pyramid) -> str:
    """Its points are cut off, which leaves more of a narrow screen for the cells."""
    far, out, cut = board.size - 1 + _POINT, -_RIM, _RIM - _POINT
    corners = [(cut, out), (far, out), (far, cut), (cut, far), (out, far), (out, cut)]
    return paths.polygon(board.at(*corner) for corner in corners)


def _sides(cell: Cell, size: int) -> list[str]:
    return [f"{side} side" for side in Triangle(size).sides(cell)]
