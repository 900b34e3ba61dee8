"""Rows that repeat or grow, each with a gap at its end."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape, Spot
from games.engines.protocol import Grade
from games.pictures.casting import THEME
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.picked import Held, Picked
from games.puzzles.puzzle import PEN, Artwork, BadPuzzle, Entries, Place, Value, cast_in
from games.rules import Options
from games.rules.chance import Chance
from games.titles.families.looking import figures
from games.titles.families.looking.figures import FIGURES, KEY_TYPE, WIDTH
from games.titles.families.looking.lists import read_list
from games.titles.what_comes_next import making, signs
from games.titles.what_comes_next.drawing import Painter, cells
from games.titles.what_comes_next.making import FINISH, LONGEST, MOST_IN_A_GROUP
from games.titles.what_comes_next.patterns import Row, Term, following

_ON_PAPER, _ON_SCREEN, _ON_A_KEY = 13.2, 10.8, 2
_TRAY = 3.15
_COUNTS = tuple(str(count) for count in range(1, MOST_IN_A_GROUP + 1))


class WhatComesNext(Picked):
    options = (FINISH, THEME)
    values = tuple(
        Value(number, str(number), f"the {word} choice")
        for number, word in enumerate(("first", "second", "third"), 1)
    )
    task = "What comes next? Tap it below."

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self._has_shapes = reading.part(data, "shapes", bool, "true or false")
        self._rows = [self._row(one) for one in read_list(data, "rows", 4, 6)]
        self.right = [row.choices.index(row.answer) + 1 for row in self._rows]
        self.places = [
            Place(f"R{number}", box, f"Row {number}")
            for number, box in enumerate(self._strips(_ON_SCREEN), 1)
        ]
        self._crayons = Painter(self._has_shapes, in_colour=True)
        self._pencil = Painter(self._has_shapes, in_colour=False)

    def _row(self, data: Any) -> Row:
        terms = [self._term(one) for one in read_list(data, "terms", 3, LONGEST)]
        choices = [self._term(one) for one in read_list(data, "choices", 2, 3)]
        answer = following(terms)
        if answer is None or choices.count(answer) != 1:
            raise BadPuzzle("Each row needs a pattern, and just one choice that carries it on.")
        return Row(terms, choices, answer)

    def _term(self, text: Any) -> Term:
        if not isinstance(text, str):
            raise BadPuzzle('A row is made of things like "cow" or "cow 3".')
        key, _, count = text.partition(" ")
        if self._has_shapes:
            reading.one_of(key, "terms", tuple(FIGURES))
        else:
            reading.picture(key)
        return Term(key, int(reading.one_of(count or "1", "terms", _COUNTS)))

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        return making.cast(options, grade, chance)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self:
        pictures = [] if FINISH.of(options) == "draw" else cast_in(options)
        return cls(making.made(pictures, grade, dice))

    def asking(self, entries: Entries) -> str:
        return "Yes! What comes next in this row?" if any(entries) else self.task

    def not_quite(self, place: int, value: int) -> str:
        if self._rows[place].is_counted:
            return "Not that one. Count each box again."
        return "Not that one. Say the row out loud."

    def why(self, place: int) -> str:
        return f"{self._said(self._rows[place]).capitalize()}, and then?"

    def _said(self, row: Row) -> str:
        return ", ".join(self._pencil.words(one, row.is_counted) for one in row.terms)

    def solution(self, answer: Sequence[int]) -> list[str]:
        return [
            f"{place.about}: {self._pencil.words(row.choices[number - 1], row.is_counted)}"
            for place, row, number in zip(self.places, self._rows, answer, strict=True)
        ]

    def steps(self, usual: tuple[str, ...]) -> tuple[str, ...]:
        return (*usual[:1], "Draw what comes next in the box.") if self._has_shapes else usual

    def _strips(self, height: float) -> list[Box]:
        each = height / len(self._rows)
        return [Box(0, at * each, WIDTH, each).inset(0.08) for at in range(len(self._rows))]

    def paper(self) -> Artwork:
        drawn: list[Shape] = []
        marks = []
        for row, box in zip(self._rows, self._strips(_ON_PAPER), strict=True):
            strip = box.inset(0.14)
            drawn += figures.panel(box)
            if not self._has_shapes:
                strip = strip._replace(height=1.5)
                drawn += self._to_ring(row, box)
            gap = cells(row, strip)[-1]
            if not self._has_shapes:
                marks.append(Label("?", gap.centre, 0.9, strong=True))
            drawn += [*self._pencil.row(row, strip), Path(Role.FINE_PEN, paths.rounded(gap, 0.2))]
        return Artwork(WIDTH, _ON_PAPER, [*drawn, *marks], None)

    def _to_ring(self, row: Row, box: Box) -> list[Shape]:
        """The choices under the row, each on its own grey tile, with room for a ring."""
        width, height = 2.2 if row.is_counted else 1.6, 1.28
        step, top = width + 0.6, box.y + box.height - height - 0.12
        left = box.centre[0] - (step * (len(row.choices) - 1) + width) / 2
        drawn: list[Shape] = []
        for at, choice in enumerate(row.choices):
            cell = Box(left + at * step, top, width, height)
            drawn.append(Path(Role.SHADED, paths.rounded(cell, 0.3)))
            drawn += self._pencil.term(choice, cell, row.is_counted)
        return drawn

    def key_paper(self) -> Artwork:
        drawn: list[Shape] = []
        height = _ON_A_KEY * len(self._rows)
        for row, strip in zip(self._rows, self._strips(height), strict=True):
            gap = cells(row, strip)[-1]
            drawn += self._pencil.row(row, strip)
            drawn += self._pencil.term(row.answer, gap.inset(0.08), row.is_counted)
            drawn.append(Path(Role.WINNING, paths.rounded(gap, 0.2)))
        return Artwork(WIDTH, height, drawn, KEY_TYPE)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        """Its key has its answers already."""
        return ()

    def scene(self, entries: Entries, held: Held) -> Picture:
        drawn: list[Shape] = []
        to_do = self.to_do(entries)
        for at, (row, place) in enumerate(zip(self._rows, self.places, strict=True)):
            strip = place.box.inset(0.13)
            gap = cells(row, strip)[-1]
            if at not in to_do:
                drawn.append(Path(Role.LAST_MOVE, paths.rounded(place.box, 0.35)))
                drawn += self._crayons.term(row.answer, gap, row.is_counted)
            elif at == to_do[0]:
                drawn += figures.panel(place.box)
                drawn.append(Path(Role.PICKED, paths.rounded(gap, 0.2), PEN))
                drawn.append(Label("?", gap.centre, 1, strong=True))
            else:
                # A row waits its turn unseen, so that the choices can be for only one.
                waiting = place.box._replace(y=place.box.y + _TRAY)
                drawn.append(Path(Role.GRID, paths.rounded(waiting, 0.35)))
                drawn.append(Path(Role.SHADED, paths.star(waiting.centre, 0.5)))
                continue
            drawn += self._crayons.row(row, strip)
        if not to_do:
            return Picture(WIDTH, _ON_SCREEN, tuple(drawn), "Every row is finished.")
        row, place = self._rows[to_do[0]], self.places[to_do[0]]
        step, spots = WIDTH / len(row.choices), []
        for at, choice in enumerate(row.choices):
            box = Box(at * step, place.box.y + place.box.height + 0.08, step, _TRAY)
            drawn += figures.panel(box.inset(0.15))
            drawn += self._crayons.term(choice, box.inset(0.35), row.is_counted)
            label = self._crayons.words(choice, row.is_counted)
            spots.append(Spot(f"C{at + 1}", box, label, f"{place.name}={at + 1}"))
        description = f"{place.about} of {len(self._rows)}: {self._said(row)}, and then a gap."
        return Picture(WIDTH, _ON_SCREEN + _TRAY, tuple(drawn), description, tuple(spots))

    def how(self) -> Picture:
        return signs.how(is_drawn=self._has_shapes)
