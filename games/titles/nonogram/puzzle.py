"""Clues give the runs of shaded squares in each row and column."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, Self

from games.drawing import paths
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.engines.protocol import Grade
from games.pictures import casting, library
from games.pictures.library import Use
from games.puzzles import reading
from games.puzzles.deduced import Deduced
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES, Check, Logic, Trace, is_settled
from games.puzzles.puzzle import PEN, Artwork, BadPuzzle, Entries, Fault, Place, Value, cast_in
from games.puzzles.squares import Squares, crossed
from games.rules import Options
from games.rules.chance import Chance
from games.rules.options import Number, Switch
from games.rules.wording import listed
from games.titles.families.objects.drawing import portrait
from games.titles.nonogram import first_gallery, gallery
from games.titles.nonogram.deductions import DEDUCTIONS
from games.titles.nonogram.lines import EITHER, Line, ways
from games.titles.nonogram.reasons import DOWN

SIZE = Number("size", "Squares along a side", 10, 5, 20)
PATTERN = Switch("pattern", "A pattern in place of a picture")

_LARGEST = 25
_PITCH = 0.72
"""From one number of a clue down to the next."""

_TEXT_ROOM = 0.78

_HIDDEN = "?"
_SHADED_SHARE = {Grade.EASY: 0.66, Grade.MEDIUM: 0.58, Grade.HARD: 0.52}
_RESHAPINGS = 12


class Nonogram(Deduced):
    sizes = {5: GRADES[:1], 10: GRADES, 15: GRADES, 20: GRADES[:2]}
    options = (SIZE, PATTERN)
    deductions = DEDUCTIONS
    entered_by = "taps"
    blank = 0
    values = (Value(1, "SHADE", "shaded"), Value(0, "X", "crossed off"))

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        top, left = _clues(data, "top"), _clues(data, "left")
        self._top, self._left = top, left
        across = max(sum(map(_width_of, _written(runs))) for runs in left) + 0.15
        down = max(len(_written(runs)) for runs in top) * _PITCH + 0.15
        squares = self._squares = Squares(len(top), len(left), across, down)
        units = zip((*squares.rows, *squares.columns), (*left, *top), strict=True)
        self._lines = [Line(*unit, runs, squares.names) for unit, runs in units if runs is not None]
        self.places = squares.places(self._about)
        self.givens = [None] * len(squares)

    def _about(self, cell: int) -> str:
        row, column = divmod(cell, self._squares.width)
        across, down = (
            "hidden" if runs is None else listed(_written(runs))
            for runs in (self._left[row], self._top[column])
        )
        return f"across {across}, down {down}"

    def steps(self, usual: tuple[str, ...]) -> tuple[str, ...]:
        if None not in (*self._top, *self._left):
            return usual
        is_said = any(_HIDDEN in step for step in usual)
        return usual if is_said else (*usual, f"A {_HIDDEN} is a hidden clue.")

    @classmethod
    def of_picture(cls, rows: Sequence[str], hidden: Collection[int] = ()) -> Self:
        """`hidden` are lines with no clue. The rows count from 0, and then the columns."""

        def runs(line: Iterable[str]) -> list[int]:
            return [len(list(run)) for char, run in groupby(line) if char == "*"]

        lines = (*rows, *zip(*rows, strict=True))
        clues = [None if at in hidden else runs(line) for at, line in enumerate(lines)]
        return cls({"top": clues[len(rows) :], "left": clues[: len(rows)]})

    @classmethod
    def grades(cls, options: Options) -> Sequence[Grade]:
        """A medium pattern on the largest board would take seconds to find."""
        offered = super().grades(options)
        return (
            offered[:1]
            if PATTERN.of(options) and SIZE.of(options) == max(gallery.SIZES)
            else offered
        )

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        size = SIZE.of(options)
        if PATTERN.of(options) or not (graded := gallery.hidden_lines(size, grade)):
            return ()
        return casting.drawn({}, chance, 1, gallery.use_for(size), lambda one, _: one.key in graded)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        size = SIZE.of(options)
        if PATTERN.of(options) or not gallery.hidden_lines(size, grade):
            return cls._pattern(size, grade, dice)
        (key,) = cast_in(options)
        hidden = gallery.hidden_lines(size, grade)[key]
        is_mirrored = Use.MIRROR in library.subject(key).uses and dice.share() < 0.5
        if is_mirrored:
            hidden = tuple(at if at < size else 3 * size - 1 - at for at in hidden)
        return cls.of_picture(gallery.rows_of(key, size, is_mirrored), hidden)

    @classmethod
    def _pattern(cls, size: int, grade: Grade, dice: Dice) -> Self | None:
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
        checks = (
            Check(one, line, line.cells, line.name) for one in DEDUCTIONS for line in self._lines
        )
        return Logic(len(self._squares), DEDUCTIONS, checks)

    def traced(self, trace: Trace) -> str:
        """A run lies along one edge of its line when pushed one way, and then along the other."""
        (x, y), (far_x, far_y) = (self.places[one].box.centre for one in (trace.first, trace.last))
        off = 0.25 if trace.lane % 2 else -0.25
        if trace.lane >= DOWN:
            return paths.line((x + off, y - 0.3), (x + off, far_y + 0.3))
        return paths.line((x - 0.3, y + off), (far_x + 0.3, y + off))

    def faults(self, entries: Entries) -> Iterator[Fault]:
        for line in self._lines:
            held = [entries[cell] for cell in line.cells]
            if ways(line.runs, tuple(EITHER if one is None else 1 << one for one in held)) is None:
                marked = [cell for cell in line.cells if entries[cell] is not None]
                yield Fault(marked, f"The clue {line.clue} no longer fits in {line.name}.")

    def solution(self, answer: Sequence[int]) -> list[str]:
        return self._squares.written(".*"[value] for value in answer)

    @cached_property
    def _shaded(self) -> list[str]:
        """The picture is looked up by these rows, since a name in the clues would give it away."""
        solved = self.deduced()
        return self.solution(solved.answer) if solved and solved.answer else []

    def reward(self) -> str:
        if found := gallery.picture_in(self._shaded):
            return f"It is {library.subject(found[0]).with_article}."
        return self._first_reward()

    def _first_reward(self) -> str:
        name = first_gallery.names().get("/".join(self._shaded))
        return f"It is {name}." if name else ""

    def finale(self) -> Picture | None:
        found = gallery.picture_in(self._shaded)
        return portrait(*found) if found else None

    def paper(self) -> Artwork:
        squares = self._squares
        shapes = squares.lines(
            [(y // 5, x // 5) for y in range(squares.height) for x in range(squares.width)]
        )
        for row, runs in zip(squares.rows, self._left, strict=True):
            x, y = squares.box(row.cells[0]).centre
            for text in reversed(_written(runs)):
                x -= _width_of(text)
                shapes.append(Label(text, (x + _width_of(text) / 2 - 0.6, y), 0.6, strong=True))
        for column, runs in zip(squares.columns, self._top, strict=True):
            x, y = squares.box(column.cells[0]).centre
            for back, text in enumerate(reversed(_written(runs))):
                shapes.append(Label(text, (x, y - 0.6 - _PITCH * (back + 0.5)), 0.6, strong=True))
        return squares.paper(shapes, _TEXT_ROOM)

    def key_paper(self) -> Artwork:
        return self._squares.without_margins(Squares.lines, None)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        return [Path(Role.SOLID, paths.rectangle(place.box), PEN)] if value else crossed(place)


class FirstNonogram(Nonogram):
    """As the codes on sheets of the first version deal it."""

    sizes = {5: GRADES[:1], 10: GRADES, 15: GRADES}

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        return ()

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        if PATTERN.of(options):
            return super().attempt(options, grade, dice)
        named = dice.pick(list(first_gallery.pictures(SIZE.of(options), grade).values()))
        return cls.of_picture(dice.pick(named))

    def reward(self) -> str:
        """A page is dealt so that no two of these are the same."""
        return self._first_reward()


def _written(runs: tuple[int, ...] | None) -> list[str]:
    return [_HIDDEN] if runs is None else list(map(str, runs or (0,)))


def _width_of(text: str) -> float:
    """With the gap that keeps 1 and 2 from being read as 12."""
    return 0.3 + 0.42 * len(text)


def _clues(data: Mapping[str, Any], key: str) -> list[tuple[int, ...] | None]:
    """None is a clue that is hidden."""
    clues = reading.part(data, key, list, "a list of lists of runs")
    if not 1 <= len(clues) <= _LARGEST:
        raise BadPuzzle(f"“{key}” must have from 1 to {_LARGEST} clues.")
    shown = (runs for runs in clues if runs is not None)
    if not all(isinstance(runs, list) and len(runs) <= _LARGEST for runs in shown):
        raise BadPuzzle(
            f"Each clue in “{key}” must be a list of up to {_LARGEST} runs, like [3, 1]."
        )
    return [
        None
        if runs is None
        else tuple(filter(None, (reading.number(run, key, 0, _LARGEST) for run in runs)))
        for runs in clues
    ]
