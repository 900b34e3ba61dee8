"""Turns polygons back into a few curves, by Schneider's method, so that they print smoothly."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from games.drawing import curves
from games.drawing.curves import Run, Segment
from tools.pictures.geometry import polygons_of

_TOLERANCE = 0.9
_CORNER = np.radians(32)
_STRAIGHT = 45
"""A side this long was drawn as a straight line."""


def area_data(shape: BaseGeometry) -> str:
    """Holes run the other way, so that either fill rule leaves them empty."""
    parts = shapely.orient_polygons(polygons_of(shape))
    rings = (ring for part in parts for ring in (part.exterior, *part.interiors))
    return curves.written(Run(_segments(LineString(ring)), True) for ring in rings)


def line_data(lines: Iterable[LineString]) -> str:
    return curves.written(Run(_segments(line), False) for line in lines)


def _segments(line: LineString) -> list[Segment]:
    # As complex numbers, points add and turn without more ado.
    points = shapely.get_coordinates(line.simplify(0.15)) @ (1, 1j)
    sides = np.diff(points)
    is_long = abs(sides) > _STRAIGHT
    is_corner = abs(np.angle(sides[1:] * sides[:-1].conj())) > _CORNER
    breaks = np.flatnonzero(is_corner | is_long[1:] | is_long[:-1]) + 1
    fitted = []
    for first, last in pairwise([0, *breaks, len(sides)]):
        run = points[first : last + 1]
        along = np.concatenate([[0], np.cumsum(abs(np.diff(run)))])
        if len(run) == 2 or along[-1] < 4:
            fitted.append((run[0], run[-1]))
            continue
        even = np.interp(np.linspace(0, along[-1], 7 + int(along[-1] / 5)), along, run)
        fitted += _curves(even, _unit(run[1] - run[0]), _unit(run[-2] - run[-1]))
    return [tuple((float(point.real), float(point.imag)) for point in one) for one in fitted]


def _unit(way: complex) -> complex:
    return way / (abs(way) or 1)


def _curves(points: Any, leaving: complex, arriving: complex) -> list[Any]:
    start, end = points[0], points[-1]
    if len(points) < 4:
        return [(start, end)]
    t = np.linspace(0, 1, len(points))
    for _ in range(4):
        u = 1 - t
        near, far = 3 * u * u * t, 3 * u * t * t
        wanted = points - start * (u**3 + near) - end * (t**3 + far)
        one, other = near * leaving, far * arriving
        a, b, c = near @ near, np.vdot(one, other).real, far @ far
        x, y = np.vdot(one, wanted).real, np.vdot(other, wanted).real
        determinant = a * c - b * b or 1
        reach = (x * c - y * b) / determinant, (a * y - b * x) / determinant
        if min(reach) <= 0:
            reach = (abs(end - start) / 3,) * 2
        first, second = start + leaving * reach[0], end + arriving * reach[1]
        miss = one * reach[0] + other * reach[1] - wanted
        error = abs(miss).max()
        if error < _TOLERANCE:
            return [(start, first, second, end)]
        if error > 12 * _TOLERANCE:
            break
        speed = 3 * (
            u * u * (first - start) + 2 * u * t * (second - first) + t * t * (end - second)
        )
        t = np.clip(t - (miss * speed.conj()).real / (abs(speed) ** 2 + 1e-9), 0, 1)
    middle = min(max(int(abs(miss).argmax()), len(points) // 4, 1), len(points) * 3 // 4 - 1)
    way = _unit(points[middle + 1] - points[middle - 1])
    return _curves(points[: middle + 1], leaving, -way) + _curves(points[middle:], way, arriving)
