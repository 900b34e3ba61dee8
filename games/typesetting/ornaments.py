"""The lines that make a page look like a puzzle book's. Lengths are in millimetres."""

from collections.abc import Iterable
from functools import lru_cache

from games.drawing import paths
from games.drawing.paths import UNIT, Box
from games.drawing.svg import Ink
from games.typesetting.panels import Ornament, Panel

RADIUS = 2.5


def _line(mm: float, dashes: tuple[int, ...] = ()) -> Ink:
    return Ink("#000", "none", mm * UNIT, dashes)


FIRM = _line(0.6)
PLAIN = _line(0.3)
LIGHT = _line(0.15)
DOTTED = _line(0.35, (1, UNIT))
TO_CUT = _line(0.15, (2 * UNIT, 2 * UNIT))
SOLID = Ink("none", "#000", 0, ())


def ornament(box: Box, *strokes: tuple[str | Iterable[str], Ink]) -> Panel:
    """The strokes count from the box's corner, and must stay inside it."""
    joined = (("".join(data), ink) for data, ink in strokes)
    return Panel(Ornament(tuple(stroke for stroke in joined if stroke[0])), box, 0)


def across(left: float, right: float, y: float) -> str:
    return paths.line((left, y), (right, y))


def outline(width: float, height: float) -> str:
    return paths.rounded(Box(0, 0, width, height).inset(0.3), RADIUS)


@lru_cache(maxsize=256)
def frame(box: Box, opening: tuple[float, float] | None = None) -> Panel:
    """Its top is left open between two points, for a heading to stand in."""
    data = outline(box.width, box.height)
    if opening:
        left, right = map(paths.units, opening)
        round_to_the_start = data[data.index("H") : -1]
        data = f"M{right} {paths.units(0.3)}{round_to_the_start}H{left}"
    return ornament(box, (data, PLAIN))
