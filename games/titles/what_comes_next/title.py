"""What comes next, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.pictures.casting import THEME
from games.titles.families.logic.title import puzzle_title
from games.titles.title import Ask
from games.titles.what_comes_next import signs
from games.titles.what_comes_next.puzzle import WhatComesNext

WHAT_COMES_NEXT = replace(
    puzzle_title(
        "what-comes-next",
        Path(__file__).parent,
        WhatComesNext,
        "R1=2",
        (1,),
        asks=(Ask(THEME, shown_with=("board", "circle")),),
    ),
    cover=signs.card,
)
