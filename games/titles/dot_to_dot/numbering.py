"""Where each dot's number goes: clear of the others, and plainly nearer to its own dot."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, dist, hypot
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box, Point

_WAYS = [paths.around((0, 0), 1, turn / 16) for turn in range(16)]
_FIGURE_WIDTH, _FIGURE_HEIGHT = 0.62, 0.74
"""As shares of the type's size."""

_PLAINLY = 1.4
"""Any other dot is this many times as far from a number as its own dot is."""

_CLASH = 100
_ROUNDS = 20
_SHRINKING = (1, 0.93, 0.85, 0.78, 0.72)
_GRAIN = 0.1


class Numbering(NamedTuple):
    places: Sequence[Point]
    size: float

    room: float
    """See `Picture.text_room`."""

    on_ink: Sequence[Box] = ()
    """Where a number has nowhere to go but over a line, which must be cleared behind it."""


class _Choice(NamedTuple):
    cost: float
    at: Point
    is_on_ink: bool


def placed(
    dots: Sequence[Point], figures: int, size: float, ink: Iterable[Sequence[Point]], side: float
) -> Numbering:
    """`figures` is the length of a number, `ink` the lines drawn, and `side` the paper's."""
    inked, to_come = _grains(ink), _grains([[*dots, dots[0]]])
    for share in _SHRINKING:
        found, is_clear = _tried(dots, figures, share * size, inked, to_come, side)
        if is_clear:
            break
    return found


def _tried(
    dots: Sequence[Point],
    figures: int,
    size: float,
    inked: set[tuple[int, int]],
    to_come: set[tuple[int, int]],
    side: float,
) -> tuple[Numbering, bool]:
    """With whether every number is clear."""
    half = max(figures, 1.4) * _FIGURE_WIDTH * size / 2, _FIGURE_HEIGHT * size / 2
    reach = 4 * half[0] + 2 * size
    near = [
        [other for other, there in enumerate(dots) if other != at and dist(dot, there) < reach]
        for at, dot in enumerate(dots)
    ]
    choices = [
        sorted(_choices(dot, [dots[n] for n in others], half, inked, to_come, side))
        for dot, others in zip(dots, near, strict=True)
    ]
    chosen = [some[0] for some in choices]
    apart = 2 * half[0] + 0.4 * size, 2 * half[1] + 0.22 * size
    # A pair that goes on touching costs more each round, until one of them gives way.
    stubborn: dict[tuple[int, int], int] = {}

    def touched(at: int, choice: _Choice) -> list[tuple[int, int]]:
        x, y = choice.at
        return [
            (min(at, n), max(at, n))
            for n in near[at]
            if abs(chosen[n].at[0] - x) < apart[0] and abs(chosen[n].at[1] - y) < apart[1]
        ]

    def cost(at: int, choice: _Choice) -> float:
        return choice.cost + sum(stubborn.get(pair, 1) * 8 for pair in touched(at, choice))

    for _ in range(_ROUNDS):
        if not (crowded := [at for at, one in enumerate(chosen) if touched(at, one)]):
            break
        for at in crowded:
            chosen[at] = min((cost(at, one), one) for one in choices[at])[1]
            for pair in touched(at, chosen[at]):
                stubborn[pair] = stubborn.get(pair, 1) + 1
    on_ink = [
        Box(one.at[0] - half[0], one.at[1] - half[1], 2 * half[0], 2 * half[1]).inset(-0.03)
        for one in chosen
        if one.is_on_ink
    ]
    is_clear = not any(one.cost >= _CLASH or touched(at, one) for at, one in enumerate(chosen))
    return Numbering([one.at for one in chosen], size, size, on_ink), is_clear


def _choices(
    dot: Point,
    others: Sequence[Point],
    half: Point,
    inked: set[tuple[int, int]],
    to_come: set[tuple[int, int]],
    side: float,
) -> Iterable[_Choice]:
    gap = 0.07 + 0.4 * half[1]
    for across, down in _WAYS:
        stretch = min(1.45, 1 / max(abs(across), abs(down)))
        x = dot[0] + across * (stretch * half[0] + gap)
        y = dot[1] + down * (stretch * half[1] + gap)
        nearest = min(
            (hypot(max(0, abs(a - x) - half[0]), max(0, abs(b - y) - half[1])) for a, b in others),
            default=side,
        )
        is_off = not (half[0] <= x <= side - half[0] and half[1] <= y <= side - half[1])
        is_astray = any(dist((x, y), other) <= dist((x, y), dot) for other in others)
        if is_off or is_astray or nearest < _PLAINLY * gap:
            yield _Choice(_CLASH * (1 + side - nearest), (x, y), False)
            continue
        columns = range(round((x - half[0]) / _GRAIN), round((x + half[0]) / _GRAIN) + 1)
        rows = range(round((y - half[1]) / _GRAIN), round((y + half[1]) / _GRAIN) + 1)
        under = {(column, row) for column in columns for row in rows}
        is_on_ink = not under.isdisjoint(inked)
        cost = 8 * gap / nearest + 4 * is_on_ink + min(3, len(under & to_come))
        yield _Choice(cost, (x, y), is_on_ink)


def _grains(lines: Iterable[Sequence[Point]]) -> set[tuple[int, int]]:
    """The small squares that these lines go through."""
    found = set()
    for line in lines:
        for (x, y), (to_x, to_y) in pairwise(line):
            steps = ceil(hypot(to_x - x, to_y - y) / _GRAIN) or 1
            for step in range(steps + 1):
                at = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
                found.add((round(at[0] / _GRAIN), round(at[1] / _GRAIN)))
    return found
