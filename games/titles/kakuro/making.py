"""Lays out the walls, and then changes a digit at a time until the deductions finish."""

from collections.abc import Sequence

from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.puzzles.engine import between, is_settled
from games.puzzles.squares import Squares, Walled, pieces
from games.titles.kakuro import deductions
from games.titles.kakuro.deductions import DIGITS

_LONGEST = 4
_WALL_SHARE, _LEAST_OPEN = 0.36, 0.56
_CHANGES_A_SQUARE = 25
_PATIENCE = 6
"""After this many changes that do not help, the next is kept anyway."""


def layout(squares: Squares, dice: Dice) -> Walled:
    """The same when turned round, in one piece, and with no run of one square."""
    longest = min(_LONGEST, squares.width)
    while True:
        walls = {0, len(squares) - 1} if squares.width <= longest else set()
        while len(walls) <= len(squares) * (1 - _LEAST_OPEN):
            board = Walled(squares, walls)
            runs = board.stretches()
            closing = [run[0] for run in runs if len(run) == 1]
            if not closing and (long := [run for run in runs if len(run) > longest]):
                run = dice.pick(long)
                closing = [dice.pick([run[0], *run[2:-2], *run[2:-2], run[-1]])]
            if not closing and len(walls) < len(squares) * _WALL_SHARE - 3:
                closing = [dice.below(len(board.cells))]
            if not closing:
                lines = (*squares.rows, *squares.columns)
                is_full = all(board.among(line.cells) for line in lines)
                if is_full and len(pieces(board.cells, squares.beside)) == 1:
                    return board
                break
            for cell in (board.cells[place] for place in closing):
                walls |= {cell, len(squares) - 1 - cell}


def totals(board: Walled, grade: Grade, dice: Dice) -> list[int] | None:
    """Of the board's stretches."""
    runs, count = board.stretches(), len(board.cells)
    logic, digits = deductions.logic(board.names, runs), [0] * count
    crossing = [[run for run in runs if place in run] for place in range(count)]

    def changed(place: int) -> int:
        """Very low and very high totals can be made in few ways, so it leans towards them."""
        used = {digits[one] for run in crossing[place] for one in run}
        free = [digit for digit in DIGITS if digit not in used] or [digits[place]]
        return max(
            free, key=lambda digit: dice.share() * _lean(digit, place, crossing[place], digits)
        )

    def tried(empty: Sequence[int]) -> tuple[int, list[int]]:
        """How far it is from being finished at just this grade, and where it sticks."""
        masks = [1 << digit for digit in digits] + [
            1 << sum(digits[n] for n in run) for run in runs
        ]
        for place in empty:
            masks[place] = between(1, 9)
        needed, _ = logic.deduce(masks, grade, changed=empty)
        stuck = [place for place in empty if not is_settled(masks[place])]
        slack = sum(masks[place].bit_count() + 2 for place in stuck)
        return slack or int(needed is not grade), stuck

    for place in range(count):
        digits[place] = changed(place)
    (slack, stuck), failures = tried(range(count)), 0
    for _ in range(_CHANGES_A_SQUARE * count):
        if not slack:
            return [sum(digits[one] for one in run) for run in runs]
        place, is_in_a_rut = dice.pick(stuck or range(count)), failures > _PATIENCE
        before, digits[place] = digits[place], changed(place)
        failures += 1
        # Trying only the squares that were stuck is far quicker, and rules out most changes.
        is_hopeful = is_in_a_rut or not stuck or tried(stuck)[0] < slack
        if is_hopeful and ((trial := tried(range(count)))[0] <= slack or is_in_a_rut):
            failures *= trial[0] == slack and not is_in_a_rut
            slack, stuck = trial
        else:
            digits[place] = before
    return None


def _lean(digit: int, place: int, runs: Sequence[Sequence[int]], digits: Sequence[int]) -> int:
    sums = (digit - 5 + sum(digits[n] - 5 for n in run if n != place and digits[n]) for run in runs)
    return (2 + sum(map(abs, sums))) ** 2
