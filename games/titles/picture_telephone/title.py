"""Picture telephone, as the site sees it."""

from pathlib import Path

from games.drawing.picture import Label, Picture, Shape
from games.titles.families.parlour import doodles, strokes
from games.titles.families.parlour.panel import keepsake, panel
from games.titles.families.parlour.passing import VOTE_FOR_A_FAVOURITE
from games.titles.picture_telephone.rules import RULES
from games.titles.picture_telephone.sheet import SHEETS
from games.titles.title import Play, Title


def _cover() -> Picture:
    shapes: tuple[Shape, ...] = (
        Label("A fierce tiger", (6, 0.9), 1.4, strong=True),
        *strokes.shapes(doodles.CAT, 1.5),
        Label("A happy hamster?", (6, 11), 1.3, strong=True, seat=3),
    )
    return Picture(12, 12, shapes, "A fierce tiger is drawn, and is taken for a happy hamster.")


PICTURE_TELEPHONE = Title(
    key="picture-telephone",
    folder=Path(__file__).parent,
    cover=_cover,
    sheets=SHEETS,
    variations=(VOTE_FOR_A_FAVOURITE,),
    play=Play(RULES, panel=panel, keepsake=keepsake),
)
