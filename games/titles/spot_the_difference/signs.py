"""The card, and the picture that shows what to do."""

from games.drawing import paths
from games.drawing.art import Crayon, Patch
from games.drawing.paths import Box
from games.drawing.picture import Path, Picture, Role, Shape
from games.titles.families.looking import figures


def _house(x: float, y: float) -> tuple[str, str, str]:
    """Its walls, its roof and its door."""
    roof = paths.polygon([(x - 0.2, y + 0.7), (x + 0.65, y), (x + 1.5, y + 0.7)])
    door = paths.rectangle(Box(x + 0.45, y + 1.05, 0.4, 0.65))
    return paths.rectangle(Box(x, y + 0.7, 1.3, 1)), roof, door


def card() -> Picture:
    shapes: list[Shape] = []
    for top in (0.1, 2.6):
        frame, (walls, roof, door) = Box(0.1, top, 4.8, 2.3), _house(0.8, top + 0.3)
        shapes += [
            Patch(paths.rectangle(frame), Crayon.LIGHT_BLUE),
            Patch(paths.rectangle(Box(0.1, top + 1.65, 4.8, 0.65)), Crayon.LIGHT_GREEN),
            Path(Role.FRAME, paths.rectangle(frame)),
            *figures.filled(walls, Crayon.WHITE),
            *figures.filled(roof + door, Crayon.RED),
        ]
    shapes += figures.filled(paths.circle((3.7, 0.95), 0.5), Crayon.YELLOW)
    shapes += figures.filled(paths.star((3.7, 3.6), 0.55), Crayon.YELLOW)
    shapes += figures.ring(figures.square_at((3.7, 3.58), 1.8))
    return Picture(5, 5, tuple(shapes), "Two houses. One has a sun beside it, and one a star.")


def how() -> Picture:
    frames = "".join(paths.rounded(Box(x, 0.1, 3.6, 2.3), 0.2) for x in (0.1, 4))
    houses = "".join((*_house(0.55, 0.4), *_house(4.45, 0.4)))
    sky = paths.circle((2.9, 1), 0.4) + paths.star((6.75, 1.02), 0.45)
    shapes = (
        Path(Role.FINE_PEN, frames + houses + sky),
        figures.pencil_ring(figures.square_at((6.75, 1), 1.4)),
    )
    return Picture(7.7, 2.5, shapes, "Two little pictures, with a ring round what has changed.")
