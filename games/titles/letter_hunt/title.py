"""Letter hunt, as the site sees it."""

from functools import partial
from pathlib import Path

from games.titles.letter_hunt.diagram import diagram, grid_picture, panel
from games.titles.letter_hunt.rules import RULES
from games.titles.letter_hunt.sheet import SHEETS
from games.titles.title import Play, Title

LETTER_HUNT = Title(
    key="letter-hunt",
    folder=Path(__file__).parent,
    cover=partial(grid_picture, "HOLDAUNPRETISRAM", "HUNTER"),
    sheets=SHEETS,
    play=Play(RULES, diagram, panel=panel),
)
