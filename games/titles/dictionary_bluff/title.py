"""Dictionary bluff, as the site sees it."""

from pathlib import Path

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Picture, Role, Shape
from games.drawing.picture import Path as Line
from games.titles.dictionary_bluff.rules import RULES
from games.titles.dictionary_bluff.sheet import SHEETS
from games.titles.families.parlour.panel import keepsake, panel
from games.titles.title import Play, Title

_MEANINGS = ("a baby goat?", "a rude hiccup?", "a cup holder?")


def _cover() -> Picture:
    shapes: tuple[Shape, ...] = (
        Label("ZARF", (4, 1.1), 1.8, strong=True),
        *(
            Label(words, (4, 3.1 + 1.5 * row), 0.9, strong=True, seat=2 + row)
            for row, words in enumerate(_MEANINGS)
        ),
        Line(Role.FRAME, paths.rounded(Box(0.4, 5.35, 7.2, 1.5), 0.7)),
    )
    return Picture(8, 7.2, shapes, "Three meanings for the word zarf. A cup holder is circled.")


DICTIONARY_BLUFF = Title(
    key="dictionary-bluff",
    folder=Path(__file__).parent,
    cover=_cover,
    sheets=SHEETS,
    play=Play(RULES, panel=panel, keepsake=keepsake),
)
