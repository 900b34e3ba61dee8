"""All the islands are joined by straight bridges that never cross, at most two to a pair."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Role, Shape
from games.engines.protocol import Grade
from games.puzzles import reading
from games.puzzles.deduced import Deduced
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic, Masks
from games.puzzles.puzzle import PEN, Artwork, BadPuzzle, Entries, Fault, Notes, Place, Value
from games.puzzles.squares import crossed, grid
from games.rules import Options
from games.rules.options import Number
from games.rules.wording import counted, sentence
from games.titles.bridges import deductions, making
from games.titles.bridges.sea import Sea

SIZE = Number("size", "Squares along a side", 7, 7, 10)

_RADIUS, _RIM = 0.42, 0.2
_BREADTH = 0.56
"""Of a span's button. Where two spans cross, each still has ends of its own to press."""


class Bridges(Deduced):
    sizes = {7: GRADES, 10: GRADES}
    options = (SIZE,)
    deductions = deductions.DEDUCTIONS
    entered_by = "taps"
    blank = 0
    values = (
        Value(1, "1", "bridged"),
        Value(2, "2", "bridged twice"),
        Value(0, "X", "crossed off"),
    )
    jottings = (Value(0, "M", "bridged once at most"),)

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ".12345678")
        squares = self._squares = grid(len(rows[0]), len(rows), _RIM, _RIM)
        islands = {cell: n for cell, n in enumerate(reading.digits(rows, 8)) if n}
        if not islands:
            raise BadPuzzle("“rows” has no islands.")
        sea = self._sea = Sea(squares, islands)
        self.places = [self._place(span) for span in range(len(sea.ends))]
        self.givens = [None] * len(self.places)
        self.clues = [
            Place(
                squares.names[cell],
                squares.box(cell).inset(0.5 - _RADIUS),
                f"The island at {squares.names[cell]} needs {counted(number, 'bridge')}",
            )
            for cell, number in islands.items()
        ]

    def _place(self, span: int) -> Place:
        sea = self._sea
        ends = sea.ends[span]
        (x, y), (far_x, far_y) = (self._squares.box(end).centre for end in sorted(ends))
        if y == far_y:
            box = Box(x + _RADIUS, y - _BREADTH / 2, far_x - x - 2 * _RADIUS, _BREADTH)
        else:
            box = Box(x - _BREADTH / 2, y + _RADIUS, _BREADTH, far_y - y - 2 * _RADIUS)
        about = "between " + " and ".join(f"a {sea.islands[end]}" for end in ends)
        return Place(sea.names[span], box, about, links=tuple(sea.squares.names[n] for n in ends))

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        squares = grid(SIZE.of(options), SIZE.of(options))
        if not (islands := making.islands(squares, grade, dice)):
            return None
        return cls({"rows": squares.written(islands.get(n, ".") for n in range(len(squares)))})

    def build(self) -> Logic:
        return deductions.logic(self._sea)

    def may_become(self, value: int) -> int:
        """People draw one bridge as soon as they know of it, and its twin later."""
        return deductions.BUILT if value == 1 else 1 << value

    def heeding(self, entries: Entries, notes: Notes, answer: Sequence[int]) -> Masks:
        masks = self.holding(entries)
        for span, marks in enumerate(notes):
            if marks and answer[span] < 2:
                masks[span] &= ~deductions.DOUBLE
        deductions.at_a_glance(masks, self._sea)
        return masks

    def noted(self, masks: Masks, place: int) -> int:
        return int(masks[place] != deductions.NONE and not masks[place] & deductions.DOUBLE)

    @property
    def landmarks(self) -> Mapping[str, Box]:
        """An island is outlined more widely than its shore, so that the two can be told apart."""
        return {clue.name: clue.box.inset(-0.13) for clue in self.clues}

    def _off_the_crossing(self, place: Place) -> Place:
        """Moved along its span, where its middle is a point that another bridge may run through."""
        x, y, width, height = place.box
        length = round(max(width, height) + 2 * _RADIUS)
        span = self.numbers[place.name]
        if length % 2 or not any(span in pair for pair in self._sea.crossings):
            return place
        shift = 0.35 if length == 2 else 0.5
        across, down = (shift, 0.0) if height == _BREADTH else (0.0, shift)
        return place._replace(box=Box(x - across, y - down, width, height))

    def jotting(self, value: int, place: Place) -> Sequence[Shape]:
        x, y = place.box.centre
        if place.box.height == _BREADTH:
            # Lying along a bridge, it would hide nearly all of a short one.
            y -= _BREADTH / 2
        badge = paths.rounded(Box(x - 0.46, y - 0.17, 0.92, 0.34), 0.1)
        return [Path(Role.BADGE, badge), Label("max 1", (x, y), 0.3, seat=PEN)]

    def faults(self, entries: Entries) -> Iterator[Fault]:
        sea, full = self._sea, set()
        for one, other in sea.crossings:
            if entries[one] and entries[other]:
                yield Fault((one, other), f"{sea.names[one]} crosses {sea.names[other]}.")
        for island, spans in sea.spans.items():
            number, built = sea.islands[island], sum(entries[span] or 0 for span in spans)
            if built > number:
                drawn = [span for span in spans if entries[span]]
                yield Fault(drawn, sentence(f"{sea.called(island)} has too many bridges"))
            elif 2 * sum(entries[span] != 0 for span in spans) < number:
                yield Fault(spans, sentence(f"{sea.called(island)} has too few ways left"))
            elif built == number:
                full.add(island)
        groups = sea.groups(entries.__getitem__)
        for group in filter(full.issuperset, groups if groups[1:] else ()):
            drawn = [span for island in group for span in sea.spans[island] if entries[span]]
            yield Fault(drawn, f"The islands joined to {sea.called(group[0])} are cut off.")

    def solution(self, answer: Sequence[int]) -> list[str]:
        pairs = zip(self._sea.names, answer, strict=True)
        return sorted(name for name, count in pairs for _ in range(count))

    def paper(self) -> Artwork:
        squares, islands = self._squares, self._sea.islands
        middles = [squares.box(cell).centre for cell in range(len(squares))]
        water = (paths.circle(at, 0.025) for cell, at in enumerate(middles) if cell not in islands)
        shore = paths.rounded(
            Box(_RIM, _RIM, squares.width, squares.height).inset(0.03 - _RIM), 0.4
        )
        shapes: tuple[Shape, ...] = (
            Path(Role.GROUND, shore),
            Path(Role.GRID, shore),
            Path(Role.INK, "".join(water)),
            Path(Role.FRAME, "".join(paths.circle(middles[cell], _RADIUS) for cell in islands)),
            *(
                Label(str(count), middles[cell], 0.54, strong=True)
                for cell, count in islands.items()
            ),
        )
        return squares.paper(shapes, 0.7, _RIM, _RIM)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        if not value:
            return crossed(self._off_the_crossing(place), 0.22)
        (x, y), (left, top, width, height) = place.box.centre, place.box
        lines = (
            paths.line((left, y + off), (left + width, y + off))
            if height == _BREADTH
            else paths.line((x + off, top), (x + off, top + height))
            for off in ((0,), (-0.11, 0.11))[value - 1]
        )
        return [Path(Role.PEN, "".join(lines), PEN)]
