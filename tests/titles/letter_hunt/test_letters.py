from itertools import pairwise, product

import pytest

from games.rules.chance import Chance
from games.titles.families.spelling import dictionary
from games.titles.families.spelling.blocklist import RUDE
from games.titles.letter_hunt import letters

STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def touch(one, other):
    return (one // 4 - other // 4, one % 4 - other % 4) in STEPS


def is_a_route(cells):
    return len(set(cells)) == len(cells) and all(touch(*pair) for pair in pairwise(cells))


def slowly_found(grid):
    """Tries every way of giving each word's letters a cell."""
    cells = {letter: [at for at in range(16) if grid[at] == letter] for letter in grid}
    spelt = (word for word in dictionary.common() if len(word) >= 3 and set(word) <= cells.keys())
    return {word for word in spelt if any(map(is_a_route, product(*map(cells.get, word))))}


def straight_runs(length):
    for row, column, (down, across) in product(range(4), range(4), STEPS):
        places = [(row + down * n, column + across * n) for n in range(length)]
        if all(0 <= y < 4 and 0 <= x < 4 for y, x in places):
            yield [4 * y + x for y, x in places]


@pytest.mark.parametrize(
    "seeds", [range(5), pytest.param(range(5, 60), marks=pytest.mark.slow)], ids=str
)
def test_a_drawn_grid_is_rich_and_polite_and_all_its_words_are_found(seeds):
    for seed in seeds:
        grid = letters.drawn(Chance(str(seed)), 2)
        words = letters.common_words(grid)
        assert sorted(words) == sorted(slowly_found(grid))
        assert len(words) >= 70
        assert len(words[-1]) >= 8
        assert "Q" not in grid
        runs = (run for length in (3, 4) for run in straight_runs(length))
        assert {"".join(grid[at] for at in run) for run in runs}.isdisjoint(RUDE)
        for word in words:
            route = letters.route_of(grid, word)
            assert is_a_route(route)
            assert "".join(grid[at] for at in route) == word


@pytest.mark.parametrize("grid", ["ZZZZZZZZZZZZZZZZ", "ZOOMEBRAZZZZSPIZ", "XXXCATXXXXXXXXXX"])
def test_the_finder_stops_at_the_grids_edge_and_the_dictionarys_end(grid):
    assert set(letters.common_words(grid)) == slowly_found(grid)


@pytest.mark.parametrize("length", [3, 4])
def test_a_rude_word_is_seen_along_every_straight_line(length):
    word = next(word for word in RUDE if len(word) == length)
    assert not letters.is_rude("Z" * 16)
    for run in straight_runs(length):
        laid = dict(zip(run, word, strict=True))
        assert letters.is_rude("".join(laid.get(at, "Z") for at in range(16)))
