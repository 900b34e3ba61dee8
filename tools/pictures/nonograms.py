"""A picture as a small bitmap that can be solved line by line."""

from itertools import product
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from tools.pictures.colours import difference
from tools.pictures.faces import Face, borders, outline_of
from tools.pictures.line_solver import unsettled

SIZES = (10, 15, 20)
_FINE = 4
"""Samples across a square."""

_NUDGES = 2


def nonograms_of(faces: list[Face]) -> dict[str, list[str]]:
    outline = outline_of(faces)
    whites = _whites(faces)
    found = {str(size): _solvable(_bitmap(outline, whites, size)) for size in SIZES}
    return {size: rows for size, rows in found.items() if rows}


def _whites(faces: list[Face]) -> list[Face]:
    """Eyes, windows and whatever else stands out from the dark face that it lies in."""
    dark: list[Face] = []
    white = []
    for face in sorted(faces, key=lambda one: -shapely.Polygon(one.shape.exterior).area):
        neighbours = borders(face, faces)
        unlike = sum(
            length
            for one, length in neighbours.items()
            if one in dark and difference(one.colour, face.colour) > 24
        )
        if unlike > face.shape.exterior.length * 0.62:
            white.append(face)
        else:
            dark.append(face)
    return white


def _bitmap(outline: BaseGeometry, whites: list[Face], size: int) -> Any:
    """Of a few ways to lay the grid over it, the one that cuts fewest squares in half."""
    left, top, right, bottom = outline.bounds
    white = shapely.union_all([face.shape for face in whites])
    ways = []
    for spread, across, down in product((0.97, 1.02), (0, 0.5), (0, 0.25, 0.5, -0.25)):
        square = max(right - left, bottom - top) * spread / size
        x = (left + right - square * size) / 2 + across * square
        y = (top + bottom - square * size) / 2 + down * square
        if max(x - left, y - top, bottom - y - square * size) > 0.3 * square:
            continue
        steps = (np.arange(size * _FINE) + 0.5) * square / _FINE
        samples = np.meshgrid(x + steps, y + steps)
        body, holes = (
            shapely.contains_xy(shape, *samples).reshape(size, _FINE, size, _FINE).mean(axis=(1, 3))
            for shape in (outline, white)
        )
        blur = (body * (1 - body)).sum() + (holes * (1 - holes)).sum()
        ways.append((blur, body, holes, x, y, square))
    _, body, holes, x, y, square = min(ways, key=lambda way: way[0])
    filled, cleared = body >= 0.43, holes >= 0.5
    for face in whites:
        # An eye is smaller than a square, and matters more than most that are larger.
        if (
            face.solid
            and 0.15 < face.shape.area / square**2 < 2
            and face.shape.length < 14 * face.radius
        ):
            centre = face.shape.centroid
            row, column = int((centre.y - y) / square), int((centre.x - x) / square)
            cleared[min(row, size - 1), min(column, size - 1)] = True
    around = np.pad(filled, 1)
    inside = around[:-2, 1:-1] & around[2:, 1:-1] & around[1:-1, :-2] & around[1:-1, 2:]
    is_a_speck = np.lib.stride_tricks.sliding_window_view(around, (3, 3)).sum(axis=(2, 3)) == 1
    return filled & ~(cleared & inside) & ~is_a_speck


def _solvable(bitmap: Any) -> list[str] | None:
    for _ in range(_NUDGES + 1):
        rows = _rows(bitmap)
        doubts = unsettled(rows)
        if not doubts:
            return rows
        if len(doubts) > 60:
            return None
        tries = []
        for square in [square for square in doubts if not bitmap[square]][:8]:
            nudged = bitmap.copy()
            nudged[square] = True
            tries.append(nudged)
        bitmap = min(tries, key=lambda one: len(unsettled(_rows(one))))
    return None


def _rows(bitmap: Any) -> list[str]:
    return ["".join("#" if filled else "." for filled in row) for row in bitmap]
