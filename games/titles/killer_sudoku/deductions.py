"""How a person solves Killer sudoku."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from games.puzzles import latin
from games.puzzles.engine import Check, Logic
from games.titles.killer_sudoku import in_a_cage, rule_of_45
from games.titles.killer_sudoku.board import Cage, board_of

DEDUCTIONS = (
    latin.TAKEN,
    in_a_cage.WHAT_IS_LEFT,
    latin.ONLY_PLACE,
    rule_of_45.INSIDE,
    rule_of_45.OUTSIDE,
    in_a_cage.NO_REPEATS,
    in_a_cage.FEW_WAYS,
    in_a_cage.PARTNERS,
    rule_of_45.SEVERAL,
    in_a_cage.CLAIM,
    latin.PAIR,
    in_a_cage.TRY_IT,
    rule_of_45.TWO_OVER,
)


@cache
def _uncaged(size: int) -> tuple[Check, ...]:
    board = board_of(size)
    return tuple(latin.checks(DEDUCTIONS, board.rows, board.columns, board.boxes))


def logic(size: int, cages: Sequence[Cage]) -> Logic:
    return Logic(size**2, DEDUCTIONS, _checks(size, cages))


def teaching(size: int, cages: Sequence[Cage]) -> Logic:
    """As `logic`, but a cage's digits are plainly out, as they are when pencil marks are tidied."""
    plain = replace(in_a_cage.NO_REPEATS, silent=True)
    checks = (
        check._replace(deduction=plain) if check.deduction is in_a_cage.NO_REPEATS else check
        for check in _checks(size, cages)
    )
    return Logic(size**2, DEDUCTIONS, checks)


def _checks(size: int, cages: Sequence[Cage]) -> list[Check]:
    checks = [*_uncaged(size), *rule_of_45.checks(board_of(size), cages)]
    for cage in cages:
        checks += in_a_cage.checks(size, cage)
    return checks
