"""The marks that players can choose. Each stays distinct in black and white."""

import math
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Marks, Path, Role
from games.rules import Seat

PENS = 8


def pen_for(place: int) -> int:
    """Players count from 1, and after the eighth, pens are used again. A leader's place is 0."""
    return (place - 1) % PENS + 1 if place else 0


class Look(NamedTuple):
    """How one player's marks are drawn."""

    pen: int
    mark: str
    initial: str = ""


Looks = Mapping[Seat, Look]


def _around(box: Box, radii: tuple[float, ...], lowered: float = 0) -> str:
    x, y = box.centre
    turn = math.tau / len(radii)
    return paths.polygon(
        (
            x + box.width * radius * math.sin(corner * turn),
            y + box.width * (lowered - radius * math.cos(corner * turn)),
        )
        for corner, radius in enumerate(radii)
    )


def _heart(box: Box) -> str:
    def at(x: float, y: float) -> Point:
        return box.x + x * box.width, box.y + y * box.height

    return paths.curves(
        at(0.5, 0.79),
        (at(-0.02, 0.44), at(0.3, 0.06), at(0.5, 0.36)),
        (at(0.7, 0.06), at(1.02, 0.44), at(0.5, 0.79)),
    )


_OUTLINES: Mapping[str, Callable[[Box], str]] = {
    "x": lambda box: paths.cross(box.inset(box.width * 0.25)),
    "o": lambda box: paths.circle(box.centre, box.width * 0.28),
    "triangle": lambda box: _around(box, (0.33,) * 3, lowered=0.07),
    "square": lambda box: paths.rectangle(box.inset(box.width * 0.26)),
    "star": lambda box: _around(box, (0.35, 0.17) * 5, lowered=0.03),
    "heart": _heart,
    "diamond": lambda box: _around(box, (0.34, 0.27) * 2),
}

MARKS = {
    "x": "X",
    "o": "O",
    "triangle": "Triangle",
    "square": "Square",
    "star": "Star",
    "heart": "Heart",
    "diamond": "Diamond",
    "solid": "Coloured in",
    "hatch": "Stripes",
    "initial": "My initial",
}


_solid = lru_cache(maxsize=4096)(paths.rectangle)
_hatching = lru_cache(maxsize=4096)(paths.hatching)


def draw_marks(marks: Marks, look: Look) -> list[Path | Label]:
    seat = marks.seat
    if look.mark == "solid":
        return [Path(Role.SOLID, "".join(map(_solid, marks.boxes)), seat)]
    if look.mark == "hatch":
        return [Path(Role.FINE_PEN, "".join(map(_hatching, marks.boxes)), seat)]
    if look.mark == "initial":
        boxes = [_shrunk(box, marks.scale) for box in marks.boxes]
        return [
            Label(look.initial, box.centre, box.width * 0.8, strong=True, seat=seat)
            for box in boxes
        ]
    role = Role.PEN if marks.scale > 0.8 else Role.FINE_PEN
    return [Path(role, "".join(_outline(look.mark, box, marks.scale) for box in marks.boxes), seat)]


def _shrunk(box: Box, scale: float) -> Box:
    return box.inset(box.width * (1 - scale) / 2)


@lru_cache(maxsize=4096)
def _outline(mark: str, box: Box, scale: float) -> str:
    return _OUTLINES[mark](_shrunk(box, scale))
