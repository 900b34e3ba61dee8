"""Where a grid's black squares are, and the words that they leave room for."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from games.puzzles.dice import Dice
from games.puzzles.squares import Walled, grid
from games.titles.families.newspaper.bank import DATA

BLOCK, OPEN = "#", "."


class Slot(NamedTuple):
    number: int
    way: str
    """Either "across" or "down"."""

    places: tuple[int, ...]


class Pattern(Walled):
    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = rows
        self.blocks = [cell for cell, square in enumerate("".join(rows)) if square == BLOCK]
        super().__init__(grid(len(rows[0]), len(rows)), set(self.blocks))
        words = [places for places in self.stretches() if len(places) > 1]
        starts = sorted({places[0] for places in words})
        slots = (Slot(starts.index(one[0]) + 1, self._way_of(one), one) for one in words)
        self.slots = sorted(slots, key=lambda slot: (slot.way, slot.number))

    def _way_of(self, places: Sequence[int]) -> str:
        first, second = (self.cells[place] // self.squares.width for place in places[:2])
        return "across" if first == second else "down"

    def words_in(self, letters: str) -> list[str]:
        """One for each slot, from a letter for each place."""
        return ["".join(letters[place] for place in slot.places) for slot in self.slots]


@lru_cache(maxsize=256)
def pattern_of(rows: tuple[str, ...]) -> Pattern:
    return Pattern(rows)


@cache
def shipped(size: int) -> tuple[tuple[str, ...], ...]:
    lines = (line.split() for line in (DATA / "1-patterns.txt").read_text("ascii").splitlines())
    return tuple(tuple(rows) for rows in lines if len(rows) == size)


def drawn(size: int, dice: Dice) -> Pattern:
    """One of ours, which may be turned or seen in a mirror."""
    rows = dice.pick(shipped(size))
    if dice.below(2):
        rows = rows[::-1]
    if dice.below(2):
        rows = tuple("".join(column) for column in zip(*rows, strict=True))
    return pattern_of(rows)
