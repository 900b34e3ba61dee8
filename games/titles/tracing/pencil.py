"""Shows a pencil where to go: dots to follow, a spot to start on, and arrows."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Path, Role, Shape
from games.titles.families.handwriting import letters
from games.titles.families.handwriting.letters import Stroke

_CORNER = math.radians(40)
_SPECK = 0.002
"""A line as short as this prints as a round dot, and costs far less than a circle."""


@dataclass
class Guides:
    """Gathers a page's lines, since printing pays by the element."""

    ruled: str = ""
    fine: str = ""
    firm: str = ""
    solid: str = ""
    others: list[Shape] = field(default_factory=list)

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return (
            Path(Role.GRID, self.ruled),
            Path(Role.FINE_PEN, self.fine),
            Path(Role.FRAME, self.firm),
            Path(Role.INK, self.solid),
            *self.others,
        )

    def dotted(self, strokes: Sequence[Stroke], spacing: float) -> None:
        for x, y in dots_along(strokes, spacing):
            self.firm += paths.line((x, y), (x + _SPECK, y))

    def start(self, stroke: Stroke, radius: float) -> None:
        self.solid += paths.circle(stroke[0], radius)

    def arrow(self, stroke: Stroke, distance: float, size: float) -> None:
        (x, y), (across, down) = _along(stroke, distance)
        corners = ((1.2, 0), (-0.8, 0.85), (-0.8, -0.85))
        self.solid += paths.polygon(
            (x + size * (on * across - off * down), y + size * (on * down + off * across))
            for on, off in corners
        )

    def arrows(self, strokes: Sequence[Stroke], reach: float, size: float) -> None:
        """One soon after each start, and another on a long bend that comes after a corner."""
        for stroke in (one for one in strokes if length_of(one) > reach):
            first, *later = _runs(stroke)
            self.arrow(first, min(reach, 0.6 * length_of(first)), size)
            for bend in (run for run in later if len(run) > 8):
                self.arrow(bend, 0.6 * length_of(bend), size)

    def numbered(self, strokes: Sequence[Stroke], size: float) -> None:
        """Each stroke's turn, just before its start and clear of the other numbers."""
        lines, taken = [one for one in strokes if one[1:]], list[Point]()
        inked = dots_along(strokes, size)
        for number, stroke in enumerate(lines if lines[1:] else (), 1):
            (x, y), (across, down) = _along(stroke, 0)
            behind = math.atan2(-down, -across)
            angles = (behind + turn * math.tau / 8 for turn in (0, 1, -1, 2, -2, 3, -3))
            places = [(x + 3 * size * math.cos(a), y + 3 * size * math.sin(a)) for a in angles]
            taken.append(max(places, key=lambda at: min(2.6 * size, _gap(at, [*inked, *taken]))))
            self.fine += letters.centred(str(number), Box(*taken[-1], 0, 0), size)


def length_of(stroke: Stroke) -> float:
    return sum(math.dist(*step) for step in pairwise(stroke))


def dots_along(strokes: Sequence[Stroke], spacing: float) -> list[Point]:
    """Evenly, with one on every corner, and no more where a pencil goes back over its line."""
    dots: list[Point] = []
    for run in (run for stroke in strokes for run in _runs(stroke)):
        length = length_of(run)
        steps = max(1, round(length / spacing))
        for dot, _ in (_along(run, length * step / steps) for step in range(steps + 1)):
            if _gap(dot, dots) > 0.6 * spacing:
                dots.append(dot)
    return dots


def _gap(point: Point, others: Sequence[Point]) -> float:
    return min((math.dist(point, other) for other in others), default=math.inf)


def _runs(stroke: Stroke) -> Iterator[Stroke]:
    """Its parts, from corner to corner."""
    run, heading = [stroke[0]], None
    for point in stroke[1:]:
        (x, y), before = run[-1], heading
        if math.dist(point, (x, y)) < _SPECK:
            continue
        heading = math.atan2(point[1] - y, point[0] - x)
        if before is not None and abs(math.remainder(heading - before, math.tau)) > _CORNER:
            yield tuple(run)
            run = [(x, y)]
        run.append(point)
    yield tuple(run)


def _along(stroke: Stroke, distance: float) -> tuple[Point, Point]:
    """The point that far along, and the way that the stroke is going there."""
    way = (1.0, 0.0)
    for (x, y), end in pairwise(stroke):
        if length := math.dist((x, y), end):
            way = (end[0] - x) / length, (end[1] - y) / length
            if distance <= length:
                return (x + way[0] * distance, y + way[1] * distance), way
            distance -= length
    return stroke[-1], way
