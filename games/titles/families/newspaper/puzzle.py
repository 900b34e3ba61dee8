"""What puzzles in a newspaper's grid share: the squares, and how they are drawn."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.drawing import paths
from games.drawing.picture import Label, Path, Role, Shape
from games.engines.protocol import Grade
from games.puzzles.engine import GRADES
from games.puzzles.puzzle import PEN, Artwork, BadPuzzle, Place
from games.puzzles.reading import LARGEST_CROSSWORD
from games.puzzles.squares import EDGE
from games.rules import BadOptions, Options
from games.rules.options import Number
from games.rules.wording import listed
from games.titles.families.lettered.puzzle import Lettered
from games.titles.families.newspaper.pattern import BLOCK, pattern_of

SIZES = (5, 9, 11, 13)
SIZE = Number("size", "Squares along a side", 13, min(SIZES), max(SIZES))

_NUMBER_SIZE, _LETTER_SIZE = 0.37, 0.62


class Gridded(Lettered):
    options = (SIZE,)

    corners: Mapping[int, int]
    """The number in the corner of each place that has one."""

    def __init__(self, data: Mapping[str, Any], rows: Sequence[str]) -> None:
        super().__init__(data)
        if max(len(rows), len(rows[0])) > LARGEST_CROSSWORD:
            raise BadPuzzle(f"A side of the grid can have up to {LARGEST_CROSSWORD} squares.")
        self.pattern = pattern = pattern_of(tuple(rows))
        if not pattern.slots:
            raise BadPuzzle("That grid has no room for a word.")
        if len({place for slot in pattern.slots for place in slot.places}) < len(pattern.cells):
            raise BadPuzzle("That grid has a white square that is in no word.")

    @classmethod
    def grades(cls, options: Options) -> Sequence[Grade]:
        if SIZE.of(options) not in SIZES:
            raise BadOptions(f"The size must be {listed(SIZES, 'or')}.")
        return GRADES

    def solution(self, answer: Sequence[int]) -> list[str]:
        return self.pattern.written([self.words[value] for value in answer], BLOCK)

    def drawn_words(self, answer: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.letters_in(run, answer) for run in self.runs)

    def within(self, place: int) -> str:
        """For a screen reader."""
        runs = (run for run in self.runs if place in run.places)
        return listed(f"letter {run.places.index(place) + 1} of {run.label}" for run in runs)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        return [Label(self.words[value], _below_the_number(place), _LETTER_SIZE, seat=PEN)]

    def paper(self) -> Artwork:
        numbers = [
            Label(str(number), (box.x + 0.05, box.y + 0.23), _NUMBER_SIZE, "start", strong=True)
            for place, number in self.corners.items()
            for box in [self.places[place].box]
        ]
        # A grid too big for 16-point numbers in its corners lets them take more of a square.
        squares = self.pattern.squares
        return self._paper(numbers, max(0.47, squares.width / 32, squares.height / 37))

    def key_paper(self) -> Artwork:
        return self._paper([], 0.8)

    def marks(self) -> Sequence[Shape]:
        """Whatever else is printed in the squares."""
        return ()

    def _paper(self, numbers: Sequence[Shape], text_room: float) -> Artwork:
        squares = self.pattern.squares
        blocks = "".join(paths.rectangle(squares.box(cell)) for cell in self.pattern.blocks)
        given = (
            Label(self.words[value], _below_the_number(place), _LETTER_SIZE, strong=True)
            for place, value in zip(self.places, self.givens, strict=True)
            if value is not None
        )
        shapes = (*squares.lines(), Path(Role.BLOCKED, blocks), *self.marks(), *numbers, *given)
        return Artwork(squares.width + 2 * EDGE, squares.height + 2 * EDGE, shapes, text_room)


def _below_the_number(place: Place) -> tuple[float, float]:
    return place.box.x + 0.58, place.box.y + 0.67
