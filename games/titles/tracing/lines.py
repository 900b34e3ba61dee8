"""Paths and shapes, each as one stroke."""

import math
from collections.abc import Callable
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.titles.families.handwriting.letters import Stroke, arc

_STEPS = 32


def _curve(point_at: Callable[[float], Point], steps: int = _STEPS) -> Stroke:
    return tuple(point_at(step / steps) for step in range(steps + 1))


def _loop(share: float) -> Point:
    return share + 0.4 * math.sin(math.tau * share), math.cos(math.tau * share)


_BENDS: dict[str, Stroke] = {
    "straight": ((0, 0), (1, 0)),
    "slope": ((0, 0.8), (1, -0.8)),
    "waves": _curve(lambda share: (share, -math.sin(math.tau * share))),
    "zigzag": ((0, 1), (0.5, -1), (1, 1)),
    "teeth": ((0, 1), (1, -1), (1, 1)),
    "castle": ((0, 1), (0.25, 1), (0.25, -1), (0.75, -1), (0.75, 1), (1, 1)),
    "hills": arc((0.5, 1), 0.5, 2, 180, 0),
    "cups": arc((0.5, -1), 0.5, 2, 180, 360),
    "loops": _curve(_loop),
    "hoops": tuple((x, -y) for x, y in _curve(_loop)),
}
"""One bend of each path, from 0 to 1 across, and from -1 at the top to 1."""


def path_in(name: str, box: Box) -> Stroke:
    """A name is a kind of bend and how many there are, such as "waves 3"."""
    kind, bends = name.split()
    width, middle = box.width / int(bends), box.centre[1]
    return tuple(
        (box.x + (bend + x) * width, middle + y * box.height / 2)
        for bend in range(int(bends))
        for x, y in _BENDS[kind]
    )


class Outline(NamedTuple):
    stroke: Stroke
    """From -1 to 1 each way. It starts at the top, and goes anticlockwise, as an o does."""

    room: Box
    """For a picture inside it."""


def _closed(*corners: Point) -> Stroke:
    return (*corners, corners[0])


def _pointed(radii: tuple[float, ...], first: float = 0) -> Stroke:
    turns = ((first - at) / len(radii) for at in range(len(radii)))
    return _closed(*(paths.around((0, 0), *pair) for pair in zip(radii, turns, strict=True)))


def _room(side: float, down: float = 0) -> Box:
    return Box(-side / 2, down - side / 2, side, side)


def _petals() -> Stroke:
    centres = ((paths.around((0, 0), 0.66, -n / 6), 90 + 60 * n) for n in range(6))
    return tuple(
        point for at, way in centres for point in arc(at, 0.33, 0.33, way - 120, way + 120)
    )


_HEART = (*arc((-0.5, -0.42), 0.5, 0.5, 0, 222), (0, 0.95), *arc((0.5, -0.42), 0.5, 0.5, -42, 180))
_CROSS_SIDE = ((-0.42, -1), (-0.42, -0.42), (-1, -0.42), (-1, 0.42), (-0.42, 0.42), (-0.42, 1))

OUTLINES = {
    "circle": Outline(arc((0, 0), 1, 1, 90, 450), _room(1.2)),
    "oval": Outline(arc((0, 0), 0.74, 1, 90, 450), _room(1)),
    "square": Outline(_closed((-0.9, -0.9), (-0.9, 0.9), (0.9, 0.9), (0.9, -0.9)), _room(1.3)),
    "rectangle": Outline(_closed((-1, -0.65), (-1, 0.65), (1, 0.65), (1, -0.65)), _room(1)),
    "triangle": Outline(_closed((0, -0.9), (-1, 0.9), (1, 0.9)), _room(0.8, 0.38)),
    "diamond": Outline(_pointed((1,) * 4), _room(0.9)),
    "hexagon": Outline(_pointed((1,) * 6), _room(1.1)),
    "octagon": Outline(_pointed((1,) * 8, 0.5), _room(1.15)),
    "house": Outline(
        _closed((0, -1), (-0.9, -0.25), (-0.9, 0.95), (0.9, 0.95), (0.9, -0.25)), _room(1.1, 0.25)
    ),
    "arch": Outline(
        (
            *arc((0, -0.1), 0.85, 0.85, 90, 180),
            (-0.85, 0.95),
            (0.85, 0.95),
            *arc((0, -0.1), 0.85, 0.85, 0, 90),
        ),
        _room(1.15, 0.15),
    ),
    "heart": Outline(_HEART, _room(0.75, 0.1)),
    "star": Outline(_pointed((1.05, 0.56) * 5), _room(0.75)),
    "sun": Outline(_pointed((1.02, 0.72) * 8), _room(0.95)),
    "flower": Outline(_petals(), _room(0.85)),
    "cross": Outline(_closed(*_CROSS_SIDE, *((-x, -y) for x, y in _CROSS_SIDE)), _room(0.78)),
}
