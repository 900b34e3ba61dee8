"""Kakuro, as the site sees it."""

from pathlib import Path

from games.titles.families.logic.title import puzzle_title
from games.titles.kakuro.puzzle import Kakuro

KAKURO = puzzle_title("kakuro", Path(__file__).parent, Kakuro, "C4=7")
