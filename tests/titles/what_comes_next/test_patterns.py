from itertools import pairwise

import pytest

from games.puzzles.engine import GRADES
from games.puzzles.picked import Held
from games.puzzles.puzzle import BadPuzzle
from games.titles.what_comes_next.title import WHAT_COMES_NEXT
from tests import looking
from tests.looking import made


def carries_on(terms, choice):
    """By a repeat of any length that the row has begun again, or by equal steps."""
    whole = [*terms, choice]
    if len({one.split()[0] for one in terms}) > 1:
        return any(whole[length:] == whole[:-length] for length in range(1, len(terms) - 1))
    counts = [int(one.partition(" ")[2] or 1) for one in whole]
    return len({after - before for before, after in pairwise(counts)}) == 1


def check(puzzle):
    for row, right in zip(puzzle.data["rows"], puzzle.right, strict=True):
        assert len(set(row["choices"])) == 3
        fitting = [n for n, one in enumerate(row["choices"], 1) if carries_on(row["terms"], one)]
        assert fitting == [right], row
    assert len({tuple(row["terms"]) for row in puzzle.data["rows"]}) == len(puzzle.right)


@pytest.mark.parametrize("grade", GRADES)
def test_only_one_choice_fits(grade):
    check(made(WHAT_COMES_NEXT, grade, 0))
    for seed in range(30):
        check(made(WHAT_COMES_NEXT, grade, seed, finish="draw"))


@pytest.mark.slow
def test_that_holds_on_every_theme():
    for puzzle in looking.on_every_theme(WHAT_COMES_NEXT):
        check(puzzle)


@pytest.mark.parametrize("grade", GRADES)
def test_copying_the_first_picture_does_not_always_work(grade):
    puzzles = [made(WHAT_COMES_NEXT, grade, seed, finish="draw") for seed in range(10)]
    copies = [
        row["choices"][right - 1] == row["terms"][0]
        for one in puzzles
        for row, right in zip(one.data["rows"], one.right, strict=True)
    ]
    assert sum(copies) < 0.75 * len(copies)


def test_a_row_that_has_not_repeated_is_refused():
    row = {"terms": ["heart", "circle", "heart"], "choices": ["heart", "circle"]}
    with pytest.raises(BadPuzzle, match="pattern"):
        WHAT_COMES_NEXT.puzzle({"grade": "easy", "shapes": True, "rows": [row] * 4})


def test_on_a_screen_the_choices_are_just_under_their_row():
    puzzle = made(WHAT_COMES_NEXT, GRADES[0], 0, finish="draw")
    for at, place in enumerate(puzzle.places):
        scene = puzzle.scene((*puzzle.right[:at], *puzzle.givens[at:]), Held())
        (top,) = {spot.box.y for spot in scene.spots}
        assert 0 < top - (place.box.y + place.box.height) < 0.2
