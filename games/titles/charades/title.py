"""Charades, as the site sees it."""

from pathlib import Path as File

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.titles.charades.cards import CHILDREN, HAT
from games.titles.charades.rules import RULES, SECONDS
from games.titles.charades.sheet import SHEETS
from games.titles.families.parlour.panel import panel
from games.titles.title import Play, Title, Variation, switched_on


def _cover() -> Picture:
    shapes: list[Shape] = []
    for row, words in enumerate(("penguin", "juggling", "Who am I?")):
        box = Box(0.3 + 1.4 * (row % 2), 0.3 + 2.5 * row, 7, 2.2)
        edge = paths.rounded(box, 0.3)
        name = Label(words, box.centre, 1.1, strong=True, seat=row + 1)
        shapes += (Path(Role.BADGE, edge), Path(Role.FRAME, edge), name)
    return Picture(9, 7.8, tuple(shapes), "Three cards: penguin, juggling, and Who am I?")


CHARADES = Title(
    key="charades",
    folder=File(__file__).parent,
    cover=_cover,
    sheets=SHEETS,
    variations=(
        switched_on(CHILDREN, "Animals, jobs and everyday things."),
        switched_on(HAT, "Everyone writes the cards first. On paper, most are left blank."),
        Variation(
            "untimed",
            "No timer",
            "Take as long as you like.",
            lambda options, chance: {**options, SECONDS.key: 0},
        ),
    ),
    play=Play(RULES, panel=panel),
)
