"""Cuts a finished sudoku into cages, and recuts those at which the deductions stick."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.puzzles.engine import Logic, between, is_settled, value_of
from games.puzzles.making import filled
from games.puzzles.squares import Squares
from games.titles.killer_sudoku import deductions
from games.titles.killer_sudoku.board import Cage, board_of


class _Style(NamedTuple):
    lengths: tuple[int, ...]
    """A cage grows to one of these, if it has room."""

    most_alone: int
    """Cages of one square, which give their digit away."""


_STYLES = {
    (6, Grade.EASY): _Style((2, 2, 2, 3), 3),
    (6, Grade.MEDIUM): _Style((2, 3, 3, 4), 1),
    (6, Grade.HARD): _Style((3, 3, 4, 4), 1),
    (9, Grade.EASY): _Style((2, 2, 2, 3), 6),
    (9, Grade.MEDIUM): _Style((2, 2, 3, 3, 4), 3),
    (9, Grade.HARD): _Style((2, 3, 3, 3, 4, 5), 1),
}
_RECUTS = 60
_CUTS_A_RECUT = 20


def cages(size: int, grade: Grade, dice: Dice) -> list[Cage] | None:
    squares, style = board_of(size).squares, _STYLES[size, grade]
    every, empty = range(len(squares)), [between(1, size)] * len(squares)
    digits = [value_of(mask) for mask in filled(_uncaged(size), empty, len(squares), dice)]
    cutter = _Cutter(squares, digits, style, dice)
    best: list[Cage] = []
    fewest, stuck = len(squares) * size, list(every)
    for _ in range(_RECUTS):
        if not (trial := cutter.recut(best, dice.pick(stuck)) if best else cutter.whole()):
            continue
        masks = list(empty)
        needed, _ = deductions.logic(size, trial).deduce(masks, grade, until=every)
        doubts = sum(mask.bit_count() - 1 for mask in masks)
        if not doubts and needed is grade:
            return trial
        if not doubts:
            # It is too easy. Any recut of it may be harder.
            best, fewest, stuck = trial, len(squares), list(every)
        elif doubts <= fewest:
            best, fewest = trial, doubts
            stuck = [cell for cell in every if not is_settled(masks[cell])]
    return None


@cache
def _uncaged(size: int) -> Logic:
    return deductions.logic(size, ())


class _Cutter(NamedTuple):
    squares: Squares
    digits: Sequence[int]
    style: _Style
    dice: Dice

    def whole(self) -> list[Cage] | None:
        return self._with_few_alone([], range(len(self.squares)))

    def recut(self, old: Sequence[Cage], cell: int) -> list[Cage] | None:
        """With new cages at this square and beside it."""
        near = {cell, *self.squares.beside(cell)}
        freed = [one for cage in old if not near.isdisjoint(cage.cells) for one in cage.cells]
        new = self._with_few_alone([cage for cage in old if near.isdisjoint(cage.cells)], freed)
        return None if new == old else new

    def _with_few_alone(self, kept: list[Cage], cells: Sequence[int]) -> list[Cage] | None:
        for _ in range(_CUTS_A_RECUT):
            made = kept + self._cut(cells)
            if sum(len(cage.cells) == 1 for cage in made) <= self.style.most_alone:
                return sorted(made)
        return None

    def _cut(self, cells: Sequence[int]) -> list[Cage]:
        """Each starts at the most hemmed-in square, so that few are left on their own."""
        beside, digits = self.squares.beside, self.digits
        left, made = self.dice.shuffled(cells), []
        free = set(left)
        room = {cell: len(free.intersection(beside(cell))) for cell in left}

        def take(cell: int) -> int:
            free.remove(cell)
            for other in free.intersection(beside(cell)):
                room[other] -= 1
            return cell

        while left:
            shape = [take(min(left, key=room.__getitem__))]
            for _ in range(self.dice.pick(self.style.lengths) - 1):
                held = {digits[cell] for cell in shape}
                edge = [one for cell in shape for one in beside(cell) if one in free]
                if edge := [one for one in edge if digits[one] not in held]:
                    stranded = [one for one in edge if not room[one]]
                    shape.append(take(self.dice.pick(stranded or edge)))
            left = [cell for cell in left if cell in free]
            made.append(Cage(tuple(sorted(shape)), sum(digits[cell] for cell in shape)))
        return made
