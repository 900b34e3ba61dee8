"""The card, and the picture that shows what to do."""

from games.drawing import paths
from games.drawing.art import Crayon
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role
from games.titles.families.looking import figures


def card() -> Picture:
    stars = "".join(paths.star(at, 0.75) for at in ((1, 1), (4, 1.05), (2.5, 2.5)))
    hearts = (figures.square_at(at, 1.25) for at in ((2.5, 0.85), (0.9, 2.65)))
    shapes = (
        *figures.filled(stars + paths.star((1.4, 4.3), 0.55), Crayon.YELLOW),
        *figures.filled("".join(figures.outline("heart", box) for box in hearts), Crayon.PINK),
        *figures.filled(paths.circle((4.1, 2.65), 0.55), Crayon.BLUE),
        Path(Role.FRAME, paths.rounded(Box(0.5, 3.55, 4, 1.4), 0.3)),
        Label("=", (2.55, 4.25), 0.9, strong=True),
        Label("3", (3.6, 4.25), 1.2, strong=True, seat=1),
    )
    return Picture(5, 5, shapes, "Stars, hearts and a ball. There are three stars.")


def how(is_ringed: bool) -> Picture:
    stars = "".join(paths.star(at, 0.55) for at in ((0.65, 0.7), (1.6, 1.45), (2.55, 0.7)))
    arrow = paths.line((3.3, 1), (4, 1)) + paths.line((3.75, 0.78), (4, 1), (3.75, 1.22))
    drawn = Path(Role.FINE_PEN, stars + arrow)
    if is_ringed:
        numbers = (Label(str(n), (2.5 + 1.1 * n, 1), 0.85, strong=True) for n in (2, 3, 4))
        ring = figures.pencil_ring(figures.square_at((5.8, 1), 1.3))
        return Picture(
            7.4, 2, (drawn, ring, *numbers), "Three stars, and a ring round the number 3."
        )
    box = Path(Role.FRAME, paths.rounded(figures.square_at((5.2, 1), 1.6), 0.2))
    written = (drawn, box, Label("3", (5.2, 1), 1.1, strong=True))
    return Picture(6.1, 2, written, "Three stars, and the number 3 in a box.")
