"""Binary grid, as the site sees it."""

from pathlib import Path

from games.titles.binary_grid.puzzle import BinaryGrid
from games.titles.families.logic.title import puzzle_title

BINARY_GRID = puzzle_title("binary-grid", Path(__file__).parent, BinaryGrid, "C4=1")
