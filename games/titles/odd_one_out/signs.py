"""The card, and the picture that shows what to do."""

from games.drawing import paths
from games.drawing.art import Crayon
from games.drawing.picture import Path, Picture, Role
from games.titles.families.looking import figures


def card() -> Picture:
    boxes = (figures.square_at(at, 1.9) for at in ((1.25, 1.3), (3.7, 1.3), (1.25, 3.75)))
    shapes = (
        *figures.filled("".join(figures.outline("heart", box) for box in boxes), Crayon.PINK),
        *figures.filled(paths.star((3.7, 3.75), 0.85), Crayon.YELLOW),
        *figures.ring(figures.square_at((3.7, 3.7), 2.5)),
    )
    return Picture(5, 5, shapes, "Three hearts, and a star with a ring round it.")


def how() -> Picture:
    hearts = (figures.outline("heart", figures.square_at((x, 1), 1.4)) for x in (0.8, 2.5, 6.5))
    shapes = (
        Path(Role.FINE_PEN, "".join(hearts) + paths.star((4.5, 1.03), 0.68)),
        figures.pencil_ring(figures.square_at((4.5, 1), 1.85)),
    )
    return Picture(7.3, 2, shapes, "Three hearts and a star. The star has a ring round it.")
