"""A whole game from two dots, drawn move by move."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Path, Picture, Role, Shape

LINES_A_DOT = 3

_AREA = Box(0, 0, 7.6, 4.6)
_STEPS = 10
"""Straight pieces between one point of a curve and the next."""


class Move(NamedTuple):
    """A line, as points that it passes through on each side of its new dot."""

    before: tuple[Point, ...]
    dot: Point
    after: tuple[Point, ...]
    words: str

    @property
    def points(self) -> tuple[Point, ...]:
        return (*self.before, self.dot, *self.after)


LEFT, RIGHT = (0.8, 3.5), (5.0, 3.0)
_FIRST, _THIRD = (3.5, 3.6), (2.2, 0.7)

MOVES = (
    Move((LEFT, (2.0, 4.1)), _FIRST, (RIGHT,), "joins the two dots"),
    Move(
        (RIGHT, (5.0, 1.8), (5.8, 1.1)),
        (6.8, 1.8),
        ((6.9, 2.9), (6.1, 3.5), RIGHT),
        "loops from the right dot back to itself",
    ),
    Move(
        (LEFT, (0.4, 2.3), (0.9, 1.1)),
        _THIRD,
        ((3.4, 1.1), (3.8, 2.3), _FIRST),
        "joins the left dot to dot 1, making a ring",
    ),
    Move((LEFT,), (2.2, 2.5), (_THIRD,), "joins the left dot to dot 3, inside the ring"),
)


def lives(moves: Sequence[Move]) -> dict[Point, int]:
    """How many more lines each dot has room for."""
    ends = Counter(
        point for move in moves for point in (move.before[0], move.dot, move.dot, move.after[-1])
    )
    return {dot: LINES_A_DOT - ends[dot] for dot in (LEFT, RIGHT, *(move.dot for move in moves))}


def curve(points: Sequence[Point]) -> list[Point]:
    """A Catmull-Rom spline, which passes smoothly through every point."""
    padded = [complex(*point) for point in (points[0], *points, points[-1])]
    along = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for t in (step / _STEPS for step in range(_STEPS)):
            bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
            at = b + ((c - a) * t + bend) / 2
            along.append((at.real, at.imag))
    return [*along, points[-1]]


def picture(played: int = len(MOVES), counting: bool = False) -> Picture:
    """Each new dot has its move's number. If counting, every dot has its lives instead."""
    moves = MOVES[:played]
    numbers = lives(moves) if counting else {move.dot: n for n, move in enumerate(moves, 1)}
    discs = "".join(paths.circle(dot, 0.42) for dot in numbers)
    shapes: list[Shape] = [Path(Role.GROUND, paths.rectangle(_AREA))]
    for seat in (1, 2):
        lines = "".join(paths.line(*curve(move.points)) for move in moves[seat - 1 :: 2])
        shapes.append(Path(Role.PEN, lines, seat))
    shapes += [
        Path(Role.INK, paths.circle(LEFT, 0.24) + paths.circle(RIGHT, 0.24)),
        Path(Role.BADGE, discs),
        Path(Role.FRAME, discs),
        *(Label(str(number), dot, 0.55, strong=True) for dot, number in numbers.items()),
    ]
    told = " ".join(f"Move {number} {move.words}." for number, move in enumerate(moves, 1))
    description = f"A game from two dots. {told}"
    return Picture(_AREA.width, _AREA.height, tuple(shapes), description, text_room=0.8)
