"""Reading, checking and drawing cages."""

import json
from collections import Counter
from itertools import combinations

import pytest

from games.drawing import svg
from games.drawing.marks import Look
from games.engines.protocol import Grade
from games.play.management.commands.solve import verdict
from games.puzzles.squares import grid, pieces
from games.rules.chance import Chance
from games.titles.killer_sudoku import drawing
from games.titles.killer_sudoku.board import Cage
from games.titles.killer_sudoku.puzzle import KillerSudoku
from tests.titles.killer_sudoku import judge


def killer(*cages, size=6):
    written = [{"cells": cells.split(), "total": total} for cells, total in cages]
    return {"rows": ["." * size] * size, "cages": written}


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (killer(size=4), "has 6 or 9 rows"),
        (killer(("A1 B2", 5)), "must be joined"),
        (killer(("A1 B1", 5), ("B1 C1", 5)), "B1 is in two cages"),
        (killer(("A1 B1 C1 D1 E1 F1 F2", 25)), "over 6 squares"),
        (killer(("A1 B1", 0)), "from 1 to 45"),
    ],
)
def test_a_cage_that_cannot_be_drawn_or_filled_is_refused_by_name(data, error):
    assert error in verdict(KillerSudoku, json.dumps(data))["error"]


@pytest.mark.parametrize(
    ("written", "faults"),
    [
        ({"C2": 2, "D3": 2}, ["There is more than one 2 in the 9 cage at C3."]),
        ({"C2": 6, "C3": 3}, ["The digits of the 9 cage at C3 add to 9 already."]),
        ({"C2": 1, "C3": 3, "D3": 4}, ["The digits of the 9 cage at C3 add to 8."]),
        ({"C2": 1, "C3": 3, "D3": 5}, []),
        ({"C2": 6}, []),
    ],
)
def test_a_broken_cage_is_told(written, faults):
    puzzle = KillerSudoku(killer(("C2 C3 D3", 9)))
    entries = [written.get(place.name) for place in puzzle.places]
    assert [fault.words for fault in puzzle.faults(entries)] == faults


def test_a_total_that_needs_a_repeat_has_no_answer():
    data = killer(("C2 C3 D3", 5))
    assert judge.answers(data) == []
    assert verdict(KillerSudoku, json.dumps(data))["solutions"] == 0


@pytest.mark.parametrize(
    "cells", [(7,), (7, 8), (7, 8, 14), (8, 13, 14, 15, 20), (7, 9, 13, 14, 15), (4, 5, 10, 11)]
)
def test_an_outline_is_closed_but_for_the_gap_that_holds_the_total(cells):
    sides = drawing.sides(grid(6, 6), Cage(cells, 15))
    ends = Counter((round(x, 3), round(y, 3)) for side in sides for x, y in side)
    loose = [point for point, count in ends.items() if count != 2]
    box = grid(6, 6).box(cells[0])
    assert len(loose) == 2
    assert all(0 < x - box.x < 1 and 0 < y - box.y < 0.5 for x, y in loose)


def test_its_card_is_light():
    assert len(svg.render(drawing.card(), {1: Look(1, "solid")})) < 2000


@pytest.mark.slow
def test_we_count_the_answers_beyond_our_deductions_as_the_independent_solver_does():
    """Neighbouring cages are joined, for as long as that leaves one answer."""
    puzzle, answer = KillerSudoku.make({"size": 9}, Grade.HARD, Chance("1"))
    cages, seen = [cage.cells for cage in puzzle.cages], set()
    for one, other in combinations(cages, 2):
        both = one + other
        is_a_cage = len(pieces(both, puzzle.squares.beside)) == 1
        is_a_cage &= len({answer[cell] for cell in both}) == len(both)
        if not (is_a_cage and one in cages and other in cages):
            continue
        trial = [*(cage for cage in cages if cage not in (one, other)), both]
        names = (" ".join(puzzle.squares.names[cell] for cell in cage) for cage in trial)
        totals = (sum(answer[cell] for cell in cage) for cage in trial)
        data = killer(*zip(names, totals, strict=True), size=9)
        theirs, ours = judge.answers(data), verdict(KillerSudoku, json.dumps(data))
        assert ours["solutions"] == len(theirs)
        assert ours["solution"] == (theirs[0] if len(theirs) == 1 else None)
        cages = trial if len(theirs) == 1 else cages
        seen.add((ours["solutions"], ours["grade"]))
        if seen >= {(1, None), (2, None)}:
            return
    pytest.fail("No puzzle was beyond the deductions.")
