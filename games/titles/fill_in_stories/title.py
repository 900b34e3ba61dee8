"""Fill-in stories, as the site sees it."""

from pathlib import Path

from games.drawing import paths
from games.drawing.picture import Label, Picture, Role, Shape
from games.drawing.picture import Path as Line
from games.titles.families.parlour.panel import keepsake, panel
from games.titles.families.parlour.passing import VOTE_FOR_A_FAVOURITE
from games.titles.fill_in_stories.rules import RULES
from games.titles.fill_in_stories.sheet import SHEETS
from games.titles.title import Play, Title

_LINES = (("My", "wobbly"), ("pet", "walrus"), ("ate the", "trombone"))


def _cover() -> Picture:
    shapes: list[Shape] = []
    for row, (printed, written) in enumerate(_LINES):
        y = 1.5 + 2.6 * row
        shapes += [
            Line(Role.FRAME, paths.line((3.9, y + 0.8), (10.4, y + 0.8))),
            Label(printed, (3.5, y), 1, "end"),
            Label(written, (7.15, y), 1.25, strong=True, seat=1 + row),
        ]
    return Picture(10.6, 8.6, tuple(shapes), "Filled in: my wobbly pet walrus ate the trombone.")


FILL_IN_STORIES = Title(
    key="fill-in-stories",
    folder=Path(__file__).parent,
    cover=_cover,
    sheets=SHEETS,
    variations=(VOTE_FOR_A_FAVOURITE,),
    play=Play(RULES, panel=panel, keepsake=keepsake),
)
