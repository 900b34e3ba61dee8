"""Each digit once in every row, column and box."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from games.drawing.picture import Icon, Shape
from games.engines.protocol import Grade
from games.pictures import shapes
from games.pictures.casting import THEME
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic
from games.puzzles.latin_puzzle import LatinPuzzle
from games.puzzles.puzzle import Artwork, BadPuzzle, Place, cast_in
from games.rules import Options
from games.rules.chance import Chance
from games.rules.options import Number, Switch
from games.titles.families.objects.things import THINGS
from games.titles.sudoku import copied, making, pictures
from games.titles.sudoku.board import BOXES, board_of
from games.titles.sudoku.deductions import DEDUCTIONS

SIZE = Number("size", "Squares along a side", 9, 4, 9)
PICTURES = Switch("pictures", "Pictures in place of digits")

_FIRST_PICTURES = ("sun", "fish", "house", "star", "apple", "heart", "car", "tree", "umbrella")
_DRAWINGS = {thing.name: thing.drawing for thing in THINGS}


class Sudoku(LatinPuzzle):
    sizes = {4: GRADES[:1], 6: GRADES[:2], 9: GRADES}
    options = (SIZE, PICTURES, THEME)
    deductions = DEDUCTIONS
    typing_advice = "A row a line, or all on one. Type a dot or a 0 for an empty square."

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ".0123456789", 9, square=True)
        if len(rows) not in BOXES:
            raise BadPuzzle(f"A sudoku has 4, 6 or 9 rows, and this has {len(rows)}.")
        self._keys: list[str] = []
        names: tuple[str, ...] = _FIRST_PICTURES if data.get("pictures") is True else ()
        if isinstance(data.get("pictures"), list):
            self._keys = data["pictures"]
            names = tuple(reading.picture(key).name for key in self._keys)
            if not len(names) == len(set(names)) == len(rows):
                raise BadPuzzle(f"“pictures” must have {len(rows)} different ones.")
        self._pictures = self.is_for_a_child = bool(names)
        self._board = board_of(len(rows), names)
        self.places, self.values = self._board.squares.places(), self._board.values
        self.squares, self.houses = self._board.squares, self._board.houses
        self.givens = [digit or None for digit in reading.digits(rows, len(rows))]

    @classmethod
    def typed(cls, text: str) -> Self:
        return cls({"rows": copied.read_rows(text)})

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        return pictures.cast(options, chance, SIZE.of(options)) if PICTURES.of(options) else ()

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        rows = making.puzzle(size := SIZE.of(options), grade, dice)
        if not PICTURES.of(options):
            return cls({"rows": rows})
        # On paper, nobody could know a picture that is not among the givens.
        shows_all = len(set("".join(rows)) - {"."}) == size
        return cls({"rows": rows, "pictures": cast_in(options)}) if shows_all else None

    @cached_property
    def has_labels(self) -> bool:
        """Only the smallest with pictures is sure to need no hint that names several squares."""
        return not self._pictures or self.squares.width > min(BOXES)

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
        if self._keys:
            return [shapes.art(self._keys[value - 1], place.box.inset(0.1))]
        if self._pictures:
            return [Icon(_DRAWINGS[_FIRST_PICTURES[value - 1]], place.box.inset(0.14))]
        return super().ink(value, place)


class FirstSudoku(Sudoku):
    """As the codes on sheets of the first version deal it, always with the same pictures."""

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        return ()

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self:
        rows = making.puzzle(SIZE.of(options), grade, dice)
        return cls({"rows": rows, **({"pictures": True} if PICTURES.of(options) else {})})
