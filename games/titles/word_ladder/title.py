"""Word ladder, as the site sees it."""

from functools import partial
from pathlib import Path

from games.titles.title import Play, Title
from games.titles.word_ladder.diagram import diagram, ladder_picture, panel
from games.titles.word_ladder.rules import RULES
from games.titles.word_ladder.sheet import SHEETS

WORD_LADDER = Title(
    key="word-ladder",
    folder=Path(__file__).parent,
    cover=partial(ladder_picture, ("COLD", "CORD", "CARD", "", "WARM")),
    sheets=SHEETS,
    play=Play(RULES, diagram, panel=panel),
)
