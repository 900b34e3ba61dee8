"""Tents, as the site sees it."""

from pathlib import Path

from games.titles.families.logic.title import puzzle_title
from games.titles.tents.puzzle import Tents

TENTS = puzzle_title("tents", Path(__file__).parent, Tents, "C4=TENT")
