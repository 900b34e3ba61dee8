"""Geometry as SVG path data. Lengths are in board squares, and y runs down."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

UNIT = 100
"""SVG units to a square. Browsers and Pango both mishandle type that is under one unit high."""

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, gap: float) -> "Box":
        return Box(self.x + gap, self.y + gap, self.width - 2 * gap, self.height - 2 * gap)


def units(length: float) -> str:
    return f"{round(length * UNIT, 1):g}"


def _at(point: Point) -> str:
    return f"{units(point[0])} {units(point[1])}"


def line(*points: Point) -> str:
    return "M" + "L".join(map(_at, points))


def polygon(points: Iterable[Point]) -> str:
    return line(*points) + "Z"


def rectangle(box: Box) -> str:
    return f"M{_at((box.x, box.y))}h{units(box.width)}v{units(box.height)}h{units(-box.width)}Z"


def rounded(box: Box, radius: float) -> str:
    """A rectangle with round corners."""
    x, y, width, height = box
    right, bottom, arc = x + width, y + height, f"A{units(radius)} {units(radius)} 0 0 1 "
    return (
        f"M{_at((x + radius, y))}H{units(right - radius)}{arc}{_at((right, y + radius))}"
        f"V{units(bottom - radius)}{arc}{_at((right - radius, bottom))}"
        f"H{units(x + radius)}{arc}{_at((x, bottom - radius))}"
        f"V{units(y + radius)}{arc}{_at((x + radius, y))}Z"
    )


def star(centre: Point, radius: float) -> str:
    x, y = centre
    turn = math.tau / 10
    return polygon(
        (x + reach * math.sin(corner * turn), y - reach * math.cos(corner * turn))
        for corner, reach in enumerate((radius, radius / 2) * 5)
    )


def curves(start: Point, *segments: Sequence[Point]) -> str:
    """A closed run of cubic curves, each given as two handles and an end."""
    return f"M{_at(start)}" + "".join("C" + " ".join(map(_at, s)) for s in segments) + "Z"


def bends(start: Point, pulls: Iterable[tuple[Point, Point]]) -> str:
    """An open run of quadratic curves, each given as a handle and an end."""
    return f"M{_at(start)}" + "".join(f"Q{_at(handle)} {_at(end)}" for handle, end in pulls)


def capsule(start: Point, end: Point, radius: float) -> str:
    """A loop with round ends, drawn around two points."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    across, down = radius * math.sin(angle), -radius * math.cos(angle)
    arc = f"A{units(radius)} {units(radius)} 0 0 1 "
    return (
        line((start[0] + across, start[1] + down), (end[0] + across, end[1] + down))
        + f"{arc}{_at((end[0] - across, end[1] - down))}"
        + f"L{_at((start[0] - across, start[1] - down))}"
        + f"{arc}{_at((start[0] + across, start[1] + down))}Z"
    )


def circle(centre: Point, radius: float) -> str:
    x, y = centre
    arc = f"A{units(radius)} {units(radius)} 0 0 1 "
    return f"M{_at((x - radius, y))}{arc}{_at((x + radius, y))}{arc}{_at((x - radius, y))}Z"


def arc(centre: Point, radius: float, start: float, end: float) -> str:
    """Clockwise, for up to half a circle. Angles are in turns from the top."""
    one, other = (_at(around(centre, radius, turns)) for turns in (start, end))
    return f"M{one}A{units(radius)} {units(radius)} 0 0 1 {other}"


def around(centre: Point, radius: float, turns: float) -> Point:
    angle = turns * math.tau
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def cross(box: Box) -> str:
    right, bottom = box.x + box.width, box.y + box.height
    return line((box.x, box.y), (right, bottom)) + line((right, box.y), (box.x, bottom))


def hatching(box: Box, lines: int = 3) -> str:
    """Diagonal lines that continue from one square box into the next."""
    x, y, side, _ = box
    steps = [side * step / lines for step in range(1, lines + 1)]
    upper = (line((x, y + step), (x + step, y)) for step in steps)
    lower = (line((x + step, y + side), (x + side, y + step)) for step in steps[:-1])
    return "".join((*upper, *lower))
