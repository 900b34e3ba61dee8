"""Sudoku, as the site sees it."""

from pathlib import Path

from games.titles.families.logic.title import puzzle_title
from games.titles.sudoku.puzzle import Sudoku
from games.titles.title import Variation

_PICTURES = Variation(
    "pictures",
    "Pictures in place of digits",
    "For children who do not read numbers yet.",
    lambda options, chance: {**options, "pictures": True},
)

SUDOKU = puzzle_title("sudoku", Path(__file__).parent, Sudoku, "C4=7", variations=(_PICTURES,))
