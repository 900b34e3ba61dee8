"""The card, and the picture that shows what to do."""

from games.drawing import paths
from games.drawing.art import Crayon
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.titles.families.looking import figures


def card() -> Picture:
    shapes: list[Shape] = []
    rows = (("circle", "triangle"), ("heart", "square"), ("cross", "circle"))
    for line, (one, other) in enumerate(rows):
        boxes = [figures.square_at((0.65 + 1.23 * at, 0.9 + 1.6 * line), 1.15) for at in range(4)]
        for name, own in ((one, boxes[::2]), (other, boxes[1::2] if line < 2 else boxes[1:2])):
            data = "".join(figures.outline(name, box) for box in own)
            shapes += figures.filled(data, figures.FIGURES[name])
    shapes += figures.filled(paths.rounded(boxes[3], 0.2), Crayon.YELLOW)
    shapes.append(Label("?", boxes[3].centre, 1, strong=True, on_white=True))
    return Picture(5, 5, tuple(shapes), "Rows of shapes that take turns. The last is missing.")


def how(is_drawn: bool) -> Picture:
    def shape(name: str, x: float, y: float) -> str:
        return figures.outline(name, figures.square_at((x, y), 1))

    row = "".join(shape(("heart", "square")[at % 2], 0.6 + 1.25 * at, 0.75) for at in range(4))
    gap = Path(Role.FINE_PEN, row + paths.rounded(Box(5.05, 0.05, 1.4, 1.4), 0.2))
    if is_drawn:
        pencil = paths.polygon([(6, 1), (6.2, 0.6), (7.2, 0.1), (7.4, 0.5), (6.42, 1)])
        drawn = (gap, Path(Role.WINNING, shape("heart", 5.7, 0.75)))
        shapes = (*drawn, *figures.filled(pencil, Crayon.YELLOW))
        return Picture(7.5, 1.5, shapes, "Heart, square, heart, square. A pencil draws a heart.")
    choices = Path(Role.FINE_PEN, shape("square", 2.4, 2.25) + shape("heart", 4.1, 2.3))
    ring = figures.pencil_ring(figures.square_at((4.1, 2.25), 1.5))
    ringed = (gap, choices, ring, Label("?", (5.75, 0.75), 1, strong=True))
    return Picture(6.5, 3.1, ringed, "Heart, square, heart, square. Below, the heart is ringed.")
