"""Noughts and crosses, as the site sees it."""

from functools import partial
from pathlib import Path

from games.titles.families.lines.diagram import blank, diagram
from games.titles.families.lines.sheet import Sheets
from games.titles.noughts_and_crosses.lesson import LESSON
from games.titles.noughts_and_crosses.rules import RULES
from games.titles.title import Play, Title

_SHOWCASE = "B2 A3 C3 A1 A2"
_SHEETS = Sheets(RULES, boards_a_page=(12, 1, 2, 4, 6), example_board={}, example_marks=range(4, 8))

NOUGHTS_AND_CROSSES = Title(
    key="noughts-and-crosses",
    folder=Path(__file__).parent,
    blank=partial(blank, RULES),
    sheets=_SHEETS.kinds(),
    marks=("x", "o"),
    play=Play(
        RULES,
        diagram,
        _SHOWCASE,
        lesson=LESSON,
        engine="games.titles.noughts_and_crosses.engine:ENGINE",
    ),
)
