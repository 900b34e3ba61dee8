"""Two columns, in which each thing on the left has one partner on the right."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from games.drawing.picture import Path, Picture, Role, Shape, Spot
from games.engines.protocol import Grade
from games.pictures.casting import THEME
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.picked import Held, Picked, pen
from games.puzzles.puzzle import PEN, Artwork, BadPuzzle, Entries, Place, Value, cast_in
from games.rules import Options
from games.rules.chance import Chance
from games.rules.wording import listed
from games.titles.families.sums import sums
from games.titles.match_up import making
from games.titles.match_up.columns import LEFT, RIGHT, Columns, how_to_join
from games.titles.match_up.making import HALVES, JOIN, LETTERS, SHADOWS, SUMS, WORDS
from games.titles.match_up.pairs import Figures, pairs_in

_TASKS = {
    SHADOWS: "Join each picture to its shadow.",
    HALVES: "Join each picture to its other half.",
    LETTERS: "Join each picture to its first letter.",
    WORDS: "Join each picture to its word.",
    SUMS: "Join each sum to its answer.",
}
_TEXT_ROOM = 0.55
"""It keeps a key's pictures large enough to tell apart."""


class MatchUp(Picked):
    options = (JOIN, THEME, *sums.OPTIONS)

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        named = reading.part(data, "join", str, "a word")
        self._join: str = reading.one_of(named, "join", tuple(JOIN.choices))
        self._pairs = pairs_in(data, self._join)
        rows = len(self._pairs)
        self._order = reading.numbers(data, "order", rows, 0, rows - 1)
        if len(set(self._order)) < rows:
            raise BadPuzzle("“order” has a number twice.")
        self._screen = Columns.on_screen(self._join, rows)
        self._left = [one.left for one in self._pairs]
        self._right = [self._pairs[at].right for at in self._order]
        self.places = [
            Place(f"P{row + 1}", self._screen.target(LEFT, row), one.said)
            for row, one in enumerate(self._left)
        ]
        self.values = [Value(n, str(n), one.said) for n, one in enumerate(self._right, 1)]
        self.right = [self._order.index(row) + 1 for row in range(rows)]
        self.task = _TASKS[self._join]

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        return making.cast(options, grade, chance)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self:
        if JOIN.of(options) == SUMS:
            return cls(making.of_sums(options, grade, dice))
        return cls(making.of_pictures(cast_in(options), options, grade, dice))

    def not_quite(self, place: int, value: int) -> str:
        return "Those two do not go together. Have another go."

    def why(self, place: int) -> str:
        return self._pairs[place].help

    def steps(self, usual: tuple[str, ...]) -> tuple[str, ...]:
        return usual if self._join == SHADOWS else (self.task, *usual[1:])

    def _printed(self, columns: Columns, lines: str) -> Artwork:
        shapes = columns.drawn((self._left, self._right), [Path(Role.PEN, lines)])
        first = self._left[0]
        room = first.size_in(columns.inside(LEFT, 0)) if isinstance(first, Figures) else _TEXT_ROOM
        return Artwork(columns.width, columns.height, shapes, room)

    def paper(self) -> Artwork:
        return self._printed(Columns.on_paper(self._join, len(self.places)), "")

    def key_paper(self) -> Artwork:
        lines = (self._screen.line(row, value - 1) for row, value in enumerate(self.right))
        return self._printed(self._screen, "".join(lines))

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        """Its key has the lines already, since each depends on both of its ends."""
        return ()

    def scene(self, entries: Entries, held: Held) -> Picture:
        columns, right, marks = self._screen, list(self._right), list[Shape]()
        for row, value in enumerate(entries):
            if value:
                right[value - 1] = self._pairs[row].joined or right[value - 1]
                both = columns.outline(LEFT, row) + columns.outline(RIGHT, value - 1)
                marks.append(Path(Role.FINE_PEN, both, colour=row + 1))
                marks.append(Path(Role.PEN, columns.line(row, value - 1), colour=row + 1))
        if held.place is not None:
            marks.append(Path(Role.PICKED, columns.outline(LEFT, held.place), PEN))
        if held.value is not None:
            marks.append(Path(Role.PICKED, columns.outline(RIGHT, held.value - 1), PEN))
        shapes = tuple(columns.drawn((self._left, right), marks))
        spots = self._spots(entries)
        return Picture(columns.width, columns.height, shapes, self._described(entries), spots)

    def _spots(self, entries: Entries) -> tuple[Spot, ...]:
        """What has been joined can no longer be pressed."""
        spots = []
        for row, (place, value) in enumerate(zip(self.places, self.values, strict=True)):
            for name, box, said, is_joined in (
                (place.name, place.box, place.about, entries[row] is not None),
                (pen(value), self._screen.target(RIGHT, row), value.word, value.number in entries),
            ):
                spots.append(
                    Spot(name, box, f"{said}, joined") if is_joined else Spot(name, box, said, name)
                )
        return tuple(spots)

    def _described(self, entries: Entries) -> str:
        if not (to_do := self.to_do(entries)):
            return f"All {len(self.places)} pairs are joined."
        left = listed(self.places[row].about for row in to_do)
        right = listed(value.word for value in self.values if value.number not in entries)
        return f"To join, on the left: {left}. On the right: {right}."

    def how(self) -> Picture:
        return how_to_join(self._join)
