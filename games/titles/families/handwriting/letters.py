"""Reads strokes.txt, and sets words in it. A small letter is 1 high, and a tall one is 2."""

import math
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box, Point

Stroke = tuple[Point, ...]
"""In the order that a pencil takes. A single point is a dot."""

TOP, MIDDLE, BASE, TAIL = 0, 1, 2, 3
"""The heights of the lines that letters are written on."""

_GAP, _SPACE = 0.36, 0.5
_DEGREES_A_STEP = 12
_SMALL_CAPITAL_WIDTH = 0.64


class Letter(NamedTuple):
    strokes: tuple[Stroke, ...]
    width: float


def arc(centre: Point, across: float, down: float, start: float, end: float) -> Stroke:
    """Angles are in degrees, anticlockwise from three o'clock."""
    steps = math.ceil(abs(end - start) / _DEGREES_A_STEP)
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((centre[0] + across * math.cos(a), centre[1] - down * math.sin(a)) for a in angles)


def moved(stroke: Stroke, by: Point, size: float = 1) -> Stroke:
    return tuple((by[0] + x * size, by[1] + y * size) for x, y in stroke)


def unwritable(text: str) -> list[str]:
    return [char for char in dict.fromkeys(_composed(text)) if letter(char) is None]


def width_of(text: str) -> float:
    return sum(one.width + _GAP for one in _letters(text)) - _GAP


def placed(text: str, corner: Point, size: float) -> Iterator[tuple[Stroke, ...]]:
    """Each letter's strokes. The corner is where the top line begins."""
    x, y = corner
    for one in _letters(text):
        if one.strokes:
            yield tuple(moved(stroke, (x, y), size) for stroke in one.strokes)
        x += (one.width + _GAP) * size


def drawn(strokes: Iterable[Stroke], dot: float) -> str:
    """Path data for a pen. `dot` is the radius of the dot on an i."""
    return "".join(paths.line(*one) if one[1:] else paths.circle(one[0], dot) for one in strokes)


def centred(text: str, box: Box, size: float) -> str:
    """Path data for a pen. Words keep to one line, and a lone letter has its ink in the middle."""
    strokes = [stroke for one in placed(text, (0, 0), size) for stroke in one]
    heights = [TOP, TAIL * size] if text[1:] else [y for stroke in strokes for _, y in stroke]
    x, y = box.centre
    corner = x - width_of(text) * size / 2, y - (min(heights) + max(heights)) / 2
    return drawn((moved(stroke, corner) for stroke in strokes), 0.035 * size)


@lru_cache(maxsize=1024)
def letter(char: str) -> Letter | None:
    """None if there are no strokes for it."""
    if char == " ":
        return Letter((), _SPACE)
    base, *accents = list(unicodedata.normalize("NFD", char))
    names = [f"{ord(accent):04X}" for accent in accents]
    if not _lines().keys() >= {base, *names}:
        return None
    strokes = _strokes(base)
    across = [x for stroke in strokes for x, _ in stroke]
    middle = (min(across) + max(across)) / 2
    for accent in map(_strokes, names):
        lift = 0.0
        if accent[0][0][1] < MIDDLE:
            if unicodedata.name(base).endswith((" I", "-UKRAINIAN I", " J")):
                strokes = tuple(stroke for stroke in strokes if stroke[1:])
            lift = min(0, min(y for stroke in strokes for _, y in stroke) - MIDDLE)
        strokes += tuple(moved(stroke, (middle, lift)) for stroke in accent)
    across = [x for stroke in strokes for x, _ in stroke]
    return Letter(
        tuple(moved(one, (-min(across), 0)) for one in strokes), max(across) - min(across)
    )


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _letters(text: str) -> Iterator[Letter]:
    return filter(None, map(letter, _composed(text)))


@cache
def _lines() -> dict[str, str]:
    lines = Path(__file__).with_name("strokes.txt").read_text("utf-8").splitlines()
    parts = (line.partition(" ") for line in lines if not line.startswith("#"))
    return {name: strokes for name, _, strokes in parts}


def _strokes(name: str) -> tuple[Stroke, ...]:
    line = _lines()[name]
    if line.startswith("="):
        return _strokes(line[1:])
    if line.startswith("~"):
        return tuple(
            tuple((x * _SMALL_CAPITAL_WIDTH, MIDDLE + y / 2) for x, y in stroke)
            for stroke in _strokes(line[1:])
        )
    return tuple(
        moved(tuple(point for step in stroke.split() for point in _points(step)), (0, 0), 0.1)
        for stroke in line.split("|")
    )


def _points(step: str) -> Stroke:
    x, y, *curve = map(float, step.split(","))
    return arc((x, y), *curve) if curve else ((x, y),)
