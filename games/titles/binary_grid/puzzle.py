"""As many 0s as 1s in every row and column, and never three alike together."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, Self

from games.engines.protocol import Grade
from games.puzzles import reading
from games.puzzles.deduced import Deduced
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic, value_of
from games.puzzles.making import filled, thinned
from games.puzzles.puzzle import Artwork, BadPuzzle, Entries, Fault, Value
from games.puzzles.squares import grid
from games.rules import Options
from games.rules.options import Number
from games.titles.binary_grid import deductions
from games.titles.binary_grid.deductions import EITHER

SIZE = Number("size", "Squares along a side", 8, 6, 10)

_LARGEST = 14
_EASY_SHARE = 0.4


class BinaryGrid(Deduced):
    sizes = {6: GRADES, 8: GRADES, 10: GRADES}
    options = (SIZE,)
    deductions = deductions.DEDUCTIONS
    entered_by = "taps"
    values = (Value(0, "0", "0"), Value(1, "1", "1"))

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ".01", _LARGEST)
        if len(rows) % 2 or len(rows[0]) % 2:
            raise BadPuzzle(f"“rows” is {len(rows[0])} by {len(rows)}, and both must be even.")
        self._squares = grid(len(rows[0]), len(rows))
        self.places, self.givens = self._squares.places(), reading.digits(rows, 1)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self:
        size = SIZE.of(options)
        squares, logic, empty = grid(size, size), deductions.logic(size, size), [EITHER] * size**2
        # Some books forbid two equal rows or columns, so an answer never has them.
        while True:
            masks = filled(logic, empty, len(empty), dice, Grade.HARD)
            if all(
                len({tuple(masks[cell] for cell in line.cells) for line in lines}) == size
                for lines in (squares.rows, squares.columns)
            ):
                break
        clues = [(cell,) for cell in dice.shuffled(range(len(masks)))]
        fewest = int(len(masks) * _EASY_SHARE) * (grade is Grade.EASY)
        thinned(logic, masks, clues, empty, grade, fewest=fewest)
        return cls({"rows": squares.written("." if m == EITHER else value_of(m) for m in masks)})

    def build(self) -> Logic:
        return deductions.logic(self._squares.width, self._squares.height)

    def faults(self, entries: Entries) -> Iterator[Fault]:
        for name, cells in (*self._squares.rows, *self._squares.columns):
            for digit, alike in groupby(cells, entries.__getitem__):
                if digit is not None and len(run := list(alike)) > 2:
                    yield Fault(run, f"There are three {digit}s together in {name}.")
            for digit in (0, 1):
                if len(run := [cell for cell in cells if entries[cell] == digit]) > len(cells) // 2:
                    yield Fault(run, f"There are too many {digit}s in {name}.")

    def solution(self, answer: Sequence[int]) -> list[str]:
        return self._squares.written(answer)

    def paper(self) -> Artwork:
        return self._squares.paper([*self._squares.lines(), *self._squares.digits(self.givens)])
