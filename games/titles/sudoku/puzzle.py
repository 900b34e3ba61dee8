"""Each digit once in every row, column and box."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from games.drawing.picture import Icon, Shape
from games.engines.protocol import Grade
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic
from games.puzzles.latin_puzzle import LatinPuzzle
from games.puzzles.puzzle import Artwork, BadPuzzle, Place
from games.rules import Options
from games.rules.options import Number, Switch
from games.titles.families.objects.things import THINGS
from games.titles.sudoku import copied, making
from games.titles.sudoku.board import BOXES, PICTURED, board_of
from games.titles.sudoku.deductions import DEDUCTIONS

SIZE = Number("size", "Squares along a side", 9, 4, 9)
PICTURES = Switch("pictures", "Pictures in place of digits")

_DRAWINGS = [next(thing.drawing for thing in THINGS if thing.name == name) for name in PICTURED]


class Sudoku(LatinPuzzle):
    sizes = {4: GRADES[:1], 6: GRADES[:2], 9: GRADES}
    options = (SIZE, PICTURES)
    deductions = DEDUCTIONS
    typing_advice = "A row a line, or all on one. Type a dot or a 0 for an empty square."

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ".0123456789", 9, square=True)
        if len(rows) not in BOXES:
            raise BadPuzzle(f"A sudoku has 4, 6 or 9 rows, and this has {len(rows)}.")
        self._pictures = data.get("pictures") is True
        self._board = board_of(len(rows), self._pictures)
        self.places, self.values = self._board.squares.places(), self._board.values
        self.squares, self.houses = self._board.squares, self._board.houses
        self.givens = [digit or None for digit in reading.digits(rows, len(rows))]

    @classmethod
    def typed(cls, text: str) -> Self:
        return cls({"rows": copied.read_rows(text)})

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self:
        rows = making.puzzle(SIZE.of(options), grade, dice)
        return cls({"rows": rows, **({"pictures": True} if PICTURES.of(options) else {})})

    def build(self) -> Logic:
        return self._board.logic

    def paper(self) -> Artwork:
        squares, boxes = self._board.squares, self._board.boxes
        lines = squares.lines(
            [next(b.name for b in boxes if cell in b.cells) for cell in range(len(squares))]
        )
        if not self._pictures:
            return squares.paper([*lines, *squares.digits(self.givens)])
        given = zip(self.givens, self.places, strict=True)
        return squares.paper(
            [*lines, *(one for value, place in given if value for one in self.ink(value, place))],
            None,
        )

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        if self._pictures:
            return [Icon(_DRAWINGS[value - 1], place.box.inset(0.14))]
        return super().ink(value, place)
