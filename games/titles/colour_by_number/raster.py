"""An area as the bits of one integer, to find whether it is in one piece, and where it has room."""

from collections.abc import Iterable, Sequence
from math import ceil

from games.drawing.paths import Point
from games.pictures.masks import crossings

SIDE = 10
"""Of the picture, in squares."""

_CELLS = 100
_STRIDE = _CELLS + 1
"""A spare bit after each row keeps a shift from reaching the next."""

CELL = SIDE / _CELLS

Rings = Sequence[Sequence[Point]]


def covered(rings: Rings) -> int:
    bits = 0
    heights = [y for ring in rings for _, y in ring]
    for row in range(max(0, int(min(heights) / CELL)), min(_CELLS, int(max(heights) / CELL) + 1)):
        edges = crossings(rings, (row + 0.5) * CELL)
        for left, right in zip(edges[::2], edges[1::2], strict=True):
            bits |= _run(left, right) << row * _STRIDE
    return bits


def _run(left: float, right: float) -> int:
    first, end = (min(_CELLS, max(0, ceil(edge / CELL - 0.5))) for edge in (left, right))
    return (1 << end) - (1 << first)


def _neighbours(bits: int, with_corners: bool) -> Iterable[int]:
    steps = (1, _STRIDE, _STRIDE - 1, _STRIDE + 1) if with_corners else (1, _STRIDE)
    return (moved for step in steps for moved in (bits << step, bits >> step))


def holds(bits: int, point: Point) -> bool:
    column, row = (min(_CELLS - 1, max(0, int(one / CELL))) for one in point)
    return bool(bits >> (row * _STRIDE + column) & 1)


def apart(bits: int) -> list[int]:
    """Its separate pieces, the largest first."""
    found = []
    while bits:
        found.append(_first_piece(bits))
        bits ^= found[-1]
    return sorted(found, key=int.bit_count, reverse=True)


def is_one_piece(bits: int) -> bool:
    return _first_piece(bits) == bits


def _first_piece(bits: int) -> int:
    reached, before = bits & -bits, 0
    while reached != before:
        before = reached
        for moved in _neighbours(before, with_corners=True):
            reached |= moved & bits
    return reached


def middle(bits: int) -> tuple[Point, float]:
    """The point that is furthest from its edge, and about how far that is."""
    depth = 0
    while True:
        inner = bits
        for moved in _neighbours(bits, with_corners=depth % 2 == 1):
            inner &= moved
        if not inner:
            break
        bits, depth = inner, depth + 1
    for _ in range(bits.bit_count() // 2):
        bits &= bits - 1
    row, column = divmod((bits & -bits).bit_length() - 1, _STRIDE)
    return ((column + 0.5) * CELL, (row + 0.5) * CELL), (depth + 0.5) * CELL
