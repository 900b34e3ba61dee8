"""The usual sheet of puzzles, with one solved box as its example.

A whole solved board, with totals large enough to read, would crowd the puzzles.
"""

from dataclasses import replace

from games.puzzles.progress import StoredPuzzle
from games.titles.blocks import Beside, Figure, Heading, Order, Sheet, Stack, how_to_play
from games.titles.families.logic.sheet import present_puzzles, puzzle_sheet
from games.titles.killer_sudoku.drawing import solved_box
from games.titles.killer_sudoku.puzzle import KillerSudoku

_BOARDS_A_PAGE = (1, 2, 4)
"""One comes first, since a killer needs room for pencil marks."""

_EXAMPLE_SQUARE_MM = 9.5


def present(rows: list[StoredPuzzle], order: Order) -> Sheet:
    sheet = present_puzzles(KillerSudoku, rows[0], rows, order)
    words = how_to_play(order)
    if words and len(rows) <= 2 and not order.large:
        example = (Heading("A solved box"), Figure(solved_box(), _EXAMPLE_SQUARE_MM))
        words = (Beside((Stack(words), Stack(example, framed=True))),)
    return replace(sheet, blocks=(sheet.blocks[0], *words))


SHEETS = (puzzle_sheet((KillerSudoku,), present, _BOARDS_A_PAGE),)
