"""Puzzles, checked by a slow search that uses the rules alone, and by the engine's solver."""

import hashlib
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from games.engines.protocol import Budget, Grade
from games.rules import Referee, Setup
from games.rules.chance import Chance
from games.titles.four_in_a_row import bitboard
from games.titles.four_in_a_row.engine import FourInARowEngine
from games.titles.four_in_a_row.puzzles import make
from games.titles.four_in_a_row.refutation import BOARD, none_wins
from games.titles.four_in_a_row.rules import RULES

MOVES_TO_WIN = {Grade.EASY: {1}, Grade.MEDIUM: {2}, Grade.HARD: {3, 4}}


@cache
def puzzles_of(grade):
    return [make(grade, Chance(f"code {seed}")) for seed in range(25)]


def start(puzzle):
    return Referee.start(RULES, Setup(options=puzzle.options)).play_all(puzzle.position.split())


def moves_promised(puzzle):
    return 1 if "at once" in puzzle.task else int(re.search(r"win in (\d) moves", puzzle.task)[1])


def can_finish(position):
    landings = (position.landing(column) for column in range(position.grid.columns))
    return any(cell and position.lines_through(cell, position.mover) for cell in landings)


def winning_columns(first, within):
    known = {}

    def children(position):
        return (RULES.apply(position, position.mover, move) for move in RULES.legal_moves(position))

    def is_lost(position, moves):
        """Whether the player who has just moved wins, with this many more moves."""
        if not RULES.to_act(position):
            return bool(position.lines)
        if moves == 0 or can_finish(position):
            return False
        return all(can_win(child, moves) for child in children(position))

    def can_win(position, moves):
        key = frozenset(position.marks.items())
        if key not in known:
            known[key] = can_finish(position) or (
                moves > 1 and any(is_lost(child, moves - 1) for child in children(position))
            )
        return known[key]

    return [str(child.last)[0] for child in children(first) if is_lost(child, within - 1)]


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.slow
def test_each_grade_has_its_own_lengths(grade):
    assert {moves_promised(puzzle) for puzzle in puzzles_of(grade)} == MOVES_TO_WIN[grade]


@pytest.mark.parametrize(
    ("grade", "moves", "sample"),
    [(Grade.EASY, 1, 20), (Grade.MEDIUM, 2, 10), (Grade.HARD, 3, 3), (Grade.HARD, 4, 1)],
)
def test_exactly_one_first_move_does_what_the_task_asks(grade, moves, sample):
    puzzles = [puzzle for puzzle in puzzles_of(grade) if moves_promised(puzzle) == moves]
    for puzzle in puzzles[:sample]:
        position = start(puzzle).state
        assert puzzle.task.startswith(f"{'XO'[position.mover - 1]} to move")
        assert winning_columns(position, moves) == [puzzle.solution]
        assert moves == 1 or winning_columns(position, moves - 1) == []


@pytest.mark.parametrize("grade", Grade)
def test_no_other_first_move_wins_however_slowly(grade):
    engine = FourInARowEngine()
    for puzzle in puzzles_of(grade)[:12]:
        game = start(puzzle)
        for move in game.legal_moves():
            after = game.play(move).state
            if move != puzzle.solution:
                assert not after.lines
                verdict = engine.analyse(after, after.mover, Budget(nodes=16_000))
                assert verdict.result in {"win", "draw"}, (puzzle.position, move)


@pytest.mark.parametrize("grade", [Grade.MEDIUM, Grade.HARD])
def test_neither_a_block_nor_elimination_gives_the_answer_away(grade):
    for puzzle in puzzles_of(grade):
        game = start(puzzle)
        safe = [move for move in game.legal_moves() if not can_finish(game.play(move).state)]
        assert len(game.legal_moves()) >= 5
        assert len(safe) >= 3


@cache
def value_after(mine, taken, move):
    """1, 0 or -1 for the player who makes this move, by trying everything."""
    mine, taken = mine | move, taken | move
    if bitboard.has_line(BOARD, mine):
        return 1
    replies = bitboard.each(bitboard.landings(BOARD, taken))
    return -max((value_after(mine ^ taken, taken, reply) for reply in replies), default=0)


def safe_moves(mine, taken):
    danger = bitboard.threats(BOARD, mine ^ taken, taken)
    return bitboard.each(bitboard.safe_moves(BOARD, taken, danger))


def test_refutations_agree_with_trying_everything():
    values = set()
    for seed in range(200):
        mine = taken = 0
        while moves := safe_moves(mine, taken):
            if taken.bit_count() >= 32:
                for move in moves:
                    value = value_after(mine, taken, move)
                    assert none_wins(mine, taken, [move], nodes=10_000) == (value < 1)
                    values.add(value)
            move = Chance(str(seed)).pick(moves, taken)
            mine, taken = mine ^ taken, taken | move
    assert values == {-1, 0, 1}


def test_a_search_that_runs_out_of_nodes_proves_nothing():
    losing_first_move = bitboard.each(BOARD.bottom)[0]
    assert not none_wins(0, 0, [losing_first_move], nodes=50)


@pytest.mark.parametrize("grade", Grade)
def test_the_explanation_can_be_played_through_to_a_win(grade):
    for puzzle in puzzles_of(grade):
        squares = re.findall(r"(?:plays|answers) ([A-G][1-6])", puzzle.explanation)
        assert squares[0][0] == puzzle.solution
        game = start(puzzle).play_all(squares)
        assert [str(cell) for cell in game.state.marks][-len(squares) :] == squares
        assert game.state.lines or all(
            can_finish(game.play(reply).state) for reply in game.legal_moves()
        )


def test_a_seed_gives_the_same_puzzle_for_good():
    puzzle = make(Grade.MEDIUM, Chance("1"))
    assert (puzzle.position, puzzle.solution) == ("E D E C B D B D D E C F C A C C B B E E", "D")
    assert puzzle.explanation == (
        "X plays D5, making two threats at once, at A2 and E6. O cannot stop the win."
    )


@pytest.mark.parametrize(
    ("grade", "digest"),
    [
        (Grade.EASY, "0d9f7157fba1a343"),
        (Grade.MEDIUM, "c4ad9340d36c42a1"),
        (Grade.HARD, "b01eb89bd47b785d"),
    ],
)
def test_printed_codes_keep_their_puzzles(grade, digest):
    puzzles = puzzles_of(grade)
    assert len({puzzle.position for puzzle in puzzles}) == 25
    text = "\n".join(f"{puzzle.position}/{puzzle.solution}" for puzzle in puzzles)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest


def test_puzzles_load_nothing_heavy():
    script = """
import sys
from games.engines.protocol import Grade
from games.rules.chance import Chance
from games.titles.four_in_a_row.puzzles import make
make(Grade.HARD, Chance("light"))
print(sorted({"numba", "numpy", "bitbully_databases", "django"} & set(sys.modules)))
"""
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", script], text=True, cwd=root) == "[]\n"
