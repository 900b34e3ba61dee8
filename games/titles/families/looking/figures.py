"""Shapes that a child can draw, and the rings, arrows and frames of these games."""

from games.drawing import paths
from games.drawing.art import Crayon, Patch
from games.drawing.paths import Box, Point, units
from games.drawing.picture import Path, Role, Shape

WIDTH = 12
"""Of every sheet and screen, in squares. A finger needs two."""

KEY_TYPE = 0.62
"""A key is printed as large as type of this size needs, which makes its pictures plain too."""

FIGURES = {
    "circle": Crayon.RED,
    "square": Crayon.BLUE,
    "triangle": Crayon.LIGHT_GREEN,
    "heart": Crayon.PINK,
    "cross": Crayon.ORANGE,
}

_CORNERS = {
    "square": ((1, 1), (9, 1), (9, 9), (1, 9)),
    "triangle": ((5, 0.6), (9.7, 9), (0.3, 9)),
    "cross": (
        *((3.5, 0.5), (6.5, 0.5), (6.5, 3.5), (9.5, 3.5), (9.5, 6.5), (6.5, 6.5)),
        *((6.5, 9.5), (3.5, 9.5), (3.5, 6.5), (0.5, 6.5), (0.5, 3.5), (3.5, 3.5)),
    ),
}
_HEART = (((-4, 3.4), (2.6, -2.2), (5, 2.8)), ((7.4, -2.2), (14, 3.4), (5, 9.4)))


def square_at(centre: Point, side: float) -> Box:
    return Box(centre[0] - side / 2, centre[1] - side / 2, side, side)


def outline(name: str, box: Box) -> str:
    def at(point: Point) -> Point:
        return box.x + point[0] * box.width / 10, box.y + point[1] * box.height / 10

    if name == "circle":
        return paths.circle(box.centre, 0.44 * box.width)
    if name == "heart":
        return paths.curves(at((5, 9.4)), *([at(one) for one in side] for side in _HEART))
    return paths.polygon(map(at, _CORNERS[name]))


def filled(data: str, crayon: Crayon) -> list[Shape]:
    return [Patch(data, crayon), Path(Role.ART_LINE, data)]


def ring(box: Box) -> list[Shape]:
    """Red with a white edge, so that it shows on any colour of sky or of screen."""
    radius = min(box.width, box.height) / 2
    return [
        Patch(_band(box.centre, radius, 0.22)),
        Patch(_band(box.centre, radius - 0.04, 0.14), Crayon.RED),
    ]


def _band(centre: Point, radius: float, width: float) -> str:
    (x, y), inner = centre, radius - width
    left, right = (f"{units(edge)} {units(y)}" for edge in (x - inner, x + inner))
    back = f"A{units(inner)} {units(inner)} 0 0 0 "
    return f"{paths.circle(centre, radius)}M{left}{back}{right}{back}{left}Z"


def pencil_ring(box: Box) -> Path:
    return Path(Role.WINNING, paths.circle(box.centre, min(box.width, box.height) / 2))


def panel(box: Box, is_done: bool = False) -> list[Shape]:
    data = paths.rounded(box, 0.35)
    return [Path(Role.LAST_MOVE if is_done else Role.GROUND, data), Path(Role.FRAME, data)]


def stars(count: int, won: int, top: float) -> list[Shape]:
    """One for each thing to find: to colour in on paper, and gold on a screen once it is won."""
    left = (WIDTH - count + 1) / 2
    each = [paths.star((left + at, top + 0.45), 0.42) for at in range(count)]
    gold = filled("".join(each[:won]), Crayon.YELLOW) if won else []
    return [*gold, Path(Role.FINE_PEN, "".join(each[won:]))]
