"""Dots along a picture's outline, to be joined in order."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import atan2, tau
from string import ascii_uppercase
from typing import Any, Self

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.engines.protocol import Grade
from games.pictures import casting, files
from games.pictures.casting import THEME
from games.pictures.dots import USES, Ring
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES
from games.puzzles.puzzle import PEN, Artwork, BadPuzzle, Entries, Hint, Place, cast_in
from games.puzzles.trail import Trail
from games.rules import Options
from games.rules.chance import Chance
from games.rules.options import Choice
from games.titles.dot_to_dot import first_spacing
from games.titles.dot_to_dot.figures import FIRST_DOTS, LETTERS, WIDTH, FirstFigure, LibraryFigure
from games.titles.dot_to_dot.numbering import Numbering
from games.titles.families.outlines.outlines import OUTLINES

_STEPS = {"ones": 1, "twos": 2, "fives": 5, "tens": 10, "letters": 1}
COUNT = Choice("count", "Count in", "ones", {key: key.capitalize() for key in _STEPS})

_RINGS: Mapping[Grade, Ring] = {Grade.EASY: "easy", Grade.MEDIUM: "medium", Grade.HARD: "hard"}
_MOST_DOTS = 100
_TOO_CROWDED = ("circus-tent", "mouse-face", "rhinoceros")
"""Their hard rings have no room for numbers of a size that can be read."""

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


class DotToDot(Trail):
    sizes = {}
    options = (COUNT, THEME)
    is_for_a_child = True
    off_the_way = "That is not the next dot."
    lessons = {"next": "What comes next?"}

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self._count = reading.one_of(
            reading.part(data, "count", str, "a word"), "count", tuple(_STEPS)
        )
        most = LETTERS if self._count == "letters" else _MOST_DOTS
        figure = LibraryFigure(data, most) if "art" in data else FirstFigure(data, most)
        count = len(figure.dots)
        start = reading.number(reading.part(data, "start", int, "a number"), "start", 0, count - 1)
        self._figure, self._dots = figure, figure.dots[start:] + figure.dots[:start]
        step = _STEPS[self._count]
        self._labels = [
            ascii_uppercase[n] if self._count == "letters" else str(step * (n + 1))
            for n in range(count)
        ]
        self.places, self.givens = list(map(self._place, range(count))), [None] * count
        self.first, self.last = 0, count - 1

    def _place(self, number: int) -> Place:
        (x, y), side = self._dots[number], self._figure.button
        box = Box(x - side / 2, y - side / 2, side, side)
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
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        ring = _ring_for(options, grade)
        barred = _TOO_CROWDED if grade is Grade.HARD else ()
        return casting.drawn(options, chance, 1, USES[ring], lambda one, _: one.key not in barred)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        (key,), ring = cast_in(options), _ring_for(options, grade)
        own = len(files.read(key)["dots"]["rings"][ring]["dots"])
        count = own if ring == _RINGS[grade] else LETTERS
        chosen = {"art": key, "ring": ring, "count": COUNT.of(options)}
        return cls({**chosen, "dots": count, "start": dice.below(count)})

    def graded(self, way: Sequence[int]) -> Grade:
        return next(grade for grade, some in self._figure.counts.items() if len(way) < some.stop)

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

    def when_too_small(self, boards: int, large: bool) -> str:
        if large:
            return (
                "The dots are too close for large print. Choose an easier grade, or ordinary print."
            )
        fewer = ", or fewer boards a page" if boards > 1 else ""
        return f"The dots’ numbers would be too small to read. Choose an easier grade{fewer}."

    def reward(self) -> str:
        return f"It is {self._figure.name}."

    def finale(self) -> Picture | None:
        return self._figure.finale()

    @cached_property
    def _numbering(self) -> Numbering:
        return self._figure.numbering(self._dots, self._labels)

    def paper(self) -> Artwork:
        numbering, radius = self._numbering, self._figure.dot
        labels = (
            Label(label, at, numbering.size, strong=True)
            for label, at in zip(self._labels, numbering.places, strict=True)
        )
        cleared = "".join(paths.rounded(box, 0.06) for box in numbering.on_ink)
        dots = "".join(paths.circle(dot, radius) for dot in self._dots[1:])
        bare, start = self.key_paper(), paths.star(self._dots[0], 0.09 + 1.4 * radius)
        shapes = (*bare.shapes, Path(Role.BADGE, cleared), Path(Role.INK, dots + start), *labels)
        return bare._replace(shapes=shapes, text_room=numbering.room)

    def key_paper(self) -> Artwork:
        ground = Path(Role.GROUND, paths.rectangle(Box(0, 0, WIDTH, WIDTH)))
        return Artwork(WIDTH, WIDTH, (ground, *self._figure.details), None)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        """The last dot joins on to the first."""
        if place.name != self._labels[-1]:
            return super().ink(value, place)
        return [Path(Role.PEN, paths.line(*self._dots[-2:], self._dots[0]), PEN)]


class FirstDotToDot(DotToDot):
    """As the codes on sheets of the first version deal it."""

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        return ()

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        count = dice.pick(FIRST_DOTS[grade])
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
        places = made._numbering.places
        return None if first_spacing.is_crowded(made._dots, made._labels, places) else made


def _ring_for(options: Options, grade: Grade) -> Ring:
    """The alphabet is too short for the medium ring, so it has the easy one with more dots."""
    return "easy" if COUNT.of(options) == "letters" else _RINGS[grade]
