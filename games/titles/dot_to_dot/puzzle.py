"""Dots along a picture's outline, to be joined in order."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from math import atan2, tau
from string import ascii_uppercase
from typing import Any, Self

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Path, Role, Shape
from games.engines.protocol import Grade
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES
from games.puzzles.puzzle import PEN, Artwork, BadPuzzle, Entries, Hint, Place
from games.puzzles.trail import Trail
from games.rules import Options
from games.rules.options import Choice
from games.titles.dot_to_dot import spacing
from games.titles.families.outlines.outlines import OUTLINES, SIDE

_STEPS = {"ones": 1, "twos": 2, "fives": 5, "tens": 10, "letters": 1}
COUNT = Choice("count", "Count in", "ones", {key: key.capitalize() for key in _STEPS})

_DOTS = {Grade.EASY: range(10, 16), Grade.MEDIUM: range(20, 27), Grade.HARD: range(28, 41)}
_MARGIN, _SCALE = 1.1, 0.5
_WIDTH = SIDE * _SCALE + 2 * _MARGIN
_BUTTON = 0.9
_WAYS = (
    "right",
    "down and right",
    "down",
    "down and left",
    "left",
    "up and left",
    "up",
    "up and right",
)


def _on_paper(point: Point) -> Point:
    return round(_MARGIN + point[0] * _SCALE, 2), round(_MARGIN + point[1] * _SCALE, 2)


class DotToDot(Trail):
    sizes = {}
    options = (COUNT,)
    off_the_way = "That is not the next dot."
    lessons = {"next": "What comes next?"}

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        name = reading.one_of(
            reading.part(data, "picture", str, "a name"), "picture", tuple(OUTLINES)
        )
        self._count = reading.one_of(
            reading.part(data, "count", str, "a word"), "count", tuple(_STEPS)
        )
        is_mirrored = reading.part(data, "mirrored", bool, "true or false")
        self._outline = OUTLINES[name].mirrored() if is_mirrored else OUTLINES[name]
        most = len(ascii_uppercase) if self._count == "letters" else _DOTS[Grade.HARD][-1]
        count = reading.number(reading.part(data, "dots", int, "a number"), "dots", 3, most)
        dots = spacing.with_more([_on_paper(corner) for corner in self._outline.corners], count)
        if len(dots) != count:
            raise BadPuzzle(
                f"“dots” is {count}, and the nearest that this picture takes is {len(dots)}."
            )
        start = reading.number(reading.part(data, "start", int, "a number"), "start", 0, count - 1)
        self._dots = dots[start:] + dots[:start]
        step = _STEPS[self._count]
        self._labels = [
            ascii_uppercase[n] if self._count == "letters" else str(step * (n + 1))
            for n in range(count)
        ]
        self.places, self.givens = list(map(self._place, range(count))), [None] * count
        self.first, self.last = 0, count - 1

    def _place(self, number: int) -> Place:
        x, y = self._dots[number]
        box = Box(x - _BUTTON / 2, y - _BUTTON / 2, _BUTTON, _BUTTON)
        if not number:
            return Place(self._labels[0], box, "the start")
        before = self._labels[number - 1]
        return Place(
            self._labels[number], box, f"{self._way(number)} from {before}", links=(before,)
        )

    def _way(self, number: int) -> str:
        (x, y), (to_x, to_y) = self._dots[number - 1 : number + 1]
        return _WAYS[round(atan2(to_y - y, to_x - x) / tau * len(_WAYS)) % len(_WAYS)]

    @classmethod
    def grades(cls, options: Options) -> Sequence[Grade]:
        return GRADES[:2] if COUNT.of(options) == "letters" else GRADES

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        count = dice.pick(_DOTS[grade])
        outline = dice.pick(
            [one for one in OUTLINES.values() if count // 6 < len(one.corners) <= count]
        )
        chosen = {
            "picture": outline.name,
            "mirrored": dice.share() < 0.5,
            "count": COUNT.of(options),
        }
        try:
            made = cls({**chosen, "dots": count, "start": dice.below(count)})
        except BadPuzzle:
            return None
        return None if spacing.is_crowded(made._dots, made._labels, made._label_places) else made

    def graded(self, way: Sequence[int]) -> Grade:
        return next(grade for grade, counts in _DOTS.items() if len(way) < counts.stop)

    def next_step(self, entries: Entries, answer: Sequence[int]) -> Hint:
        end = self.line(entries)[-1]
        here, ahead = self._labels[end : end + 2]
        how = "In the alphabet" if self._count == "letters" else f"Counting in {self._count}"
        return Hint(
            f"Put your finger on {here}.",
            (f"{how}, what comes after {here}?",),
            f"Go {self._way(end + 1)} to {ahead}.",
            (end,),
            ((end + 1, 1),),
            "next",
        )

    def reward(self) -> str:
        return f"It is {self._outline.name}."

    @cached_property
    def _label_places(self) -> list[Point]:
        details = [list(map(_on_paper, line)) for line in self._outline.details]
        middles = (
            ((x + a) / 2, (y + b) / 2) for line in details for (x, y), (a, b) in pairwise(line)
        )
        ink = [*(point for line in details for point in line), *middles]
        return spacing.label_places(self._dots, self._labels, ink)

    def paper(self) -> Artwork:
        labels = (
            Label(label, at, spacing.TYPE, strong=True)
            for label, at in zip(self._labels, self._label_places, strict=True)
        )
        dots = "".join(paths.circle(dot, 0.075) for dot in self._dots[1:])
        bare, start = self.key_paper(), paths.star(self._dots[0], 0.2)
        shapes = (*bare.shapes, Path(Role.INK, dots + start), *labels)
        return bare._replace(shapes=shapes, text_room=0.6)

    def key_paper(self) -> Artwork:
        details = [list(map(_on_paper, line)) for line in self._outline.details]
        lines = (paths.line(*one) if one[1:] else paths.circle(one[0], 0.2) for one in details)
        ground = Path(Role.GROUND, paths.rectangle(Box(0, 0, _WIDTH, _WIDTH)))
        return Artwork(_WIDTH, _WIDTH, (ground, Path(Role.FRAME, "".join(lines))), None)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        """The last dot joins on to the first."""
        if place.name != self._labels[-1]:
            return super().ink(value, place)
        return [Path(Role.PEN, paths.line(*self._dots[-2:], self._dots[0]), PEN)]
