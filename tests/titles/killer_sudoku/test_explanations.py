"""Every step is true, short, and marks the squares, cages and lines that it speaks of."""

import re

import pytest

from games.puzzles.engine import GRADES
from games.rules.chance import Chance
from games.titles.killer_sudoku.board import board_of
from games.titles.killer_sudoku.puzzle import KillerSudoku

MOST_WORDS = 35


def mentioned(puzzle, why):
    numbers = puzzle.numbers
    cells = {numbers[name] for name in re.findall(r"\b[A-I][1-9]\b", why)}
    for total, name in re.findall(r"(\d+) cage at (\w\d)", why):
        (cage,) = (one for one in puzzle.cages if one.cells[0] == numbers[name])
        assert cage.total == int(total)
        cells.update(cage.cells)
    for area in board_of(puzzle.squares.width).areas:
        if area.name.lower() in why.lower():
            cells.update(area.cells)
    return cells


@pytest.mark.slow
def test_every_step_is_true_and_short_and_marks_what_it_mentions():
    used = set()
    for size, grade, seed in ((s, g, n) for s in (6, 9) for g in GRADES for n in range(4)):
        puzzle, answer = KillerSudoku.make({"size": size}, grade, Chance(str(seed)))
        for check, found, reason in puzzle.logic.steps(puzzle.start()):
            why = reason.words
            used.add(check.deduction.key)
            marked = set(found.look or check.watched)
            assert all(keep >> answer[cell] & 1 for cell, keep in found.keep), why
            assert len(why.split()) <= MOST_WORDS, why
            assert mentioned(puzzle, why) <= marked, why
            assert {cell for cell, _ in found.keep} <= marked, why
    assert used == {one.key for one in KillerSudoku.deductions}


def first_step(size, cages, key):
    written = [{"cells": cells.split(), "total": total} for cells, total in cages.items()]
    puzzle = KillerSudoku({"rows": ["." * size] * size, "cages": written})
    return next(
        step.why for step in puzzle.logic.steps(puzzle.start()) if step.check.deduction.key == key
    )


def test_the_rule_of_45_finds_the_square_that_is_left_inside():
    cages = {"A1 B1 C1 D1": 20, "E1 F1 G1 H1": 18, "I1 I2": 12}
    assert first_step(9, cages, "rule-of-45") == (
        "Row 1 adds to 45. Cages wholly inside make 38, leaving 7 for I1."
    )


def test_the_rule_of_21_finds_the_square_that_sticks_out():
    cages = {"A1 B1 C1": 10, "D1 E1 F1 F2": 15}
    assert first_step(6, cages, "sticking-out") == (
        "Row 1 adds to 21. The cages there make 25, so the extra 4 is outside, in F2."
    )
