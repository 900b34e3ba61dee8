"""A hint's reason relies on nothing that the board lacks."""

import pytest

from games.puzzles import mentions
from games.titles.registry import TITLES
from tests.fixtures.examples import pages_by_hints


def hints_of(key):
    title = TITLES[key]
    for text in sorted({one.content["puzzle"][0]["clues"] for one in title.figures.values()}):
        puzzle = title.puzzle.read(text)
        for page, hint in pages_by_hints(puzzle, puzzle.deduced().answer):
            yield puzzle, page, hint


def is_pencilling_in(hint):
    return "needs pencil marks" in hint.why[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    "key", ["futoshiki", "skyscrapers", "calcudoku", "kakuro", "killer-sudoku"]
)
def test_pencil_marks_that_are_cited_are_on_the_board(key):
    for _, page, hint in hints_of(key):
        if mentions.cites_pencil_marks(hint.why[0]) and not is_pencilling_in(hint):
            assert all(page.entries[place] or page.notes[place] for place in hint.look), hint


@pytest.mark.slow
def test_a_killer_hint_never_pencils_in_a_digit_that_the_cage_has():
    for puzzle, page, hint in hints_of("killer-sudoku"):
        for place, marks in hint.notes:
            written = {page.entries[other] for other in puzzle.sharing(place)} - {None}
            assert not any(marks >> digit & 1 for digit in written), hint


def test_killer_has_a_lesson_for_each_deduction_but_the_one_that_tidying_does():
    title = TITLES["killer-sudoku"]
    assert {one.key for one in title.puzzle.deductions} - set(title.figures) == {"no-repeats"}


def test_a_square_that_its_cage_settles_is_explained_by_its_cage():
    rows = ["......", "..63..", "12....", "......", "......", "...4.."]
    cages = [{"cells": ["C5", "C4", "D4"], "total": 14}]
    puzzle = TITLES["killer-sudoku"].puzzle({"rows": rows, "cages": cages})
    answer = [int(digit) for digit in "345126216345123564564231431652652413"]
    hint = puzzle.next_step(puzzle.givens, answer)
    assert (hint.deduction, hint.answer) == ("no-repeats", "D4 is 5.")
    assert hint.why[0].startswith("A cage never repeats a digit, so D4 cannot be 6.")
