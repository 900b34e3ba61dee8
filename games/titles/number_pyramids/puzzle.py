"""Each brick is the sum of the two below it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import comb
from typing import Any, Self

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Role, Shape
from games.engines.protocol import Grade
from games.puzzles import latin, reading
from games.puzzles.deduced import Deduced
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic, Masks, between
from games.puzzles.puzzle import Artwork, BadPuzzle, Entries, Fault, Place
from games.puzzles.squares import EDGE
from games.rules import BadOptions, Options
from games.rules.grid import Cell
from games.rules.options import Number
from games.rules.wording import listed
from games.titles.number_pyramids import deductions
from games.titles.number_pyramids.deductions import trios

SIZE = Number("size", "Rows of bricks", 4, 3, 5)
HIGHEST = Number("highest", "Numbers up to", 50, 10, 999)

_WIDTH = 1.5
_TALLEST = 8

_values = lru_cache(maxsize=16)(latin.digit_values)


class NumberPyramid(Deduced):
    sizes = {3: GRADES, 4: GRADES, 5: GRADES}
    options = (SIZE, HIGHEST)
    deductions = deductions.DEDUCTIONS
    entered_by = "number"

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        highest = reading.part(data, "highest", int, "a number")
        self.values = _values(reading.number(highest, "highest", 2, HIGHEST.highest))
        rows = reading.part(data, "rows", list, "a list of lists")
        lengths = [len(row) if isinstance(row, list) else 0 for row in rows]
        if not 2 <= len(rows) <= _TALLEST or lengths != list(range(1, len(rows) + 1)):
            raise BadPuzzle(
                f"“rows” needs 2 to {_TALLEST} lists, of one brick, then two, and so on. An empty "
                "brick is null."
            )
        self._height, bricks = len(rows), [brick for row in rows for brick in row]
        self.givens = [None if n is None else reading.number(n, "rows", 1, highest) for n in bricks]
        self.places = [self._place(row, at) for row in range(len(rows)) for at in range(row + 1)]

    def _place(self, row: int, at: int) -> Place:
        level = self._height - 1 - row
        box = Box(EDGE + (at + level / 2) * _WIDTH, EDGE + row, _WIDTH, 1)
        about = f"on {Cell(at, level - 1)} and {Cell(at + 1, level - 1)}" if level else ""
        return Place(str(Cell(at, level)), box, about)

    @classmethod
    def grades(cls, options: Options) -> Sequence[Grade]:
        if HIGHEST.of(options) < (least := 2 ** SIZE.of(options)):
            raise BadOptions(
                f"{SIZE.of(options)} rows of bricks need numbers up to {least} or more."
            )
        return super().grades(options)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        height, highest = SIZE.of(options), HIGHEST.of(options)
        # A bottom brick counts towards the top once for each way up from it.
        weights = [comb(height - 1, at) for at in range(height)]
        row = [1 + dice.below(max(2, 2 * highest // (height * weight))) for weight in weights]
        rows = [row]
        while rows[0][1:]:
            rows.insert(0, [left + right for left, right in pairwise(rows[0])])
        if not highest // 2 < rows[0][0] <= highest:
            return None
        bricks = [(y, x) for y in range(height) for x in range(y + 1)]
        shown = bricks[-height:] if grade is Grade.EASY else dice.shuffled(bricks)[:height]
        given = [
            [n if (y, x) in shown else None for x, n in enumerate(one)]
            for y, one in enumerate(rows)
        ]
        return cls({"rows": given, "highest": highest})

    def build(self) -> Logic:
        return deductions.logic(self._height, self.givens)

    def statement(self, news: Mapping[int, int]) -> str:
        """Its bricks have no labels to call them by."""
        return f"The empty brick is {listed(news.values())}."

    def start(self) -> Masks:
        return [between(1, len(self.values)) if one is None else 1 << one for one in self.givens]

    def faults(self, entries: Entries) -> Iterator[Fault]:
        for trio in trios(self._height):
            top, left, right = (entries[brick] for brick in trio)
            if top and left and right and top != left + right:
                yield Fault(trio, f"{left} and {right} do not make {top}.")

    def solution(self, answer: Sequence[int]) -> list[str]:
        starts = [row * (row + 1) // 2 for row in range(self._height + 1)]
        return [" ".join(map(str, answer[start:end])) for start, end in pairwise(starts)]

    def paper(self) -> Artwork:
        given = [one for one in zip(self.places, self.givens, strict=True) if one[1]]
        bricks = "".join(paths.rectangle(place.box) for place in self.places)
        shapes: tuple[Shape, ...] = (
            Path(Role.GROUND, bricks),
            Path(Role.SHADED, "".join(paths.rectangle(place.box) for place, _ in given)),
            Path(Role.FRAME, bricks),
            *(Label(str(number), place.box.centre, 0.62, strong=True) for place, number in given),
        )
        return Artwork(self._height * _WIDTH + 2 * EDGE, self._height + 2 * EDGE, shapes, 0.7)
