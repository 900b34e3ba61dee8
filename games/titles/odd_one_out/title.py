"""Odd one out, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.pictures.casting import THEME
from games.titles.families.logic.title import puzzle_title
from games.titles.odd_one_out import signs
from games.titles.odd_one_out.puzzle import OddOneOut
from games.titles.title import Ask

ODD_ONE_OUT = replace(
    puzzle_title("odd-one-out", Path(__file__).parent, OddOneOut, "R1=3", (1,), asks=(Ask(THEME),)),
    cover=signs.card,
)
