"""A sudoku with cages. The digits of a cage all differ, and add to its total."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from games.drawing.picture import Shape
from games.engines.protocol import Grade
from games.puzzles import latin, reading
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic
from games.puzzles.latin_puzzle import LatinPuzzle
from games.puzzles.puzzle import Artwork, BadPuzzle, Entries, Fault, Place, Solved
from games.puzzles.squares import pieces
from games.rules import Options
from games.rules.options import Number
from games.rules.wording import listed, sentence
from games.titles.killer_sudoku import deductions, drawing, making, search
from games.titles.killer_sudoku.board import Cage, board_of

SIZE = Number("size", "Squares along a side", 9, 6, 9)

_LARGEST_TOTAL = 45


class KillerSudoku(LatinPuzzle):
    sizes = {6: GRADES, 9: GRADES}
    options = (SIZE,)
    deductions = deductions.DEDUCTIONS
    has_corner_clues = True

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ".0123456789", 9, square=True)
        if (size := len(rows)) not in self.sizes:
            raise BadPuzzle(f"A killer sudoku has 6 or 9 rows, and this has {size}.")
        self._board = board_of(size)
        self.squares, self.houses = self._board.squares, self._board.houses
        self.values = latin.digit_values(size)
        self.givens = [digit or None for digit in reading.digits(rows, size)]
        self._caged: dict[int, Cage] = {}
        self.cages = [self._cage(one) for one in reading.part(data, "cages", list, "a list")]
        self.places = self.squares.places(self._about)

    def _cage(self, data: Any) -> Cage:
        cells = reading.cells(reading.part(data, "cells", list, "a list"), "cells", self.squares)
        total = reading.part(data, "total", int, "a number")
        cage = Cage(tuple(sorted(cells)), reading.number(total, "total", 1, _LARGEST_TOTAL))
        names, size = self.squares.names, self.squares.width
        if len(cells) > size:
            raise BadPuzzle(
                sentence(f"{cage.called(names)} has over {size} squares, so a digit would repeat")
            )
        if len(pieces(cells, self.squares.beside)) > 1:
            raise BadPuzzle(f"The squares of {cage.called(names)} must be joined by their sides.")
        if twice := [cell for cell in cells if cell in self._caged]:
            raise BadPuzzle(f"{names[twice[0]]} is in two cages.")
        self._caged.update(dict.fromkeys(cells, cage))
        return cage

    def _about(self, cell: int) -> str:
        if not (cage := self._caged.get(cell)):
            return ""
        if others := listed(self.squares.names[one] for one in cage.cells if one != cell):
            return f"in a cage that adds to {cage.total} with {others}"
        return f"alone in a cage of {cage.total}"

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        size = SIZE.of(options)
        if not (cages := making.cages(size, grade, dice)):
            return None
        names = board_of(size).squares.names
        written = [
            {"cells": [names[cell] for cell in cage.cells], "total": cage.total} for cage in cages
        ]
        return cls({"rows": ["." * size] * size, "cages": written})

    def build(self) -> Logic:
        return deductions.logic(self.squares.width, self.cages)

    @cached_property
    def teaching(self) -> Logic:
        return deductions.teaching(self.squares.width, self.cages)

    def why_only(self, place: int, value: int, entries: Entries) -> str:
        houses = self._board.houses_of[place]
        seen = {entries[cell] for house in houses for cell in house.cells}
        cage = self._caged.get(place)
        caged = {digit for cell in (cage.cells if cage else ()) if (digit := entries[cell])}
        if not (barred := sorted(caged - seen)):
            return super().why_only(place, value, entries)
        return (
            f"A cage never repeats a digit, so {self.places[place].name} cannot be "
            f"{listed(barred, 'or')}. Of the other digits, all but one are already in its row, "
            "column or box."
        )

    def sharing(self, place: int) -> set[int]:
        cage = self._caged.get(place)
        return {*super().sharing(place), *(cage.cells if cage else ())} - {place}

    @property
    def no_repeats_in(self) -> str:  # type: ignore[override]
        return "row, column, box or cage"

    def solved(self) -> Solved:
        return self.deduced() or _Searched(self.data).solved()

    def faults(self, entries: Entries) -> Iterator[Fault]:
        yield from super().faults(entries)
        for cage in self.cages:
            name = cage.called(self.squares.names)
            digits = [digit for cell in cage.cells if (digit := entries[cell])]
            for digit in sorted({one for one in digits if digits.count(one) > 1}):
                cells = [cell for cell in cage.cells if entries[cell] == digit]
                yield Fault(cells, f"There is more than one {digit} in {name}.")
            if len(digits) == len(cage.cells) and sum(digits) != cage.total:
                yield Fault(cage.cells, f"The digits of {name} add to {sum(digits)}.")
            elif len(digits) < len(cage.cells) and sum(digits) >= cage.total:
                yield Fault(cage.cells, f"The digits of {name} add to {sum(digits)} already.")

    def paper(self) -> Artwork:
        shapes = (*self._lines(), *drawing.caged(self.squares, self.cages), *self._given_digits())
        return self.squares.paper(shapes, drawing.TOTAL_ROOM)

    def key_paper(self) -> Artwork:
        return self.squares.paper((*self._lines(), *self._given_digits()), 0.72)

    def _lines(self) -> list[Shape]:
        return self.squares.lines([box.name for box, _, _ in self._board.houses_of])

    def _given_digits(self) -> list[Shape]:
        given = zip(self.givens, self.places, strict=True)
        return [drawing.digit(value, place.box, is_given=True) for value, place in given if value]

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        return [drawing.digit(value, place.box)]


class _Searched(KillerSudoku):
    """The same puzzle, with checks that no person would use. So it has no grade."""

    def build(self) -> Logic:
        return search.logic(self.squares.width, self.cages)

    def solved(self) -> Solved:
        return LatinPuzzle.solved(self)._replace(grade=None)
