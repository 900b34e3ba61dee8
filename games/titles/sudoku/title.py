"""Sudoku, as the site sees it."""

from pathlib import Path

from games.pictures.casting import THEME
from games.titles.families.logic.title import puzzle_title
from games.titles.sudoku.puzzle import FirstSudoku, Sudoku
from games.titles.title import Ask, Variation

_PICTURES = Variation(
    "pictures",
    "Pictures in place of digits",
    "For children who do not read numbers yet.",
    lambda options, chance: {**options, "pictures": True},
)

SUDOKU = puzzle_title(
    "sudoku",
    Path(__file__).parent,
    Sudoku,
    "C4=7",
    variations=(_PICTURES,),
    asks=(Ask(THEME, "For a sudoku with pictures in place of digits."),),
    earlier=(FirstSudoku,),
)
