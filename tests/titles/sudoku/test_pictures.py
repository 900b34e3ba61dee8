from itertools import combinations

import pytest

from games.pictures import library, masks
from games.pictures.casting import THEME
from games.puzzles.engine import GRADES
from games.rules.chance import Chance
from games.titles.sudoku import pictures
from games.titles.sudoku.puzzle import Sudoku


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEME.choices)
def test_every_theme_has_nine_that_cannot_be_taken_for_each_other(theme):
    for seed in "012":
        keys = pictures.cast({"theme": theme}, Chance(seed), 9)
        assert len({library.subject(key).name for key in keys}) == 9
        assert all(masks.likeness(*pair) < masks.TOO_ALIKE for pair in combinations(keys, 2))


def test_every_picture_is_among_the_givens():
    for seed in range(12):
        puzzle, _ = Sudoku.make({"size": 4, "pictures": True}, GRADES[0], Chance(str(seed)))
        assert set(puzzle.givens) == {None, 1, 2, 3, 4}
        assert puzzle.is_for_a_child


def test_a_theme_leaves_a_sudoku_of_digits_alone():
    puzzle, _ = Sudoku.make({"size": 4, "theme": "space"}, GRADES[0], Chance("0"))
    assert (list(puzzle.data), puzzle.is_for_a_child) == (["rows"], False)
