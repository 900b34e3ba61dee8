"""Consequences, as the site sees it."""

from pathlib import Path

from games.drawing import paths
from games.drawing.picture import Label, Picture, Role, Shape
from games.drawing.picture import Path as Line
from games.titles.consequences.rules import RULES
from games.titles.consequences.sheet import SHEETS
from games.titles.families.parlour import strokes
from games.titles.families.parlour.panel import keepsake, panel
from games.titles.families.parlour.passing import VOTE_FOR_A_FAVOURITE
from games.titles.title import Play, Title

_LINES = ("A shy pirate", "met a yeti", "at the disco")

# The left half of each line of a monster's head, body and legs.
_HALVES = (
    (((-9, 60), (-9, 50), (-30, 46), (-28, 18), (0, 18)), ((-22, 22), (-28, 4), (-12, 18))),
    (((-9, 60), (-28, 76), (-26, 108), (-16, 120)), ((-24, 84), (-40, 92), (-44, 68))),
    (((-16, 120), (-14, 136), (0, 136)), ((-10, 134), (-26, 150), (-4, 172), (-38, 170))),
)
_FACE = (((-11, 28), (-11, 32)), ((-14, 40), (-8, 46), (0, 46)))


def _cover() -> Picture:
    folds = (paths.line((x / 2, y), (x / 2 + 0.25, y)) for x in range(24) for y in (3, 6))
    monster = tuple(
        strokes.stroke(*((192 + side * x, y) for x, y in line), colour=colour)
        for colour, lines in enumerate((_FACE, *_HALVES))
        for line in lines
        for side in (-1, 1)
    )
    shapes: tuple[Shape, ...] = (
        Line(Role.FRAME, "".join(folds)),
        *(
            Label(words, (0.2, 1.5 + 3 * row), 1.1, "start", strong=True, seat=1 + row)
            for row, words in enumerate(_LINES)
        ),
        *strokes.shapes(monster),
    )
    return Picture(12, 9, shapes, "A story and a monster, each in three parts with folds between.")


CONSEQUENCES = Title(
    key="consequences",
    folder=Path(__file__).parent,
    cover=_cover,
    sheets=SHEETS,
    variations=(VOTE_FOR_A_FAVOURITE,),
    play=Play(RULES, panel=panel, keepsake=keepsake),
)
