"""Reads, moves and cuts artwork's path data: `M`, then relative `l` and `c`, and `z`."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from games.drawing.paths import Point

Matrix = tuple[float, float, float, float, float, float]
"""In the order that SVG and PDF share."""

Segment = tuple[Point, ...]
"""A line's two ends, or a cubic curve's start, handles and end."""

_COMMAND = re.compile(r"([Mlcz])([^Mlcz]*)")
_NUMBER = re.compile(r"-?\d+")
_STEPS = 8


class Run(NamedTuple):
    segments: list[Segment]
    closed: bool


def read(data: str) -> list[Run]:
    runs: list[Run] = []
    at: Point = (0, 0)
    for command, rest in _COMMAND.findall(data):
        numbers = list(map(int, _NUMBER.findall(rest)))
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            at = points[0]
            runs.append(Run([], False))
        elif command == "z":
            runs[-1] = Run(runs[-1].segments, True)
        else:
            count = 3 if command == "c" else 1
            for first in range(0, len(points), count):
                segment = (at, *((at[0] + x, at[1] + y) for x, y in points[first : first + count]))
                runs[-1].segments.append(segment)
                at = segment[-1]
    return runs


def written(runs: Iterable[Run]) -> str:
    """In whole numbers, and as briefly as `read` allows."""
    words = []
    for segments, closed in runs:
        steps, last = [], ""
        for segment in segments:
            (left, top), *rest = ((round(x), round(y)) for x, y in segment)
            if all(point == (left, top) for point in rest):
                continue
            command = "c" if len(rest) == 3 else "l"
            steps.append(" " if command == last else command)
            steps.append(" ".join(f"{x - left} {y - top}" for x, y in rest))
            last = command
        if steps:
            x, y = segments[0][0]
            words += [f"M{round(x)} {round(y)}", *steps, "z" if closed else ""]
    return "".join(words).replace(" -", "-")


def moved(data: str, matrix: Matrix) -> str:
    """As ordinary path data, which `read` does not take."""
    a, b, c, d, e, f = matrix

    def at(point: Point) -> str:
        x, y = point
        return f"{round(a * x + c * y + e, 1):g} {round(b * x + d * y + f, 1):g}"

    words = []
    for segments, closed in read(data):
        words.append(f"M{at(segments[0][0])}")
        for _, *rest in segments:
            words.append(("C" if len(rest) == 3 else "L") + " ".join(map(at, rest)))
        if closed:
            words.append("Z")
    return "".join(words)


def polygons(data: str) -> list[list[Point]]:
    """Each run, with short straight lines for its curves."""
    flat = []
    for segments, _ in read(data):
        points = [segments[0][0]]
        for segment in segments:
            steps = _STEPS if len(segment) > 2 else 1
            points += [_split(segment, step / steps)[1][0] for step in range(1, steps + 1)]
        flat.append(points)
    return flat


def beside(data: str, cut: float, left: bool, filled: bool = True) -> str:
    """What lies to one side of an upright cut. Filled shapes are closed along it."""
    runs = []
    for segments, _ in read(data):
        pieces = (piece for segment in segments for piece in _cut_at(segment, cut))
        kept = [piece for piece in pieces if (_x_at(piece, 0.5) < cut) == left]
        if not filled:
            runs += _unbroken(kept)
        elif kept:
            runs.append(Run(list(_bridged(kept)), True))
    return written(runs)


def _unbroken(segments: list[Segment]) -> list[Run]:
    runs: list[Run] = []
    for segment in segments:
        if not runs or runs[-1].segments[-1][-1] != segment[0]:
            runs.append(Run([], False))
        runs[-1].segments.append(segment)
    return runs


def _bridged(segments: list[Segment]) -> Iterator[Segment]:
    yield segments[0]
    for before, after in pairwise(segments):
        yield before[-1], after[0]
        yield after


def _cut_at(segment: Segment, cut: float) -> list[Segment]:
    if len({x < cut for x, _ in segment}) == 1:
        return [segment]
    pieces, done = [], 0.0
    rest = segment
    for step in range(_STEPS):
        low, high = step / _STEPS, (step + 1) / _STEPS
        side = _x_at(segment, low) < cut
        if side == (_x_at(segment, high) < cut):
            continue
        for _ in range(12):
            middle = (low + high) / 2
            low, high = (middle, high) if (_x_at(segment, middle) < cut) == side else (low, middle)
        piece, rest = _split(rest, (low - done) / (1 - done))
        pieces.append(piece)
        done = low
    return [*pieces, rest]


def _x_at(segment: Segment, share: float) -> float:
    return _split(segment, share)[1][0][0]


def _split(segment: Segment, share: float) -> tuple[Segment, Segment]:
    """By de Casteljau's rule."""
    rows = [segment]
    while len(rows[-1]) > 1:
        rows.append(
            tuple(
                (x + (to_x - x) * share, y + (to_y - y) * share)
                for (x, y), (to_x, to_y) in pairwise(rows[-1])
            )
        )
    return tuple(row[0] for row in rows), tuple(row[-1] for row in reversed(rows))
