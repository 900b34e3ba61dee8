"""Futoshiki, as the site sees it."""

from pathlib import Path

from games.titles.families.logic.title import puzzle_title
from games.titles.futoshiki.puzzle import Futoshiki

FUTOSHIKI = puzzle_title("futoshiki", Path(__file__).parent, Futoshiki, "C4=3")
