"""Lamps light their row and column up to a wall. All is lit, and no lamp lights another."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from games.drawing import paths
from games.drawing.picture import Path, Role, Shape
from games.engines.protocol import Grade
from games.puzzles import counting, reading
from games.puzzles.counting import Group
from games.puzzles.deduced import Deduced
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Check, Logic, is_settled
from games.puzzles.puzzle import PEN, Artwork, Entries, Fault, Place, Value
from games.puzzles.squares import Walled, crossed, grid
from games.rules import Options
from games.rules.options import Number
from games.rules.wording import counted
from games.titles.light_up import deductions

SIZE = Number("size", "Squares along a side", 7, 7, 10)

_LARGEST = 20
_WALL_SHARE = {Grade.EASY: 0.28, Grade.MEDIUM: 0.25, Grade.HARD: 0.22}
_RELIGHTINGS = 12


class LightUp(Deduced):
    sizes = {7: GRADES, 10: GRADES}
    options = (SIZE,)
    deductions = deductions.DEDUCTIONS
    entered_by = "taps"
    blank = 0
    values = (Value(1, "LAMP", "a lamp"), Value(0, "X", "crossed off"))

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ".#01234", _LARGEST)
        squares = self._squares = grid(len(rows[0]), len(rows))
        self._numbers = reading.digits(rows, 4)
        self._walls = [cell for cell, char in enumerate("".join(rows)) if char != "."]
        board = self._board = Walled(squares, set(self._walls))
        rivals: list[list[int]] = [[] for _ in board.cells]
        for stretch in board.stretches():
            for place in stretch:
                rivals[place] += (other for other in stretch if other != place)
        lamps = self._lamps = counting.marking("lamp", board.names, rivals, "shine on")
        self._sights = [
            Group(f"the unlit square {name}", (place, *rivals[place]), 1, lamps, exact=False)
            for place, name in enumerate(board.names)
        ]
        self.places, self.givens = board.places(), [None] * len(board.cells)
        self.clues = [Place(squares.names[n], squares.box(n), self._about(n)) for n in self._walls]
        self._counted = [
            self._wall(cell, count) for cell, count in enumerate(self._numbers) if count is not None
        ]

    def _about(self, wall: int) -> str:
        count = self._numbers[wall]
        beside = "" if count is None else f" with {counted(count, 'lamp')} beside it"
        return f"{self._squares.names[wall]} is a wall{beside}"

    def _wall(self, cell: int, count: int) -> Group:
        name, around = f"the {count} in {self._squares.names[cell]}", self._squares.beside(cell)
        return Group(name, self._board.among(around), count, self._lamps)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        squares = grid(SIZE.of(options), SIZE.of(options))
        cells = ["."] * len(squares)
        for cell in dice.shuffled(range(len(cells) // 2))[
            : round(len(cells) * _WALL_SHARE[grade] / 2)
        ]:
            cells[cell] = cells[-1 - cell] = "#"
        bare = cls({"rows": squares.written(cells)})
        if (counts := bare._numbered(grade, dice)) is None:
            return None
        for wall in dice.shuffled(counts)[: len(counts) // 3 if grade is Grade.EASY else None]:
            fewer = {cell: count for cell, count in counts.items() if cell != wall}
            if not bare._stuck_with(fewer, grade):
                counts = fewer
        return cls({"rows": squares.written(counts.get(n, char) for n, char in enumerate(cells))})

    def _numbered(self, grade: Grade, dice: Dice) -> dict[int, int] | None:
        """A number for every wall. Where the deductions stick, the lamps are placed afresh."""
        lamps: set[int] = set()
        around = {wall: self._board.among(self._squares.beside(wall)) for wall in self._walls}
        counted_by = [sum(n in near for near in around.values()) for n in range(len(self.places))]
        for _ in range(_RELIGHTINGS):
            for place in sorted(
                range(len(self.places)), key=lambda n: -counted_by[n] - 3 * dice.share()
            ):
                if lamps.isdisjoint(self._lamps.rivals[place]):
                    lamps.add(place)
            counts = {wall: len(lamps.intersection(near)) for wall, near in around.items()}
            if not (stuck := self._stuck_with(counts, grade)):
                return counts
            lamps -= {one for place in stuck for one in self._sights[place].cells}
        return None

    def _stuck_with(self, counts: Mapping[int, int], grade: Grade) -> list[int]:
        walls = [self._wall(cell, count) for cell, count in counts.items()]
        logic = deductions.logic(len(self.places), self._lighting, walls)
        logic.deduce(masks := self.start(), grade, until=range(len(self.places)))
        return [place for place, mask in enumerate(masks) if not is_settled(mask)]

    @cached_property
    def _lighting(self) -> list[Check]:
        return deductions.lighting(self._lamps, self._sights)

    def build(self) -> Logic:
        return deductions.logic(len(self.places), self._lighting, self._counted)

    def aglow(self, entries: Entries) -> list[int]:
        return [one.cells[0] for one in self._sights if any(entries[n] for n in one.cells)]

    def faults(self, entries: Entries) -> Iterator[Fault]:
        yield from counting.clashes(entries, self._lamps, "light each other")
        yield from counting.miscounts(entries, self._counted)
        for place, sight in enumerate(self._sights):
            if all(entries[one] == 0 for one in sight.cells):
                yield Fault((place,), f"Nothing is left that can light {self.places[place].name}.")

    def solution(self, answer: Sequence[int]) -> list[str]:
        return self._board.written([".*"[value] for value in answer], ".")

    def paper(self) -> Artwork:
        squares = self._squares
        numbered = (squares.box(n) for n, count in enumerate(self._numbers) if count is not None)
        badges = Path(Role.BADGE, "".join(paths.circle(box.centre, 0.36) for box in numbered))
        return squares.paper(
            (*self.key_paper().shapes, badges, *squares.digits(self._numbers)), 0.7
        )

    def key_paper(self) -> Artwork:
        walls = "".join(paths.rectangle(self._squares.box(cell)) for cell in self._walls)
        ground, *lines = self._squares.lines()
        return self._squares.paper((ground, Path(Role.BLOCKED, walls), *lines), None)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        if not value:
            return crossed(place)
        middle = place.box.centre
        bulb = paths.circle(middle, 0.2)
        rays = (
            paths.line(*(paths.around(middle, r, n / 8) for r in (0.29, 0.39))) for n in range(8)
        )
        return [Path(Role.SOLID, bulb, PEN), Path(Role.FINE_PEN, bulb + "".join(rays), PEN)]
