"""Puzzles, checked by a search that shares nothing with the one that made them."""

import hashlib
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from games.engines.protocol import Grade
from games.rules import Referee, Setup
from games.rules.chance import Chance
from games.titles.tetrominoes.puzzles import make
from games.titles.tetrominoes.rules import RULES


@cache
def batch(grade):
    return [make(grade, Chance(str(seed))) for seed in range(20)]


def fitting(puzzle):
    start = Referee.start(RULES, Setup(options=puzzle.options))
    return frozenset(start.play_all(puzzle.position.split()).state.fits())


def after(pieces, played):
    return frozenset(piece for piece in pieces if set(piece).isdisjoint(played))


@cache
def mover_wins(pieces):
    return any(not mover_wins(after(pieces, piece)) for piece in pieces)


@cache
def length(pieces):
    """The moves still to come, when the winner hurries and the loser holds out."""
    children = [after(pieces, piece) for piece in pieces]
    if mover_wins(pieces):
        return 1 + min(length(child) for child in children if not mover_wins(child))
    return max((1 + length(child) for child in children), default=0)


@pytest.mark.parametrize("grade", Grade)
def test_exactly_one_of_several_moves_wins(grade):
    for puzzle in batch(grade):
        pieces = fitting(puzzle)
        winning = [piece for piece in pieces if not mover_wins(after(pieces, piece))]
        assert [RULES.format(piece) for piece in winning] == [puzzle.solution]
        assert len(pieces) >= 5
        assert puzzle.explanation.startswith(f"{puzzle.solution} leaves ")


@pytest.mark.parametrize(("grade", "moves"), [(Grade.EASY, 1), (Grade.MEDIUM, 3), (Grade.HARD, 5)])
def test_each_grade_looks_a_turn_further_ahead(grade, moves):
    assert {length(fitting(puzzle)) for puzzle in batch(grade)} == {moves}


@pytest.mark.parametrize("grade", Grade)
def test_seeds_give_different_puzzles(grade):
    assert len({puzzle.position for puzzle in batch(grade)}) == len(batch(grade))


@pytest.mark.parametrize(
    ("grade", "position", "solution"),
    [
        (Grade.EASY, "C5-C6-D6-E6 B4-B5-B6-C4 E4-E5-F5-F6 A1-A2-A3-B2 D2-D3-E2-E3", "C1-D1-E1-F1"),
        (Grade.MEDIUM, "D1-E1-F1-F2 C4-C5-D5-E5 C3-D3-E2-E3 B2-B3-C1-C2", "A3-A4-A5-B5"),
        (
            Grade.HARD,
            "C3-D2-D3-E3 E5-E6-F6-G6 F4-F5-G4-G5 A6-B6-B7-C6 A4-B4-B5-C5 E1-E2-F2-F3",
            "F1-G1-G2-G3",
        ),
    ],
)
def test_a_printed_code_keeps_its_puzzle(grade, position, solution):
    puzzle = make(grade, Chance("pinned"))
    assert (puzzle.position, puzzle.solution) == (position, solution)


def test_whole_batches_stay_the_same_to_the_letter():
    puzzles = [tuple(puzzle) for grade in Grade for puzzle in batch(grade)]
    assert hashlib.sha256(repr(puzzles).encode()).hexdigest()[:16] == "e74f9cb51e0fd152"


def test_the_generator_is_light_enough_for_the_web_process():
    script = "import sys, games.titles.tetrominoes.puzzles; print(*sys.modules)"
    root = Path(__file__).parents[3]
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert not {"numba", "numpy"}.intersection(loaded)
