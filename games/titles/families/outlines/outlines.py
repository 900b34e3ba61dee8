"""The model-drawn pictures in outlines.csv, on a grid of 20 by 20 with y running down.

That file is frozen: printed codes and stored matches depend on its rows and their order.
"""

import csv
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from games.drawing.paths import Point

SIDE = 20


class Outline(NamedTuple):
    name: str
    corners: list[Point]

    details: list[list[Point]]
    """Lines that are printed already. One point alone is an eye or a button."""

    def mirrored(self) -> "Outline":
        corners, *details = (
            [(SIDE - x, y) for x, y in one] for one in (self.corners, *self.details)
        )
        return Outline(self.name, corners, details)


def holds(corners: Sequence[Point], point: Point) -> bool:
    x, y = point
    edges = zip(corners, (*corners[1:], corners[0]), strict=True)
    crossed = (
        x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in edges
        if (y1 > y) != (y2 > y)
    )
    return sum(crossed) % 2 == 1


def _points(text: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (pair.split(":") for pair in text.split())]


def _read() -> dict[str, Outline]:
    with Path(__file__).with_name("outlines.csv").open(encoding="utf-8", newline="") as file:
        return {
            row["name"]: Outline(
                row["name"],
                _points(row["corners"]),
                [_points(one) for one in row["details"].split("/") if one],
            )
            for row in csv.DictReader(file)
        }


OUTLINES = _read()
