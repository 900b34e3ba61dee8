"""Crosses words into one grid, in which every run of letters is one of them."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.puzzles.dice import Dice
from games.rules.chance import Chance

ROOMS = ((13, 13), (15, 15), (15, 18), (19, 21), (23, 25))
"""The most columns and rows, tried in turn. The first three can be had in large print."""

_TRIES = 12
_TRIES_TO_FIT_ALL = 60
_CROSSING = 14
"""What one more crossing is worth, in squares of the grid's area."""

Square = tuple[int, int]


class Placed(NamedTuple):
    letters: str
    x: int
    y: int
    down: bool

    @property
    def squares(self) -> list[Square]:
        steps = range(len(self.letters))
        return [(self.x, self.y + n) if self.down else (self.x + n, self.y) for n in steps]


class _Grid:
    def __init__(self, room: tuple[int, int]) -> None:
        self.room = room
        self.placed: list[Placed] = []
        self.letters: dict[Square, str] = {}
        self.used: set[tuple[int, int, bool]] = set()
        self.edges = (0, 0, 0, 0)

    def add(self, word: Placed) -> None:
        self.placed.append(word)
        self.letters.update(zip(word.squares, word.letters, strict=True))
        self.used.update((x, y, word.down) for x, y in word.squares)
        self.edges = self._edges_with(word)

    def _edges_with(self, word: Placed) -> tuple[int, int, int, int]:
        left, top, right, bottom = self.edges
        reach = len(word.letters) - 1
        x, y = (word.x, word.y + reach) if word.down else (word.x + reach, word.y)
        return min(left, word.x), min(top, word.y), max(right, x), max(bottom, y)

    def places_for(self, letters: str) -> Iterator[tuple[float, Placed]]:
        """Each with its cost."""
        for (x, y), held in self.letters.items():
            down = (x, y, False) in self.used
            if held not in letters or (x, y, down) in self.used:
                continue
            for at in (at for at, letter in enumerate(letters) if letter == held):
                word = Placed(letters, x - at * (not down), y - at * down, down)
                left, top, right, bottom = self._edges_with(word)
                width, height = right - left + 1, bottom - top + 1
                fits = width <= self.room[0] and height <= self.room[1]
                if fits and (crossings := self._crossings(word)):
                    yield _bulk(width, height) - _CROSSING * crossings, word

    def _crossings(self, word: Placed) -> int:
        """0 if it would clash with another word, or lie against one."""
        letters, squares = self.letters, word.squares
        along, aside = ((0, 1), (1, 0)) if word.down else ((1, 0), (0, 1))
        before = word.x - along[0], word.y - along[1]
        if before in letters or (squares[-1][0] + along[0], squares[-1][1] + along[1]) in letters:
            return 0
        crossings = 0
        for (x, y), letter in zip(squares, word.letters, strict=True):
            if (x, y) in letters:
                if letters[x, y] != letter or (x, y, word.down) in self.used:
                    return 0
                crossings += 1
            elif (x + aside[0], y + aside[1]) in letters or (x - aside[0], y - aside[1]) in letters:
                return 0
        return crossings

    @property
    def merit(self) -> tuple[int, float]:
        left, top, right, bottom = self.edges
        crossings = len(self.used) - len(self.letters)
        return len(self.placed), _CROSSING * crossings - _bulk(right - left + 1, bottom - top + 1)


def _bulk(width: int, height: int) -> float:
    """A square grid suits a phone and a page."""
    return width * height + (width - height) ** 2 / 2


def _tried(words: Sequence[str], wanted: int, room: tuple[int, int], dice: Dice) -> _Grid:
    """A word that has nowhere to go yet is tried again after the others."""
    grid, waiting = _Grid(room), [word for word in words if len(word) <= max(room)]
    if waiting:
        first = waiting.pop(0)
        grid.add(Placed(first, 0, 0, len(first) > room[0] or bool(dice.below(2))))
    while waiting:
        left = []
        for word in waiting:
            if len(grid.placed) == wanted:
                return grid
            costs = ((cost + 12 * dice.share(), one) for cost, one in grid.places_for(word))
            if best := min(costs, default=None):
                grid.add(best[1])
            else:
                left.append(word)
        waiting = left if len(left) < len(waiting) else []
    return grid


def _longest_first(words: Sequence[str], dice: Dice) -> list[str]:
    return sorted(words, key=lambda word: 5 * dice.share() - len(word))


def _best(words: Sequence[str], room: tuple[int, int], dice: Dice) -> _Grid:
    grids: list[_Grid] = []
    while len(grids) < _TRIES_TO_FIT_ALL * 15 // max(15, len(words)):
        grids.append(_tried(_longest_first(words, dice), len(words), room, dice))
        if len(grids) >= _TRIES // 3 and any(len(one.placed) == len(words) for one in grids):
            break
    return max(grids, key=lambda grid: grid.merit)


@lru_cache(maxsize=64)
def trial(words: tuple[str, ...]) -> tuple[tuple[Placed, ...], tuple[int, int]]:
    """The most of them that will join, and the least room for that. It needs no seed."""
    dice, letters = Dice(Chance("trial")), sum(map(len, words))
    joinable = [one for one in words if any({*one} & {*other} for other in {*words} - {one})]
    best = None
    for room in (one for one in ROOMS if letters < 0.62 * one[0] * one[1] or one == ROOMS[-1]):
        grid = _best(joinable or words[:1], room, dice)
        best = grid if best is None or len(grid.placed) > len(best.placed) else best
        if len(best.placed) >= len(joinable):
            break
    assert best is not None
    return tuple(best.placed), best.room


def with_every_word(words: tuple[str, ...], dice: Dice) -> list[Placed]:
    """Exactly the trial's words, whatever the seed."""
    sure, room = trial(words)
    chosen = [one.letters for one in sure]
    roomier = [one for one in ROOMS[:3] if one > room][:1]
    for grid in (_best(chosen, one, dice) for one in (room, *roomier)):
        if len(grid.placed) == len(sure):
            return _from_the_corner(grid.placed)
    return _from_the_corner(sure)


def with_some_words(words: Sequence[str], wanted: int, dice: Dice) -> list[Placed]:
    side = min(15, math.ceil(math.sqrt(11 * wanted)) + 1)
    room = (side, side)
    drawn = dice.shuffled(words)[: 3 * wanted]
    orders = ([*_longest_first(drawn[:wanted], dice), *drawn[wanted:]] for _ in range(_TRIES // 2))
    grids = (_tried(order, wanted, room, dice) for order in orders)
    return _from_the_corner(max(grids, key=lambda grid: grid.merit).placed)


def _from_the_corner(placed: Sequence[Placed]) -> list[Placed]:
    """In the order of their numbers."""
    left, top = min((one.x for one in placed), default=0), min((one.y for one in placed), default=0)
    moved = (one._replace(x=one.x - left, y=one.y - top) for one in placed)
    return sorted(moved, key=lambda one: (one.down, one.y, one.x))
