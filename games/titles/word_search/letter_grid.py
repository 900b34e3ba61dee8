"""A grid that is being filled with letters, and quick ways to search it.

Each letter has a whole number with one bit for each square that it is on, so a few shifts find a
word everywhere at once. A spare column that is always empty stops a word wrapping round the edge.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, takewhile

from games.rules.grid import Cell, Grid
from games.titles.families.spelling.letters import plain_letter

Direction = tuple[int, int]
"""A step across and a step up."""

Run = tuple[Cell, ...]
"""A word's squares, from its first letter to its last."""

STRAIGHT: tuple[Direction, ...] = ((1, 0), (0, -1))
DIAGONAL: tuple[Direction, ...] = ((1, -1), (1, 1))


def with_reverses(directions: tuple[Direction, ...]) -> tuple[Direction, ...]:
    return (*directions, *((-across, -up) for across, up in directions))


EVERY_WAY = with_reverses(STRAIGHT + DIAGONAL)


def run_from(start: Cell, direction: Direction, length: int) -> Run:
    return tuple(start.shifted(direction[0] * at, direction[1] * at) for at in range(length))


def direction_of(run: Run) -> Direction:
    return run[1].column - run[0].column, run[1].row - run[0].row


@dataclass(frozen=True)
class LetterGrid:
    grid: Grid
    bits: Mapping[str, int] = field(default_factory=dict)

    def written(self, letters: Iterable[tuple[Cell, str]]) -> "LetterGrid":
        """The grid with these letters added. Their squares must be empty, or hold them already."""
        bits = dict(self.bits)
        for cell, letter in letters:
            bits[letter] = bits.get(letter, 0) | 1 << cell.row * self._stride + cell.column
        return LetterGrid(self.grid, bits)

    def without_accents(self) -> "LetterGrid":
        bits: dict[str, int] = {}
        for letter, squares in self.bits.items():
            bits[plain_letter(letter)] = bits.get(plain_letter(letter), 0) | squares
        return LetterGrid(self.grid, bits)

    def find(self, word: str) -> list[Run]:
        """Everywhere that the word can be read. A palindrome's squares count once."""
        if not all(map(self.bits.__contains__, word)):
            return []
        first, *rest = (self.bits[letter] for letter in word)
        runs: list[Run] = []
        for direction, step in self._steps.items():
            ends = first
            for squares in rest:
                ends = (ends << step if step > 0 else ends >> -step) & squares
                if not ends:
                    break
            else:
                backwards = -direction[0], -direction[1]
                found = (run_from(end, backwards, len(word)) for end in self._cells(ends))
                runs += [run[::-1] for run in found if run not in runs]
        return runs

    def starts(self, word: str, direction: Direction, crossing: bool = False) -> list[Cell]:
        """Where the word could be written, and if `crossing`, would share a letter too."""
        step = self._steps[direction]
        shares = self.bits.get(word[-1], 0)
        fits = self._empty | shares
        for letter in reversed(word[:-1]):
            fits, shares = (n >> step if step > 0 else n << -step for n in (fits, shares))
            squares = self.bits.get(letter, 0)
            fits &= self._empty | squares
            shares |= squares
        return list(self._cells(fits & shares if crossing else fits))

    def empty_cells(self) -> list[Cell]:
        return list(self._cells(self._empty))

    def rows(self) -> tuple[str, ...]:
        """Of a full grid, from the bottom."""
        at = {cell: letter for letter, bits in self.bits.items() for cell in self._cells(bits)}
        return tuple(
            "".join(at[Cell(column, row)] for column in range(self.grid.columns))
            for row in range(self.grid.rows)
        )

    def lines(self) -> Iterator[tuple[Run, str]]:
        """Of a full grid: every line from edge to edge, each way, with its letters."""
        rows = self.rows()
        at = {cell: rows[cell.row][cell.column] for cell in self.grid}
        for across, up in EVERY_WAY:
            for cell in at:
                if cell.shifted(-across, -up) not in at:
                    onward = (cell.shifted(across * step, up * step) for step in count())
                    run = tuple(takewhile(at.__contains__, onward))
                    yield run, "".join(at[one] for one in run)

    @cached_property
    def _stride(self) -> int:
        return self.grid.columns + 1

    @cached_property
    def _steps(self) -> dict[Direction, int]:
        return {(across, up): up * self._stride + across for across, up in EVERY_WAY}

    @cached_property
    def _empty(self) -> int:
        row = (1 << self.grid.columns) - 1
        every = sum(row << number * self._stride for number in range(self.grid.rows))
        return every - sum(self.bits.values())

    def _cells(self, bits: int) -> Iterator[Cell]:
        while bits:
            row, column = divmod((bits & -bits).bit_length() - 1, self._stride)
            yield Cell(column, row)
            bits &= bits - 1
