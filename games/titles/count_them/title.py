"""Count them, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.pictures.casting import THEME
from games.titles.count_them import signs
from games.titles.count_them.puzzle import CountThem
from games.titles.families.logic.title import puzzle_title
from games.titles.title import Ask

COUNT_THEM = replace(
    puzzle_title("count-them", Path(__file__).parent, CountThem, "K1=3", (1,), asks=(Ask(THEME),)),
    cover=signs.card,
)
