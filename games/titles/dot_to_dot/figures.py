"""A dot to dot's picture: its dots in order, what is drawn already, and where the numbers go."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from math import dist
from string import ascii_uppercase
from typing import Any

from games.drawing import curves, paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Path, Picture, Role, Shape
from games.engines.protocol import Grade
from games.pictures import dots as rings
from games.pictures import files, shapes
from games.pictures.dots import Ring
from games.puzzles import reading
from games.puzzles.puzzle import BadPuzzle
from games.titles.dot_to_dot import first_spacing, numbering
from games.titles.dot_to_dot.numbering import Numbering
from games.titles.families.outlines.outlines import OUTLINES

WIDTH = 12.2
LETTERS = len(ascii_uppercase)

FIRST_DOTS = {Grade.EASY: range(10, 16), Grade.MEDIUM: range(20, 27), Grade.HARD: range(28, 41)}
_DOTS = {Grade.EASY: range(10, 21), Grade.MEDIUM: range(25, 46), Grade.HARD: range(60, 101)}

_BOX = Box(0, 0, WIDTH, WIDTH).inset(0.5)
_TYPE = {Grade.EASY: 0.58, Grade.MEDIUM: 0.42, Grade.HARD: 0.29}
_DOT = {Grade.EASY: 0.11, Grade.MEDIUM: 0.08, Grade.HARD: 0.055}
_BUTTON = {"easy": 0.95, "medium": 0.58, "hard": 0.38}
"""No wider than the gap between a ring's nearest dots."""

_FIRST_MARGIN, _FIRST_SCALE = 1.1, 0.5


class LibraryFigure:
    counts = _DOTS

    def __init__(self, data: Mapping[str, Any], most: int) -> None:
        named = reading.part(data, "ring", str, "a word")
        self._ring: Ring = reading.one_of(named, "ring", tuple(rings.USES))
        key = reading.part(data, "art", str, "a name")
        self._subject = reading.picture(key, rings.USES[self._ring])
        drawn = rings.dot_to_dot(key, _BOX, self._ring)
        self.name = self._subject.with_article
        self.dots = [(round(x, 2), round(y, 2)) for x, y in drawn.dots]
        count = reading.number(reading.part(data, "dots", int, "a number"), "dots", 3, most)
        if count != len(self.dots) and (self._ring, count) != ("easy", LETTERS):
            raise BadPuzzle(f"“dots” is {count}, and this picture has {len(self.dots)}.")
        self.button = _BUTTON[self._ring if count == len(self.dots) else "medium"]
        _add_to(self.dots, count)
        self._grade = next(grade for grade, counts in _DOTS.items() if count in counts)
        self.dot = _DOT[self._grade]
        lines, solids = drawn.details
        self.details: Sequence[Shape] = (Path(Role.FRAME, lines.data), solids)

    def numbering(self, dots: Sequence[Point], labels: Sequence[str]) -> Numbering:
        """Each has room for the longest, so it does not matter which dot is the first."""
        held = files.read(self._subject.key)["dots"]["rings"][self._ring]
        ink = (
            [files.point_in(_BOX, *point) for point in line]
            for line in curves.polygons(held["lines"] + held["solids"])
        )
        longest = max(map(len, labels))
        found = numbering.placed(self.dots, longest, _TYPE[self._grade], ink, WIDTH)
        start = self.dots.index(dots[0])
        return found._replace(places=[*found.places[start:], *found.places[:start]])

    def finale(self) -> Picture | None:
        """It lies just where the dots did."""
        drawn = shapes.art(self._subject.key, _BOX)
        return Picture(WIDTH, WIDTH, (drawn,), f"A picture of {self.name}.")


def _add_to(dots: list[Point], count: int) -> None:
    """Halves the longest gaps, so that a picture can take the whole alphabet."""
    while len(dots) < count:
        at = max(range(len(dots)), key=lambda at: round(dist(dots[at - 1], dots[at]), 3))
        (x, y), (to_x, to_y) = dots[at - 1], dots[at]
        dots.insert(at, ((x + to_x) / 2, (y + to_y) / 2))


class FirstFigure:
    """One of the outlines that the first version dealt."""

    counts = FIRST_DOTS
    button = 0.9
    dot = 0.075

    def __init__(self, data: Mapping[str, Any], most: int) -> None:
        named = reading.part(data, "picture", str, "a name")
        outline = OUTLINES[reading.one_of(named, "picture", tuple(OUTLINES))]
        if reading.part(data, "mirrored", bool, "true or false"):
            outline = outline.mirrored()
        most = min(most, FIRST_DOTS[Grade.HARD][-1])
        count = reading.number(reading.part(data, "dots", int, "a number"), "dots", 3, most)
        self.name = outline.name
        self.dots = first_spacing.with_more(list(map(_on_paper, outline.corners)), count)
        if len(self.dots) != count:
            raise BadPuzzle(
                f"“dots” is {count}, and the nearest that this picture takes is {len(self.dots)}."
            )
        self._lines = [list(map(_on_paper, line)) for line in outline.details]

    @cached_property
    def details(self) -> Sequence[Shape]:
        lines = (paths.line(*one) if one[1:] else paths.circle(one[0], 0.2) for one in self._lines)
        return (Path(Role.FRAME, "".join(lines)),)

    def numbering(self, dots: Sequence[Point], labels: Sequence[str]) -> Numbering:
        middles = (
            ((x + a) / 2, (y + b) / 2) for line in self._lines for (x, y), (a, b) in pairwise(line)
        )
        ink = [*(point for line in self._lines for point in line), *middles]
        return Numbering(first_spacing.label_places(dots, labels, ink), first_spacing.TYPE, 0.6)

    def finale(self) -> Picture | None:
        return None


def _on_paper(point: Point) -> Point:

    return round(_FIRST_MARGIN + point[0] * _FIRST_SCALE, 2), round(
        _FIRST_MARGIN + point[1] * _FIRST_SCALE, 2
    )
