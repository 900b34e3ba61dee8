"""Two columns of cards, with a dot beside each to join."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from games.drawing import paths
from games.drawing.art import Style
from games.drawing.paths import Box, Point
from games.drawing.picture import Path, Picture, Role, Shape
from games.titles.match_up.making import HALVES, LETTERS, SHADOWS, SUMS, WORDS
from games.titles.match_up.pairs import Drawn, Figures, Thing, Written

LEFT, RIGHT = 0, 1

_EDGE, _BETWEEN, _TO_THE_DOT, _PADDING = 0.06, 0.16, 0.28, 0.1


@dataclass(frozen=True)
class Columns:
    width: float
    height: float
    rows: int

    cards: tuple[float, float]
    """The widths of the left and the right."""

    @classmethod
    def on_paper(cls, join: str, rows: int) -> "Columns":
        cards = {SUMS: (3.9, 2.2), WORDS: (2.6, 3.8)}.get(join, (2.8, 2.8))
        return cls(10, 10.4, rows, cards)

    @classmethod
    def on_screen(cls, join: str, rows: int) -> "Columns":
        cards = {SUMS: (3.9, 1.7), WORDS: (2, 3.5)}.get(join, (2.5, 2.5))
        return cls(8, min(10.4, 2.5 * rows), rows, cards)

    def card(self, side: int, row: int) -> Box:
        pitch, width = self.height / self.rows, self.cards[side]
        x = self.width - _EDGE - width if side else _EDGE
        return Box(x, row * pitch + _BETWEEN / 2, width, pitch - _BETWEEN)

    def inside(self, side: int, row: int) -> Box:
        x, y, width, height = self.card(side, row).inset(_PADDING)
        return Box(x + _PADDING, y, width - 2 * _PADDING, height)

    def dot(self, side: int, row: int) -> Point:
        card = self.card(side, row)
        return card.x - _TO_THE_DOT if side else card.x + card.width + _TO_THE_DOT, card.centre[1]

    def target(self, side: int, row: int) -> Box:
        """A card and its dot, for a finger."""
        pitch, width = self.height / self.rows, self.cards[side] + 2 * _TO_THE_DOT
        return Box(self.width - width if side else 0, row * pitch, width, pitch)

    def line(self, left_row: int, right_row: int) -> str:
        return paths.line(self.dot(LEFT, left_row), self.dot(RIGHT, right_row))

    def outline(self, side: int, row: int) -> str:
        return paths.rounded(self.card(side, row), 0.24)

    def drawn(self, things: Sequence[Sequence[Thing]], marks: Iterable[Shape] = ()) -> list[Shape]:
        """`things` are the left column and the right. `marks` lie under them and the dots."""
        places = [(side, row) for side in (LEFT, RIGHT) for row in range(self.rows)]
        cards = "".join(self.outline(*place) for place in places)
        return [
            Path(Role.GROUND, cards),
            Path(Role.GRID, cards),
            *marks,
            Path(Role.INK, "".join(paths.circle(self.dot(*place), 0.12) for place in places)),
            *(things[side][row].shape(self.inside(side, row)) for side, row in places),
        ]


def cover() -> Picture:
    """A whole puzzle would be too small to make out on a card."""
    columns, keys = Columns(7, 4.4, 2, (2.2, 2.2)), ("rabbit", "duck")
    left = [Drawn(key, key) for key in keys]
    right = [Drawn(key, key, Style.SHADOW) for key in reversed(keys)]
    lines = [Path(Role.PEN, columns.line(row, 1 - row), colour=row + 1) for row in (0, 1)]
    shapes = tuple(columns.drawn((left, right), lines))
    return Picture(7, 4.4, shapes, "A rabbit and a duck, each joined to its shadow.")


def how_to_join(join: str) -> Picture:
    star = Drawn("star", "a star")
    examples: dict[str, tuple[Thing, Thing]] = {
        SHADOWS: (star, Drawn("star", "its shadow", Style.SHADOW)),
        HALVES: (
            Drawn("star", "half a star", half="left"),
            Drawn("star", "the rest", half="right"),
        ),
        LETTERS: (star, Written("s", "the letter s", 2)),
        WORDS: (star, Written("star", "the word star", 4.6)),
        SUMS: (Figures("1 + 1", 4), Figures("2", 1)),
    }
    left, right = examples[join]
    start, end = (2.5, 1.3), (4.9, 0.7)
    shapes = (
        Path(Role.PEN, paths.line(start, end)),
        Path(Role.INK, paths.circle(start, 0.17) + paths.circle(end, 0.17)),
        left.shape(Box(0.1, 0.1, 2, 1.9)),
        right.shape(Box(5.3, 0, 2, 1.7)),
    )
    return Picture(7.4, 2, shapes, f"A line joins {left.said} to {right.said}.")
