"""A numbered scramble over its row of squares, for the screen and for paper."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Path, Picture, Role, Shape

HEIGHT = 1.8
TEXT_ROOM = 0.65

_INDENT = 1.15
_PITCH = 0.72


class Scramble(NamedTuple):
    number: int
    mixed: str

    given: str
    """With a full stop for each empty square."""

    lengths: str
    clue: str

    @property
    def width(self) -> float:
        return max(len(self.mixed), _INDENT + _PITCH * len(self.mixed))

    @property
    def is_one_word(self) -> bool:
        return self.lengths.isdigit()

    @property
    def spelt_out(self) -> str:
        """So that a screen reader does not try to say it."""
        return " ".join(self.mixed) + ("" if self.is_one_word else f" ({self.lengths})")

    def boxes(self, corner: Point) -> list[Box]:
        x, y = corner
        return [Box(x + at, y + HEIGHT - 1, 1, 1) for at in range(len(self.mixed))]


def shapes(placed: Sequence[tuple[Scramble, Point]]) -> tuple[Shape, ...]:
    squares = "".join(paths.rectangle(box) for one, corner in placed for box in one.boxes(corner))
    frames = "".join(paths.rectangle(box) for pair in placed for box in _frames(*pair))
    labels = (label for pair in placed for label in _labels(*pair))
    return Path(Role.GROUND, squares), Path(Role.GRID, squares), Path(Role.FRAME, frames), *labels


def cover() -> Picture:
    """A whole puzzle would be too small to read on a card."""
    solved, begun = Scramble(1, "RDOW", "WORD", "4", ""), Scramble(2, "AYLP", "P...", "4", "")
    drawn = shapes([(solved, (0.15, 0.1)), (begun, (0.15, 2.3))])
    return Picture(4.4, 4.3, drawn, "R D O W has been put in order, as WORD. A Y L P is next.")


def _frames(scramble: Scramble, corner: Point) -> Iterator[Box]:
    """One for each word of a phrase."""
    lengths = [int(length) for length in re.findall(r"\d+", scramble.lengths)]
    first = scramble.boxes(corner)[0]
    for length, end in zip(lengths, accumulate(lengths), strict=True):
        yield first._replace(x=first.x + end - length, width=length)


def _labels(scramble: Scramble, corner: Point) -> Iterator[Label]:
    x, y = corner
    yield Label(f"{scramble.number}.", (x, y + 0.38), 0.46, "start")
    for at, letter in enumerate(scramble.mixed):
        yield Label(letter, (x + _INDENT + _PITCH * (at + 0.3), y + 0.36), 0.62, strong=True)
    for letter, box in zip(scramble.given, scramble.boxes(corner), strict=True):
        if letter != ".":
            yield Label(letter, box.centre, 0.62, strong=True)
