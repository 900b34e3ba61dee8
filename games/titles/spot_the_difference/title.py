"""Spot the difference, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.pictures.casting import THEME
from games.titles.families.logic.title import puzzle_title
from games.titles.spot_the_difference import signs
from games.titles.spot_the_difference.puzzle import SpotTheDifference
from games.titles.title import Ask

SPOT_THE_DIFFERENCE = replace(
    puzzle_title(
        "spot-the-difference",
        Path(__file__).parent,
        SpotTheDifference,
        "T1=X",
        (1,),
        asks=(Ask(THEME),),
    ),
    cover=signs.card,
)
