"""Killer sudoku, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.titles.families.logic.title import puzzle_title
from games.titles.killer_sudoku.drawing import card
from games.titles.killer_sudoku.puzzle import KillerSudoku
from games.titles.killer_sudoku.sheet import SHEETS

KILLER_SUDOKU = replace(
    puzzle_title("killer-sudoku", Path(__file__).parent, KillerSudoku, "C4=7"),
    cover=card,
    sheets=SHEETS,
)
