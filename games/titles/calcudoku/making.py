"""Cuts a square of digits into cages, and recuts those at which the deductions stick."""

from collections.abc import Sequence

from games.engines.protocol import Grade
from games.puzzles import latin
from games.puzzles.dice import Dice
from games.puzzles.engine import between, is_settled
from games.puzzles.squares import Squares, grid
from games.titles.calcudoku import deductions
from games.titles.calcudoku.cages import FOR_TWO, Cage, total_of

_LENGTHS = {Grade.EASY: (2, 2, 2, 3), Grade.MEDIUM: (2, 2, 3, 3), Grade.HARD: (2, 3, 3, 3, 4)}
_RECUTS = 30
_LARGEST_TOTAL = 400


def cages(size: int, signs: str, grade: Grade, dice: Dice) -> list[Cage] | None:
    squares, digits = grid(size, size), latin.square(size, dice)
    most_alone = size if grade is Grade.EASY else size // 2

    def cut(cells: Sequence[int]) -> list[Cage]:
        return [_signed(one, digits, signs, dice) for one in _shapes(squares, cells, grade, dice)]

    made = cut(range(len(squares)))
    for _ in range(_RECUTS):
        unwanted = [cage.cells[0] for cage in made if cage.total > _LARGEST_TOTAL]
        if len(alone := [cage.cells[0] for cage in made if not cage.cells[1:]]) > most_alone:
            unwanted += alone
        if not (stuck := unwanted):
            masks = [between(1, size)] * len(squares)
            needed, _ = deductions.logic(size, made).deduce(masks, grade, until=range(len(masks)))
            stuck = [cell for cell, mask in enumerate(masks) if not is_settled(mask)]
            if not stuck and needed is grade:
                return sorted(made)
        near = {
            (cell := dice.pick(stuck or range(len(squares)))),
            *dice.shuffled(squares.beside(cell))[:2],
        }
        freed = [one for cage in made if near & set(cage.cells) for one in cage.cells]
        made = [cage for cage in made if not near & set(cage.cells)] + cut(freed)
    return None


def _shapes(squares: Squares, cells: Sequence[int], grade: Grade, dice: Dice) -> list[list[int]]:
    """Each starts at the most hemmed-in square, so that few are left on their own."""
    left, shapes = dice.shuffled(cells), []
    free = set(left)
    while left:
        shape = [min(left, key=lambda cell: len(free.intersection(squares.beside(cell))))]
        free.remove(shape[0])
        for _ in range(dice.pick(_LENGTHS[grade]) - 1):
            if edge := [one for cell in shape for one in squares.beside(cell) if one in free]:
                shape.append(dice.pick(edge))
                free.remove(shape[-1])
        left = [cell for cell in left if cell in free]
        shapes.append(sorted(shape))
    return shapes


def _signed(cells: Sequence[int], digits: Sequence[int], signs: str, dice: Dice) -> Cage:
    held = [digits[cell] for cell in cells]
    fitting = [s for s in signs if s not in FOR_TWO or (len(cells) == 2 and total_of(s, held))]
    sign = dice.pick(
        [*fitting, *(one for one in fitting if one in FOR_TWO)] if held[1:] else fitting[:1]
    )
    return Cage(tuple(cells), sign, total_of(sign, held))
