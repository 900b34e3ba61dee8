"""Sixteen letters, and the words along them. Stored matches and printed codes depend on this.

A grid is a string in reading order, and a cell is a place in that string.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from games.puzzles.dice import Dice
from games.rules.chance import Chance
from games.titles.families.spelling import dictionary
from games.titles.families.spelling.blocklist import RUDE
from games.titles.families.spelling.fitness import is_fit, unfit_spans

SIDE, SHORTEST = 4, 3
CELLS = range(SIDE * SIDE)
RANKS = ("Good", "Very good", "Excellent")

Route = tuple[int, ...]

_SHARES = (0.12, 0.25, 0.45)
"""Of the common words' points, for each rank."""

_WORDS = range(70, 131)
"""How many common words a grid has."""

_LONG = (8, 9)
_MOST_ALIKE = 3

_BAG = "EEEEEEAAAAAIIIOOOOUUTTTTTRRRRNNNLLLSSDDDHHCCMMPPGGBBFWYKV"
"""Roughly as often as short words have them."""

_PLACES = [divmod(cell, SIDE) for cell in CELLS]
_TOUCHING = [
    [other for other, (y, x) in enumerate(_PLACES) if max(abs(y - row), abs(x - column)) == 1]
    for row, column in _PLACES
]


def points(words: Iterable[str]) -> int:
    """One for the shortest word, and one more for each further letter."""
    return sum(len(word) - SHORTEST + 1 for word in words)


def targets(grid: str) -> tuple[int, ...]:
    return tuple(round(points(common_words(grid)) * share) for share in _SHARES)


def route_of(grid: str, word: str) -> Route:
    """Cells that spell as much of the word's beginning as any can."""

    def onward(route: Route) -> Iterator[Route]:
        yield route
        for cell in _TOUCHING[route[-1]] if route else CELLS:
            if cell not in route and word.startswith(grid[cell], len(route)):
                yield from onward((*route, cell))

    return max(onward(()), key=len)


@lru_cache(maxsize=512)
def common_words(grid: str) -> tuple[str, ...]:
    """Shortest first. Any other real word counts too."""
    words, found = dictionary.common(), set()

    # The words are in order, so a search of them shows a dead end with no tree held in memory.
    def follow(route: Route, spelt: str, first: int) -> None:
        first = bisect_left(words, spelt, first)
        if first == len(words) or not words[first].startswith(spelt):
            return
        if words[first] == spelt and len(spelt) >= SHORTEST:
            found.add(words[first])
        for cell in _TOUCHING[route[-1]]:
            if cell not in route:
                follow((*route, cell), spelt + grid[cell], first)

    for cell in CELLS:
        follow((cell,), grid[cell], 0)
    return tuple(sorted(found, key=lambda word: (len(word), word)))


@lru_cache(maxsize=512)
def fit_words(grid: str) -> tuple[str, ...]:
    """The common words that may be shown."""
    return tuple(filter(is_fit, common_words(grid)))


def _lines(grid: str) -> list[str]:
    """Every row, column and diagonal, either way."""
    lines: dict[tuple[int, int], str] = {}
    for letter, (row, column) in zip(grid, _PLACES, strict=True):
        for line in enumerate((row, column, row + column, row - column)):
            lines[line] = lines.get(line, "") + letter
    return [way for line in lines.values() for way in (line, line[::-1])]


def is_rude(grid: str) -> bool:
    spelt = " ".join(_lines(grid))
    return any(word in spelt for word in RUDE)


def _suits_children(grid: str, laid: str) -> bool:
    sought = (laid, common_words(grid)[-1])
    return all(map(is_fit, sought)) and not any(map(unfit_spans, _lines(grid)))


@cache
def _long_words() -> tuple[str, ...]:
    """With no Q, which is of little use without a U beside it."""
    long = (word for word in dictionary.everyday() if len(word) in _LONG and "Q" not in word)
    return tuple(word for word in long if not dictionary.is_inflected(word))


def _wander(dice: Dice, length: int) -> Route:
    route: Route = ()
    while len(route) < length:
        free = [cell for cell in (_TOUCHING[route[-1]] if route else CELLS) if cell not in route]
        route = (*route, dice.pick(free)) if free else ()
    return route


@lru_cache(maxsize=256)
def drawn(chance: Chance, version: int) -> str:
    """A long word is laid first, and other letters fall round it."""
    dice = Dice(chance)
    while True:
        word = dice.pick(_long_words())
        laid = dict(zip(_wander(dice, len(word)), word, strict=True))
        grid = "".join(laid.get(cell) or dice.pick(_BAG) for cell in CELLS)
        # A second S would pad the list with plurals.
        is_varied = max(map(grid.count, grid)) <= _MOST_ALIKE and grid.count("S") <= 1
        is_playable = is_varied and not is_rude(grid) and len(common_words(grid)) in _WORDS
        if is_playable and (version == 1 or _suits_children(grid, word)):
            return grid
