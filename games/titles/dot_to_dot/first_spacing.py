"""The first version's dots along an outline, and their numbers. Its codes depend on both."""

from collections.abc import Sequence
from itertools import combinations
from math import dist

from games.drawing import paths
from games.drawing.paths import Point

NEAREST = 1
"""From one dot to another. A picture is ten of these across."""

TYPE = 0.42

_GENTLE = 0.55
"""The cosine of the sharpest bend that is taken for part of a curve."""


def with_more(corners: Sequence[Point], count: int) -> list[Point]:
    """Halves the longest gaps, for as long as there is room. A gap on a curve bulges to suit it."""
    dots = list(corners)
    while len(dots) < count:
        for at in sorted(range(len(dots)), key=lambda at: -dist(dots[at - 1], dots[at])):
            new = _between(dots[at - 2], dots[at - 1], dots[at], dots[(at + 1) % len(dots)])
            if all(dist(new, dot) >= NEAREST for dot in dots):
                dots.insert(at, new)
                break
        else:
            break
    return dots


def _between(before: Point, one: Point, other: Point, after: Point) -> Point:
    start, end = complex(*one), complex(*other)
    bends = ((end - start) / (start - complex(*before)), (complex(*after) - end) / (end - start))
    turns = [bend / abs(bend) for bend in bends]
    is_a_curve = all(_GENTLE < turn.real < 0.999 for turn in turns)
    bulge = sum(turn.imag for turn in turns) / 16 * is_a_curve
    middle = (start + end) / 2 - 1j * bulge * (end - start)
    return round(middle.real, 2), round(middle.imag, 2)


def label_places(dots: Sequence[Point], labels: Sequence[str], ink: Sequence[Point]) -> list[Point]:
    """Each is as far as it can be from other dots and numbers, the line to come, and the `ink`."""
    placed: list[Point] = []
    for at, (dot, label) in enumerate(zip(dots, labels, strict=True)):
        half = 0.3 * TYPE * len(label)
        ways = (paths.around((0, 0), 1, turn / 12) for turn in range(12))
        choices = [(dot[0] + x * (half + 0.2), dot[1] + y * 0.38) for x, y in ways]
        line = [
            (
                dot[0] + (x - dot[0]) * 0.5 / dist(dot, (x, y)),
                dot[1] + (y - dot[1]) * 0.5 / dist(dot, (x, y)),
            )
            for x, y in (dots[at - 1], dots[(at + 1) % len(dots)])
        ]
        firm = [one for one in (*dots, *placed) if 0 < dist(one, dot) < 2.5]
        soft = [*line, *(one for one in ink if dist(one, dot) < 1.5)]
        rooms = [
            min([*(dist(one, choice) - 0.3 for one in firm), *(dist(one, choice) for one in soft)])
            for choice in choices
        ]
        placed.append(choices[max(range(len(choices)), key=lambda n: round(rooms[n], 3))])
    return placed


def is_crowded(dots: Sequence[Point], labels: Sequence[str], placed: Sequence[Point]) -> bool:
    """Whether a number touches another, or could be taken for another dot's."""
    numbers = list(zip(labels, placed, strict=True))
    return any(
        abs(x - other_x) <= 0.33 * TYPE * len(label + other) and abs(y - other_y) <= 0.85 * TYPE
        for (label, (x, y)), (other, (other_x, other_y)) in combinations(numbers, 2)
    ) or any(
        dist(at, other) <= dist(at, dot) + 0.02
        for dot, at in zip(dots, placed, strict=True)
        for other in dots
        if other != dot
    )
