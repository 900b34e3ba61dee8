"""Colour by number, as the site sees it."""

from pathlib import Path

from games.pictures.casting import THEME
from games.titles.colour_by_number.puzzle import ColourByNumber
from games.titles.families.logic.title import puzzle_title
from games.titles.families.sums import sums
from games.titles.title import Ask

COLOUR_BY_NUMBER = puzzle_title(
    "colour-by-number",
    Path(__file__).parent,
    ColourByNumber,
    "P1=2",
    (1,),
    asks=(Ask(THEME), *sums.asks("board", "sums")),
)
