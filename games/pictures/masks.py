"""A picture as squares: for a maze, for a nonogram, and for telling shadows apart."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise, product

from games.drawing import curves
from games.drawing.art import GRID
from games.drawing.paths import Point
from games.pictures import files
from games.pictures.library import Use

Rows = tuple[str, ...]
"""From the top, with "#" for a filled square and "." for an empty one."""

_Square = tuple[int, int]
_Polygons = Iterable[Sequence[Point]]

_SHADOW_SIDE = 24
_SAMPLES = (1 / 6, 1 / 2, 5 / 6)

TOO_ALIKE = 0.7
"""Shadows with this `likeness` or more should not be offered together."""


def nonogram(key: str, size: int) -> Rows:
    """Its clues have one answer, which can be found a line at a time."""
    return tuple(files.read(key, Use(f"nonogram-{size}"))["nonograms"][str(size)])


@lru_cache(maxsize=64)
def maze_mask(key: str, across: int) -> Rows:
    """One piece, in a square of this side that lies over the picture's own."""
    waiting = _covered(files.read(key, Use.MAZE)["outline"], across)
    pieces = []
    while waiting:
        piece = [min(waiting)]
        waiting.remove(piece[0])
        for row, column in piece:
            beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            piece += beside & waiting
            waiting -= beside
        pieces.append(set(piece))
    body = max(pieces, key=len)
    return tuple(
        "".join("#" if (row, column) in body else "." for column in range(across))
        for row in range(across)
    )


@lru_cache(maxsize=1024)
def shadow_bits(key: str) -> int:
    """A bit for each square of a grid of 24 by 24 that its shadow covers."""
    squares = _covered(files.read(key)["outline"], _SHADOW_SIDE)
    return sum(1 << (row * _SHADOW_SIDE + column) for row, column in squares)


def likeness(key: str, other: str) -> float:
    """How much of two shadows is common to both, from 0 to 1."""
    one, two = shadow_bits(key), shadow_bits(other)
    return (one & two).bit_count() / (one | two).bit_count()


def is_inside(point: Point, polygons: _Polygons) -> bool:
    x, y = point
    return bisect(crossings(polygons, y), x) % 2 == 1


def _covered(outline: str, across: int) -> set[_Square]:
    polygons, side = curves.polygons(outline), GRID / across
    squares = set()
    for row in range(across):
        levels = [crossings(polygons, (row + down) * side) for down in _SAMPLES]
        for column in range(across):
            samples = product(levels, _SAMPLES)
            if sum(bisect(level, (column + step) * side) % 2 for level, step in samples) > 4:
                squares.add((row, column))
    return squares


def crossings(polygons: _Polygons, level: float) -> list[float]:
    return sorted(
        x + (to_x - x) * (level - y) / (to_y - y)
        for polygon in polygons
        for (x, y), (to_x, to_y) in pairwise((*polygon, polygon[0]))
        if (y < level) != (to_y < level)
    )
