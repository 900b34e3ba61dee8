"""Skyscrapers, as the site sees it."""

from pathlib import Path

from games.titles.families.logic.title import puzzle_title
from games.titles.skyscrapers.puzzle import Skyscrapers

SKYSCRAPERS = puzzle_title("skyscrapers", Path(__file__).parent, Skyscrapers, "C4=3")
