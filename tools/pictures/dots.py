"""Rings of dots round a picture, and the lines that are drawn beforehand."""

from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from tools.pictures.faces import Face, inner_lines, outline_of, solids_of
from tools.pictures.fitting import area_data, line_data
from tools.pictures.geometry import closed, largest, lines_of, opened, polygons_of


class _Grade(NamedTuple):
    fewest: int
    wanted: int
    most: int

    gap: float
    """No two dots are closer."""

    stray: float
    """How far a straight line may be from the edge that it stands for."""


_GRADES = {
    "easy": _Grade(10, 17, 20, 44, 26),
    "medium": _Grade(25, 38, 45, 27, 18),
    "hard": _Grade(60, 78, 100, 17, 13),
}


def dots_of(faces: list[Face]) -> dict[str, Any]:
    outline = outline_of(faces).simplify(0.3)
    lines = shapely.MultiLineString(inner_lines(faces))
    solids, rings = solids_of(faces), {}
    # A dot would be lost on a black leg or whisker.
    open_part = outline.difference(solids.buffer(0.5))
    for name, grade in _GRADES.items():
        body = _body(open_part, grade.gap)
        dots = _dots(body, grade) if body.area > 0.62 * outline.area else None
        if dots is None:
            continue
        left_out = outline.difference(body.buffer(0.5))
        outside = shapely.union_all([one for one in polygons_of(left_out) if one.area > 120])
        # Lines stop at the straight edge that the child will draw, but reach it from outside.
        edges = outline.boundary.difference(body.exterior.buffer(1.5))
        drawn = lines.union(edges).intersection(Polygon(dots).union(outside.buffer(2)))
        rings[name] = {
            "dots": dots,
            "lines": line_data(lines_of(drawn, 9)),
            "solids": area_data(opened(solids.difference(shapely.MultiPoint(dots).buffer(9)), 1)),
        }
    return {"rings": rings} if rings else {}


def _body(outline: BaseGeometry, gap: float) -> Polygon:
    """The outline without limbs and notches that are too narrow for dots on both sides."""
    whole = Polygon(largest(closed(outline, 10)).exterior)
    core = largest(opened(whole, gap / 2))
    if core.is_empty:
        return core
    # Opening rounds every corner too, so the short ones are put back.
    reach = core.buffer(gap * 0.8)
    tips = [tip for tip in polygons_of(whole.difference(core)) if reach.contains(tip)]
    body = largest(shapely.union_all([core, *tips]).buffer(0.2))
    reach = closed(body, gap / 2)
    deep = reach.buffer(-gap * 0.9)
    slots = [slot for slot in polygons_of(reach.difference(body)) if slot.area > gap**2 / 3]
    slots = [slot for slot in slots if deep.intersects(slot)]
    return Polygon(largest(shapely.union_all([body, *slots]).buffer(0.2)).exterior)


def _dots(body: Polygon, grade: _Grade) -> list[list[int]] | None:
    edge = shapely.orient_polygons(body.simplify(0.7)).exterior
    points = shapely.get_coordinates(edge.segmentize(grade.gap / 4)).round()[:-1] @ (1, 1j)
    sharpness = abs(np.angle((np.roll(points, -3) - points) * (points - np.roll(points, 3)).conj()))
    points = np.roll(points, -int(sharpness.argmax()))
    points = np.append(points, points[0])
    count = max(grade.fewest, min(grade.wanted, int(edge.length / grade.gap / 1.35)))
    costs = _costs(points, grade.gap, edge.length / count)
    for _ in range(14):
        chosen = _cheapest(costs, count, grade)
        if not chosen:
            return None
        dots = points[chosen]
        apart = abs(dots[:, None] - dots) + np.eye(len(dots)) * grade.gap
        if apart.min() >= grade.gap:
            break
        crowded = chosen[max(divmod(int(apart.argmin()), len(dots)))]
        costs[:, max(1, crowded - 1) : min(crowded + 2, len(points) - 1)] = np.inf
    else:
        return None
    dots = np.roll(dots, -int((dots.imag + dots.real / 20).argmin()))
    ring = [[int(dot.real), int(dot.imag)] for dot in dots]
    joined = Polygon(ring)
    if not joined.is_valid or joined.exterior.hausdorff_distance(edge) > grade.stray:
        return None
    return ring


def _costs(points: Any, gap: float, stride: float) -> Any:
    """Of a straight line from each point to each later one: for straying, and for odd length."""
    costs = np.full((len(points), len(points)), np.inf)
    for span in range(1, min(len(points) - 1, int(stride / gap * 12) + 12)):
        runs = np.lib.stride_tricks.sliding_window_view(points, span + 1)
        runs = runs - runs[:, :1]
        chord = runs[:, -1:]
        length = abs(chord[:, 0])
        share = np.clip((runs * chord.conj()).real / (abs(chord) ** 2 + 1e-9), 0, 1)
        cost = (abs(runs - share * chord) ** 2).sum(axis=1) + 40 * (length / stride - 1) ** 2
        starts = np.arange(len(runs))
        costs[starts, starts + span] = np.where(length >= gap, cost, np.inf)
    return costs


def _cheapest(costs: Any, count: int, grade: _Grade) -> list[int]:
    """The best way round, in about this many steps."""
    best = np.full(len(costs), np.inf)
    best[0] = 0
    before, totals = [], []
    for _ in range(min(grade.most, int(count * 1.2))):
        ways = best[:, None] + costs
        before.append(ways.argmin(axis=0))
        best = ways.min(axis=0)
        totals.append(best[-1])
    steps = grade.fewest + int(np.argmin(totals[grade.fewest - 1 :]))
    if np.isinf(totals[steps - 1]):
        return []
    chosen = [len(costs) - 1]
    for step in reversed(before[:steps]):
        chosen.append(int(step[chosen[-1]]))
    return chosen[:0:-1]
