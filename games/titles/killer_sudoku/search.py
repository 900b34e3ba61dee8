"""Checks for counting the answers of a puzzle that is beyond our deductions.

A person lists a cage's ways only when they are few. A search that did the same would be lost among
the large cages of a newspaper's hardest puzzles.
"""

from collections.abc import Sequence

from games.engines.protocol import Grade
from games.puzzles import latin
from games.puzzles.engine import Check, Deduction, Found, Logic, Masks, between
from games.titles.killer_sudoku.board import Cage, board_of
from games.titles.killer_sudoku.rule_of_45 import Over, left_over
from games.titles.killer_sudoku.sums import completed_by


def _different_digits(masks: Masks, cage: Cage) -> Found | None:
    held = tuple([masks[cell] for cell in cage.cells])
    keep = []
    for at, cell in enumerate(cage.cells):
        fitting = completed_by(held[:at] + held[at + 1 :], cage.total)
        if held[at] & ~fitting:
            keep.append((cell, fitting))
    return Found(keep, str) if keep else None


def _any_digits(masks: Masks, over: Over) -> Found | None:
    """They may repeat, so this goes only by the least and the most that they can make."""
    lows = [(masks[cell] & -masks[cell]).bit_length() - 1 for cell in over.cells]
    highs = [masks[cell].bit_length() - 1 for cell in over.cells]
    spare, excess = over.total - sum(lows), sum(highs) - over.total
    keep = [
        (cell, between(max(1, high - excess), low + spare))
        for cell, low, high in zip(over.cells, lows, highs, strict=True)
        if high - low > min(spare, excess)
    ]
    return Found(keep, str) if keep else None


_DIFFERENT = Deduction("different-digits", "", Grade.EASY, _different_digits, silent=True)
_ANY = Deduction("any-digits", "", Grade.EASY, _any_digits, silent=True)
_DEDUCTIONS = (latin.TAKEN, latin.ONLY_PLACE, _DIFFERENT, _ANY)


def logic(size: int, cages: Sequence[Cage]) -> Logic:
    board, sums = board_of(size), list(cages)
    checks = list(latin.checks(_DEDUCTIONS, board.rows, board.columns, board.boxes))
    for over in left_over(board, cages):
        if any(set(over.cells) <= set(house.cells) for house in board.houses_of[over.cells[0]]):
            sums.append(Cage(over.cells, over.total))
        elif len(over.cells) <= size // 2:
            checks.append(Check(_ANY, over, over.cells, ""))
    checks += (Check(_DIFFERENT, one, one.cells, "") for one in dict.fromkeys(sums))
    return Logic(size**2, _DEDUCTIONS, checks)
