"""SOS: its rules against a slow referee, the presses that make a move, and its hints."""

from itertools import product

import pytest

from games.engines.protocol import Budget
from games.rules import Refusal
from games.rules.chance import Chance
from games.rules.record import follow
from games.titles.sos.engine import ENGINE
from games.titles.sos.title import SOS
from tests.titles.duels import at_random

NAMES = {1: "Ada", 2: "Ben", 3: "Cy"}


def game(moves="", columns=4, rows=4, seats=2):
    reading = follow(SOS.play.start({"columns": columns, "rows": rows}, seats), moves)
    assert reading.error is None
    return reading.referee


def threes(letters):
    """What each straight run of three squares with a letter in it reads, with dots for gaps."""
    for x, y, (dx, dy) in product(range(10), range(10), ((1, 0), (0, 1), (1, 1), (1, -1))):
        run = [(x + n * dx, y + n * dy) for n in range(3)]
        if all(cell in letters for cell in run):
            yield tuple(run), "".join(letters[cell] for cell in run)


def runs_reading(state, *words):
    letters = dict.fromkeys(state.grid, ".") | dict(state.letters)
    return {run for run, word in threes(letters) if word in words}


@pytest.mark.parametrize(
    ("columns", "rows", "seats"), [(4, 4, 2), (6, 6, 3), (3, 10, 4), (10, 3, 2)]
)
def test_points_and_turns_match_a_slow_referee(columns, rows, seats):
    for seed in range(3):
        played, points, seat = game("", columns, rows, seats), [0] * seats, 1
        while played.to_act:
            assert played.to_act == (seat,)
            played = played.play(at_random(played, Chance(str(seed))))
            gained = len(runs_reading(played.state, "SOS")) - sum(points)
            points[seat - 1] += gained
            seat = seat if gained else seat % seats + 1
        assert played.outcome.scores == tuple(points)
        assert {line for _, line in played.state.scored} == {
            tuple(sorted(run)) for run in runs_reading(played.state, "SOS")
        }


def test_scoring_and_safe_moves_match_a_slow_referee():
    played, short = game("", 5, 4), (".OS", "S.S", "SO.")
    while played.to_act:
        state = played.state
        for move in played.rules.legal_moves(state):
            after = played.rules.apply(state, state.mover, move)
            assert (move in state.spelling.scoring()) == (len(after.scored) > len(state.scored))
            offered = runs_reading(after, *short) - runs_reading(state, *short)
            assert (move in state.spelling.safe()) == (not offered)
        played = played.play(at_random(played, Chance("safe")))


def test_two_lines_score_two_points_and_one_more_move():
    played = game("A1S C3S A3S C1S B2O")
    assert played.log(None, NAMES)[-1] == "Ada wrote O in B2 for 2 points, and goes again."
    assert played.to_act == (1,)
    assert played.play("D4O").to_act == (2,)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("A1O", "A1 already has an S"),
        ("E1S", "off the board"),
        ("B2", "then the letter S or O"),
        ("B2X", "then the letter S or O"),
        ("B20", "then the letter S or O"),
        ("SKIP", "cannot pass"),
    ],
)
def test_each_refusal_has_its_own_reason(move, words):
    with pytest.raises(Refusal, match=words):
        game("A1S").play(move)


def test_loosely_written_moves_are_read():
    assert [step.text for step in game("a1 s, b2-o c3=s d4o").steps] == ["A1S", "B2O", "C3S", "D4O"]


def test_the_turn_of_someone_who_has_resigned_is_skipped():
    played = game("A1S", seats=3).play("SKIP")
    assert played.to_act == (3,)
    assert played.log(None, NAMES)[-1] == "Ben is out, and misses a turn."
    assert played.play("D4S").log(None, NAMES)[-1] == "Cy wrote S in D4."


def test_one_tap_writes_the_letter_that_the_player_last_used():
    assert game().prompt(1, ("B2",)).move == "B2S"
    assert game("A1O").prompt(2, ("B2",)).move == "B2S"
    assert game("A1O D4S").prompt(1, ("B2",)).move == "B2O"
    assert game("A1O D4S").prompt(1, ("S", "B2")).move == "B2S"


def test_a_taken_square_is_refused_and_the_letter_stays_chosen():
    prompt = game("A1S").prompt(2, ("O", "A1"))
    assert "A1 already has an S" in prompt.refusal
    assert (prompt.move, prompt.draft) == (None, ("O",))


def test_on_a_big_board_the_letter_can_change_before_confirming():
    prompt = game("", 8, 8).prompt(1, ("B2", "C3", "O"))
    assert (prompt.move, prompt.confirm) == ("C3O", True)
    assert game("", 8, 8).prompt(1, ("B2", "B2")).move is None


def test_hints_give_a_reason():
    budget = Budget(nodes=500)
    hint = ENGINE.hint(game("A2S B2O").state, 1, NAMES, budget)
    assert (hint.words, hint.places) == ("Write S in C2. It spells SOS, for 1 point.", ("C2",))
    assert "leaves Ben no SOS" in ENGINE.hint(game("B2S C3S").state, 1, NAMES, budget).words
