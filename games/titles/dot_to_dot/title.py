"""Dot to dot, as the site sees it."""

from pathlib import Path

from games.pictures.casting import THEME
from games.titles.dot_to_dot.puzzle import DotToDot, FirstDotToDot
from games.titles.families.logic.title import puzzle_title
from games.titles.title import Ask

DOT_TO_DOT = puzzle_title(
    "dot-to-dot",
    Path(__file__).parent,
    DotToDot,
    "2=1",
    (1, 2, 4, 6),
    asks=(Ask(THEME),),
    earlier=(FirstDotToDot,),
)
