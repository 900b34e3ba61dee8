"""Each run adds to its total, with the digits 1 to 9 and no repeat."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Role, Shape
from games.engines.protocol import Grade
from games.puzzles import latin, reading
from games.puzzles.deduced import Deduced
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Logic, Masks
from games.puzzles.mentions import around
from games.puzzles.puzzle import Artwork, BadPuzzle, Entries, Fault, Place
from games.puzzles.squares import EDGE, Squares, Walled, grid
from games.rules import Options
from games.rules.options import Number
from games.rules.wording import listed
from games.titles.kakuro import deductions, making

SIZE = Number("size", "Squares along a side", 6, 4, 8)

_LARGEST = 15


class Kakuro(Deduced):
    sizes = {4: GRADES, 6: GRADES, 8: GRADES}
    options = (SIZE,)
    deductions = deductions.DEDUCTIONS
    values = latin.digit_values(9)
    no_repeats_in = "two runs"

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        rows = reading.rows(data, ".#123456789", _LARGEST)
        squares = self._squares = grid(len(rows[0]), len(rows), 1 + EDGE, 1 + EDGE)
        self._walls = [cell for cell, char in enumerate("".join(rows)) if char == "#"]
        board = self._board = Walled(squares, self._walls)
        self._digits = reading.digits(rows, 9)
        self.givens = [self._digits[cell] for cell in board.cells]
        self._totals: dict[tuple[int, ...], int] = {}
        stretches = board.stretches()
        for run in reading.part(data, "runs", list, "a list"):
            cells = reading.cells(reading.part(run, "cells", list, "a list"), "cells", squares)
            total = reading.number(reading.part(run, "total", int, "a number"), "total", 1, 45)
            places, start = board.among(sorted(cells)), squares.names[cells[0]]
            if len(places) < len(cells) or places not in stretches:
                raise BadPuzzle(f"The run from {start} must be a straight line from wall to wall.")
            if self._totals.setdefault(places, total) != total:
                raise BadPuzzle(f"The run from {start} has two totals.")
        self.places = board.places(self._about)
        names = squares.names
        self.clues = [Place(names[n], squares.box(n), f"{names[n]} is a wall") for n in self._walls]

    def _is_across(self, run: Sequence[int]) -> bool:
        cells, width = self._board.cells, self._squares.width
        return cells[run[0]] // width == cells[run[-1]] // width

    def _about(self, place: int) -> str:
        return listed(
            f"{total} {'across' if self._is_across(run) else 'down'} in {len(run)}"
            for run, total in self._totals.items()
            if place in run
        )

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        board = making.layout(grid(SIZE.of(options), SIZE.of(options)), dice)
        if not (totals := making.totals(board, grade, dice)):
            return None
        runs = [
            {"cells": [board.names[place] for place in run], "total": total}
            for run, total in zip(board.stretches(), totals, strict=True)
        ]
        return cls({"rows": board.written("." * len(board.cells), "#"), "runs": runs})

    def build(self) -> Logic:
        return deductions.logic(self._board.names, list(self._totals))

    def start(self) -> Masks:
        return super().start() + [1 << total for total in self._totals.values()]

    @property
    def landmarks(self) -> Mapping[str, Box]:
        """Each run, with the wall that has its total."""
        boxes = {}
        for run in self._totals:
            first, last, across = self.places[run[0]], self.places[run[-1]], self._is_across(run)
            wall = Box(first.box.x - across, first.box.y - (not across), 1, 1)
            boxes[f"the run from {first.name} to {last.name}"] = around((wall, last.box))
        return boxes

    def faults(self, entries: Entries) -> Iterator[Fault]:
        for run, total in self._totals.items():
            filled = [place for place in run if entries[place]]
            digits = [entries[place] or 0 for place in filled]
            name = f"The run from {self.places[run[0]].name} to {self.places[run[-1]].name}"
            if twice := [n for n in filled if digits.count(entries[n] or 0) > 1]:
                yield Fault(twice, f"{name} has more than one {entries[twice[0]]}.")
            elif sum(digits) != total if len(filled) == len(run) else sum(digits) >= total:
                yield Fault(filled, f"{name} must add to {total}.")

    def solution(self, answer: Sequence[int]) -> list[str]:
        return self._board.written(answer, "#")

    def paper(self) -> Artwork:
        """A total stands in the wall before its run, so there is a row and a column more."""
        squares, clued, labels = self._squares, dict[tuple[int, int], Box](), list[Shape]()
        for run, total in self._totals.items():
            (x, y, _, _), across = self.places[run[0]].box, self._is_across(run)
            box = Box(x - across, y - (not across), 1, 1)
            clued[round(box.x), round(box.y)] = box
            at = (box.x + 0.71, box.y + 0.29) if across else (box.x + 0.3, box.y + 0.73)
            labels.append(Label(str(total), at, 0.37, strong=True))
        whole = Squares(squares.width + 1, squares.height + 1)
        boxes = {(round(b.x), round(b.y)): b for b in map(whole.box, range(len(whole)))}
        white = {(round(place.box.x), round(place.box.y)) for place in self.places}
        walls = (box for at, box in boxes.items() if at not in white and at not in clued)
        slashes = (paths.line((x, y), (x + 1, y + 1)) for x, y, _, _ in clued.values())
        ground, light, firm = whole.lines([at in white for at in boxes])
        shapes = (
            ground,
            Path(Role.BLOCKED, "".join(map(paths.rectangle, walls))),
            Path(Role.SHADED, "".join(map(paths.rectangle, clued.values()))),
            Path(Role.GRID, "".join(slashes)),
            light,
            firm,
        )
        return squares.paper((*shapes, *labels, *squares.digits(self._digits)), 0.42)

    def key_paper(self) -> Artwork:
        def draw(bare: Squares) -> list[Shape]:
            walls = "".join(paths.rectangle(bare.box(cell)) for cell in self._walls)
            return [*bare.lines(), Path(Role.BLOCKED, walls), *bare.digits(self._digits)]

        return self._squares.without_margins(draw, 0.8)
