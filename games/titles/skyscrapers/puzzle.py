"""Each height once in a row and column. A clue counts the towers that can be seen from there."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any, Self

from games.drawing.picture import Label
from games.engines.protocol import Grade
from games.puzzles import latin, reading
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic, Masks, between, is_settled, value_of
from games.puzzles.latin_puzzle import LatinPuzzle
from games.puzzles.making import thinned
from games.puzzles.puzzle import Artwork, BadPuzzle, Entries, Fault
from games.puzzles.squares import grid
from games.rules import Options
from games.rules.options import Number
from games.rules.wording import counted, listed
from games.titles.skyscrapers import deductions
from games.titles.skyscrapers.deductions import SIDES, seen, views

SIZE = Number("size", "Squares along a side", 5, 4, 6)

_MARGIN = 0.8
_OUTWARDS = {"top": (0, -1), "bottom": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Skyscrapers(LatinPuzzle):
    sizes = {4: GRADES, 5: GRADES, 6: GRADES}
    options = (SIZE,)
    deductions = deductions.DEDUCTIONS

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ".1234567", 7, square=True)
        if (size := len(rows)) < 2:
            raise BadPuzzle("“rows” needs at least two squares along a side.")
        self.lay_out(grid(size, size, _MARGIN, _MARGIN), rows)
        self._counts = [n for side in SIDES for n in reading.numbers(data, side, size, 0, size)]
        self._clued = [one for one in zip(views(size), self._counts, strict=True) if one[1]]
        self.places = self.squares.places(
            lambda cell: listed(
                f"{count} seen from the {view.side}"
                for view, count in self._clued
                if cell in view.house.cells
            )
        )

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self:
        size = SIZE.of(options)
        heights, logic = latin.square(size, dice), deductions.logic(size)
        counts = [seen(heights[cell] for cell in view.house.cells) for view in views(size)]
        masks = [1 << number for number in (*heights, *counts)]
        empty = [between(1, size)] * len(masks)
        cells = [(cell,) for cell in dice.shuffled(range(len(heights)))]
        thinned(logic, masks, cells, empty, grade)
        if grade is not Grade.EASY:
            order = dice.shuffled(views(size))
            clues, proof = [(one.clue,) for one in order], [one.house.cells for one in order]
            thinned(logic, masks, clues, empty, grade, proof, 2 * size * (grade is Grade.MEDIUM))
        shown = [value_of(mask) if is_settled(mask) else 0 for mask in masks]
        rows = grid(size, size).written(height or "." for height in shown[: len(heights)])
        sides = {side: shown[size * (size + n) :][:size] for n, side in enumerate(SIDES)}
        return cls({"rows": rows, **sides})

    def build(self) -> Logic:
        return deductions.logic(self.squares.width)

    def start(self) -> Masks:
        every = between(1, self.squares.width)
        return super().start() + [1 << count if count else every for count in self._counts]

    def faults(self, entries: Entries) -> Iterator[Fault]:
        yield from super().faults(entries)
        for view, count in self._clued:
            near = list(takewhile(entries.__getitem__, view.house.cells))
            heights = [entries[cell] or 0 for cell in near]
            has_tallest = self.squares.width in heights
            if seen(heights) != count if has_tallest else seen(heights) >= count:
                towers = counted(count, "tower")
                yield Fault(
                    near, f"You must see {towers} from the {view.side} of {view.house.name}."
                )

    def paper(self) -> Artwork:
        squares = self.squares
        shapes = [*squares.lines(), *squares.digits(self.givens)]
        for view, count in self._clued:
            (x, y), (right, down) = squares.box(view.house.cells[0]).centre, _OUTWARDS[view.side]
            shapes.append(Label(str(count), (x + 0.92 * right, y + 0.92 * down), 0.52, strong=True))
        return squares.paper(shapes, 0.7, _MARGIN, _MARGIN)

    def key_paper(self) -> Artwork:
        return self.squares.without_margins(
            lambda bare: (*bare.lines(), *bare.digits(self.givens)), 0.8
        )
