"""The sizes that all of the layout shares. static/css/sheet.css has some of them too."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.drawing.paths import Box
from games.typesetting.lettering import LEADING, MM_A_POINT
from games.typesetting.panels import Panel, Part, moved

GUTTER = 5
DISC_EMS = 1.8
"""A number in a disc, and the space after it."""


@dataclass(frozen=True)
class Type:
    """Sizes in points."""

    body: float
    small: float
    heading: float
    smallest: float

    stretch: float = 1
    """Of the room to write in a table's rows."""

    may_grow: bool = True

    @property
    def em(self) -> float:
        return self.body * MM_A_POINT

    @property
    def gap(self) -> float:
        return self.em * 0.5

    def grown(self) -> list["Type"]:
        """Larger body sizes for words that have room to spare, the largest first, and then this."""
        sizes = [size for size in (14, 13, 12, 11) if size > self.body and self.may_grow]
        return [*(replace(self, body=size, small=min(12, size - 1.5)) for size in sizes), self]


def ordinary(body: float) -> Type:
    return Type(body, max(8, body - 1.5), body + 1.5, 8)


LARGE = Type(16, 16, 16, 16)


def line_mm(points: float) -> float:
    return points * MM_A_POINT * LEADING


class Laid(NamedTuple):
    """Panels placed from (0, 0)."""

    height: float
    panels: list[Panel]


def alone(part: Part, width: float, height: float, points: float = 0) -> Laid:
    return Laid(height, [Panel(part, Box(0, 0, width, height), points)])


def stacked(parts: Sequence[Laid], gap: float) -> Laid:
    panels: list[Panel] = []
    down = 0.0
    for part in parts:
        panels += moved(part.panels, 0, down)
        down += part.height + gap
    return Laid(max(0, down - gap), panels)
