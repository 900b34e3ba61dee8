"""Each digit once in a row and column. A cage's digits make its total by its sign."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from games.drawing.picture import Label, Shape
from games.engines.protocol import Grade
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic
from games.puzzles.latin_puzzle import LatinPuzzle
from games.puzzles.puzzle import PEN, Artwork, BadPuzzle, Entries, Fault, Place
from games.puzzles.squares import grid
from games.rules import Options
from games.rules.options import Number, Switch
from games.rules.wording import listed
from games.titles.calcudoku import deductions, making
from games.titles.calcudoku.cages import FOR_TWO, SHOWN, Cage, total_of

SIZE = Number("size", "Squares along a side", 6, 4, 6)
SIGNS = {
    "+": Switch("plus", "Adding", default=True),
    "-": Switch("minus", "Taking away", default=True),
    "*": Switch("times", "Multiplying", default=True),
    "/": Switch("divide", "Dividing", default=True),
}

_LARGEST_CAGE = 6


class Calcudoku(LatinPuzzle):
    sizes = {4: GRADES[:2], 5: GRADES, 6: GRADES}
    options = (SIZE, *SIGNS.values())
    deductions = deductions.DEDUCTIONS

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ".123456789", 9, square=True)
        self.lay_out(grid(len(rows), len(rows)), rows)
        self._caged: dict[int, Cage] = {}
        self._cages = [self._cage(one) for one in reading.part(data, "cages", list, "a list")]
        self.places = self.squares.places(self._about)

    def _cage(self, data: Any) -> Cage:
        cells = reading.cells(reading.part(data, "cells", list, "a list"), "cells", self.squares)
        sign = reading.one_of(reading.part(data, "sign", str, "a sign"), "sign", tuple(SHOWN))
        total = reading.number(reading.part(data, "total", int, "a number"), "total", 0, 10**6)
        names = self.squares.names
        if sign in FOR_TWO and len(cells) != 2:
            raise BadPuzzle(f"The cage at {names[cells[0]]} has “{sign}”, which needs two squares.")
        if len(cells) > _LARGEST_CAGE:
            raise BadPuzzle(f"The cage at {names[cells[0]]} has over {_LARGEST_CAGE} squares.")
        if sign == "/" and not total:
            raise BadPuzzle(f"The cage at {names[cells[0]]} divides, so its total cannot be 0.")
        if twice := [cell for cell in cells if cell in self._caged]:
            raise BadPuzzle(f"{names[twice[0]]} is in two cages.")
        cage = Cage(tuple(sorted(cells)), sign, total)
        self._caged.update(dict.fromkeys(cells, cage))
        return cage

    def _about(self, cell: int) -> str:
        if not (cage := self._caged.get(cell)):
            return ""
        others = listed(self.squares.names[one] for one in cage.cells if one != cell)
        return f"cage {cage.clue} {f'with {others}' if others else 'on its own'}"

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        size = SIZE.of(options)
        signs = "".join(sign for sign, switch in SIGNS.items() if switch.of(options))
        signs = signs if signs.strip(FOR_TWO) else "+" + signs
        if not (cages := making.cages(size, signs, grade, dice)):
            return None
        names = grid(size, size).names
        written = [{**one._asdict(), "cells": [names[cell] for cell in one.cells]} for one in cages]
        return cls({"rows": ["." * size] * size, "cages": written})

    def build(self) -> Logic:
        return deductions.logic(self.squares.width, self._cages)

    def faults(self, entries: Entries) -> Iterator[Fault]:
        yield from super().faults(entries)
        for cage in self._cages:
            digits = [entries[cell] or 0 for cell in cage.cells]
            if all(digits) and total_of(cage.sign, digits) != cage.total:
                at = self.squares.names[cage.cells[0]]
                yield Fault(cage.cells, f"The cage at {at} does not make {cage.clue}.")

    def paper(self) -> Artwork:
        corners = ((cage.clue, self.squares.box(cage.cells[0])) for cage in self._cages)
        clues = (
            Label(clue, (box.x + 0.08, box.y + 0.2), 0.27, "start", strong=True)
            for clue, box in corners
        )
        return self.squares.paper((*self.key_paper().shapes, *clues), 0.33)

    def key_paper(self) -> Artwork:
        squares = self.squares
        lines = squares.lines([self._caged.get(cell) for cell in range(len(squares))])
        return squares.paper((*lines, *squares.digits(self.givens)), 0.7)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        x, y = place.box.centre
        return [Label(str(value), (x, y + 0.1), 0.58, seat=PEN)]
