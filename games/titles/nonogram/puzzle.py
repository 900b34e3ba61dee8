"""Clues give the runs of shaded squares in each row and column."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path as File
from typing import Any, Self

from games.drawing import paths
from games.drawing.picture import Label, Path, Role, Shape
from games.engines.protocol import Grade
from games.puzzles import reading
from games.puzzles.deduced import Deduced
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Check, Logic, is_settled
from games.puzzles.puzzle import PEN, Artwork, BadPuzzle, Entries, Fault, Place, Value
from games.puzzles.squares import Squares, crossed
from games.rules import Options
from games.rules.options import Number, Switch
from games.titles.nonogram.deductions import DEDUCTIONS, EITHER, Line, ways

SIZE = Number("size", "Squares along a side", 10, 5, 15)
PATTERN = Switch("pattern", "A pattern in place of a picture")

_LARGEST = 25
_PITCH = 0.72
"""From one number of a clue to the next."""

_SHADED_SHARE = {Grade.EASY: 0.66, Grade.MEDIUM: 0.58, Grade.HARD: 0.52}
_RESHAPINGS = 12


class Nonogram(Deduced):
    sizes = {5: GRADES[:1], 10: GRADES, 15: GRADES}
    options = (SIZE, PATTERN)
    deductions = DEDUCTIONS
    entered_by = "taps"
    blank = 0
    values = (Value(1, "SHADE", "shaded"), Value(0, "X", "crossed off"))

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        top, left = _clues(data, "top"), _clues(data, "left")
        across, down = (max(1, *map(len, clues)) * _PITCH + 0.15 for clues in (left, top))
        squares = self._squares = Squares(len(top), len(left), across, down)
        self._rows = [Line(*unit, runs) for unit, runs in zip(squares.rows, left, strict=True)]
        self._columns = [Line(*unit, runs) for unit, runs in zip(squares.columns, top, strict=True)]
        self.places = squares.places(self._about)
        self.givens = [None] * len(squares)

    def _about(self, cell: int) -> str:
        row, column = divmod(cell, self._squares.width)
        return f"across {self._rows[row].clue}, down {self._columns[column].clue}"

    @classmethod
    def of_picture(cls, rows: Sequence[str]) -> Self:
        def runs(line: Iterable[str]) -> list[int]:
            return [len(list(run)) for char, run in groupby(line) if char == "*"]

        return cls({"top": list(map(runs, zip(*rows, strict=True))), "left": list(map(runs, rows))})

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        size = SIZE.of(options)
        if not PATTERN.of(options):
            named = dice.pick(list(pictures(size, grade).values()))
            return cls.of_picture(dice.pick(named))
        squares = Squares(size, size)
        cells = ["*" if dice.share() < _SHADED_SHARE[grade] else "." for _ in squares.names]
        for _ in range(_RESHAPINGS):
            made = cls.of_picture(squares.written(cells))
            made.logic.deduce(masks := made.start(), grade)
            stuck = [
                cell
                for cell, mask in enumerate(masks)
                if not is_settled(mask) and cells[cell] == "."
            ]
            if not stuck:
                return made
            for cell in dice.shuffled(stuck)[: 1 + len(stuck) // 12]:
                cells[cell] = "*"
        return None

    def build(self) -> Logic:
        lines = (*self._rows, *self._columns)
        checks = (Check(one, line, line.cells, line.name) for one in DEDUCTIONS for line in lines)
        return Logic(len(self._squares), DEDUCTIONS, checks)

    def faults(self, entries: Entries) -> Iterator[Fault]:
        for line in (*self._rows, *self._columns):
            held = [entries[cell] for cell in line.cells]
            if ways(line.runs, tuple(EITHER if one is None else 1 << one for one in held)) is None:
                marked = [cell for cell in line.cells if entries[cell] is not None]
                yield Fault(marked, f"The clue {line.clue} no longer fits in {line.name}.")

    def solution(self, answer: Sequence[int]) -> list[str]:
        return self._squares.written(".*"[value] for value in answer)

    def reward(self) -> str:
        """The name is looked up, since in the clues it would give the picture away."""
        solved = self.deduced()
        name = (
            _names().get("/".join(self.solution(solved.answer)))
            if solved and solved.answer
            else None
        )
        return f"It is {name}." if name else ""

    def paper(self) -> Artwork:
        squares = self._squares
        shapes = squares.lines(
            [(y // 5, x // 5) for y in range(squares.height) for x in range(squares.width)]
        )
        for lines, (right, down) in ((self._rows, (1, 0)), (self._columns, (0, 1))):
            for line in lines:
                x, y = squares.box(line.cells[0]).centre
                for back, run in enumerate(reversed(line.runs or (0,))):
                    away = 0.6 + _PITCH * (back + 0.5)
                    shapes.append(
                        Label(str(run), (x - away * right, y - away * down), 0.56, strong=True)
                    )
        return squares.paper(shapes, 0.62)

    def key_paper(self) -> Artwork:
        return self._squares.without_margins(Squares.lines, None)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        return [Path(Role.SOLID, paths.rectangle(place.box), PEN)] if value else crossed(place)


def _clues(data: Mapping[str, Any], key: str) -> list[tuple[int, ...]]:
    clues = reading.part(data, key, list, "a list of lists of runs")
    if not 1 <= len(clues) <= _LARGEST:
        raise BadPuzzle(f"“{key}” must have from 1 to {_LARGEST} clues.")
    if not all(isinstance(runs, list) and len(runs) <= _LARGEST for runs in clues):
        raise BadPuzzle(
            f"Each clue in “{key}” must be a list of up to {_LARGEST} runs, like [3, 1]."
        )
    return [
        tuple(filter(None, (reading.number(run, key, 0, _LARGEST) for run in runs)))
        for runs in clues
    ]


@cache
def _gallery() -> list[tuple[str, str, str]]:
    """Printed codes depend on this file's rows and their order. See CREDIT.txt."""
    with File(__file__).with_name("pictures.csv").open(encoding="utf-8", newline="") as file:
        return [(row["name"], row["grade"], row["rows"]) for row in csv.DictReader(file)]


@cache
def pictures(size: int, grade: Grade) -> dict[str, list[list[str]]]:
    """Each way of drawing each thing, by its name, and each also facing the other way."""
    found: dict[str, list[list[str]]] = {}
    for name, graded, text in _gallery():
        if graded == grade and len(rows := text.split("/")) == size:
            found.setdefault(name, []).extend((rows, [row[::-1] for row in rows]))
    return found


@cache
def _names() -> dict[str, str]:
    mirrored = {
        "/".join(row[::-1] for row in text.split("/")): name for name, _, text in _gallery()
    }
    return mirrored | {text: name for name, _, text in _gallery()}
