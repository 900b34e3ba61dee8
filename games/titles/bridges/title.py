"""Bridges, as the site sees it."""

from pathlib import Path

from games.titles.bridges.puzzle import Bridges
from games.titles.families.logic.title import puzzle_title

BRIDGES = puzzle_title("bridges", Path(__file__).parent, Bridges, "A1-A4=2")
