"""Small drawings for cards and guides."""

import math

from games.titles.families.parlour.strokes import Drawing, stroke


def _ring(x: int, y: int, radius: int, colour: int = 0) -> str:
    turns = (step * math.tau / 12 for step in range(14))
    points = ((x + round(radius * math.cos(t)), y + round(radius * math.sin(t))) for t in turns)
    return stroke(*points, colour=colour)


CAT: Drawing = (
    _ring(120, 102, 56, 1),
    stroke((76, 70), (70, 20), (70, 20), (108, 49), colour=1),
    stroke((164, 70), (170, 20), (170, 20), (132, 49), colour=1),
    _ring(100, 90, 4),
    _ring(140, 90, 4),
    _ring(120, 108, 4, 2),
    stroke((100, 122), (110, 134), (120, 114), (120, 114), (130, 134), (140, 122), colour=2),
    *(stroke((120 + 30 * side, 110), (120 + 88 * side, y)) for side in (-1, 1) for y in (96, 124)),
)

BOAT: Drawing = (
    stroke(
        (45, 120), (195, 120), (195, 120), (168, 150), (168, 150), (72, 150), (72, 150), (45, 120)
    ),
    stroke((120, 120), (120, 18), (120, 18), (178, 104), (178, 104), (120, 104), colour=2),
    stroke(*((x, 158 + x % 30 // 15 * 12) for x in range(15, 230, 15)), colour=1),
    _ring(48, 44, 17, 5),
)
