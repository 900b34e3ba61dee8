"""So many stars in every row, column and region. Stars never touch."""

from collections.abc import Iterator, Mapping, Sequence
from string import ascii_letters
from typing import Any, Self

from games.drawing import paths
from games.drawing.picture import Label, Path, Role, Shape
from games.engines.protocol import Grade
from games.puzzles import counting, reading
from games.puzzles.deduced import Deduced
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic
from games.puzzles.puzzle import PEN, Artwork, BadPuzzle, Entries, Fault, Place, Value
from games.puzzles.squares import crossed, grid
from games.rules import Options
from games.rules.options import Number
from games.rules.wording import counted
from games.titles.star_battle import deductions, making

SIZE = Number("size", "Squares along a side", 7, 5, 10)

_LARGEST = 14
_STARS = {5: 1, 7: 1, 10: 2}


class StarBattle(Deduced):
    sizes = {5: GRADES[:2], 7: GRADES, 10: GRADES}
    options = (SIZE,)
    deductions = deductions.DEDUCTIONS
    entered_by = "taps"
    blank = 0
    values = (Value(1, "STAR", "a star"), Value(0, "X", "crossed off"))

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ascii_letters, _LARGEST, square=True)
        self._count = reading.number(reading.part(data, "stars", int, "a number"), "stars", 1, 3)
        self._letters, self._squares = (
            "".join(rows),
            grid(len(rows), len(rows), top=_heading(len(rows))),
        )
        shapes: dict[str, list[int]] = {}
        for cell, letter in enumerate(self._letters):
            shapes.setdefault(letter, []).append(cell)
        if len(shapes) != len(rows):
            raise BadPuzzle(f"“rows” needs {len(rows)} regions, and has {len(shapes)}.")
        self._sky = deductions.sky(len(rows), self._count)
        self._regions = self._sky.regions(shapes.values())
        about = {cell: f"in {region.name}" for region in self._regions for cell in region.cells}
        self.places, self.givens = self._squares.places(about.__getitem__), [None] * len(about)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        size = SIZE.of(options)
        if not (owners := making.regions(size, _STARS[size], grade, dice)):
            return None
        # Lettered in reading order, since the order in which they were grown follows the stars.
        held = [owners[cell] for cell in range(size**2)]
        order = list(dict.fromkeys(held))
        letters = (ascii_letters[order.index(region)] for region in held)
        return cls({"rows": grid(size, size).written(letters), "stars": _STARS[size]})

    def build(self) -> Logic:
        return self._sky.logic(self._regions)

    def faults(self, entries: Entries) -> Iterator[Fault]:
        squares = self._squares
        touching = [squares.beside(cell, corners=True) for cell in range(len(squares))]
        yield from counting.clashes(entries, self._sky.stars._replace(rivals=touching), "touch")
        yield from counting.miscounts(
            entries, (*self._sky.rows, *self._sky.columns, *self._regions)
        )

    def solution(self, answer: Sequence[int]) -> list[str]:
        return self._squares.written(".*"[value] for value in answer)

    def paper(self) -> Artwork:
        squares, words = self._squares, f"{counted(self._count, 'star')} in each"
        label = Label(words, (squares.left, squares.top * 0.45), squares.top * 0.6, "start", True)
        return squares.paper((*squares.lines(self._letters), label), squares.top * 0.85)

    def key_paper(self) -> Artwork:
        return self._squares.without_margins(lambda bare: bare.lines(self._letters), None)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        if not value:
            return crossed(place)
        x, y = place.box.centre
        star = paths.star((x, y + 0.03), 0.36)
        return [Path(Role.SOLID, star, PEN), Path(Role.FINE_PEN, star, PEN)]


def _heading(size: int) -> float:
    """Room above the grid to say how many stars there are."""
    return 0.3 + size * 0.05
