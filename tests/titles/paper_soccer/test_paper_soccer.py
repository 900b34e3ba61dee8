"""Paper soccer's rules, sheet and computer player."""

from itertools import pairwise, product

import pytest

from games.engines.protocol import Budget, Level
from games.rules import BadOptions, Refusal
from games.rules.chance import Chance
from games.rules.grid import Cell
from games.rules.record import follow
from games.titles.blocks import Order
from games.titles.paper_soccer.engine import ENGINE
from games.titles.paper_soccer.rules import RULES
from games.titles.paper_soccer.title import PAPER_SOCCER
from tests.titles.duels import at_random

NAMES = {1: "Ada", 2: "Ben"}


def game(moves="", columns=6, rows=8):
    reading = follow(PAPER_SOCCER.play.start({"columns": columns, "rows": rows}), moves)
    assert reading.error is None
    return reading.referee


def is_inside(x, y, columns, rows):
    """Clear of the wall. It is measured from the centre spot."""
    return (abs(x) < columns / 2 and abs(y) < rows / 2) or (abs(x) < 1 and abs(y) < rows / 2 + 1)


def slow_steps(path, columns, rows):
    (x, y), drawn = path[-1], [set(line) for line in pairwise(path)]
    ends = [(x + a, y + b) for a, b in product((-1, 0, 1), repeat=2) if a or b]
    inside = [end for end in ends if is_inside((x + end[0]) / 2, (y + end[1]) / 2, columns, rows)]
    return [] if abs(y) > rows / 2 else [end for end in inside if {(x, y), end} not in drawn]


def slow_win(position):
    """For whoever is to move."""
    if outcome := RULES.outcome(position):
        return outcome.winners == (position.mover,)
    afters = (RULES.apply(position, position.mover, one) for one in RULES.legal_moves(position))
    return any(slow_win(after) == (after.mover == position.mover) for after in afters)


@pytest.mark.parametrize(("columns", "rows"), [(4, 4), (6, 8), (8, 10)])
def test_random_games_agree_with_a_referee_that_measures(columns, rows):
    def measured(point):
        return point.column - columns // 2, point.row - rows // 2 - 1

    for seed in range(40):
        played, path, mover = game("", columns, rows), [(0, 0)], 1
        while steps := slow_steps(path, columns, rows):
            assert played.to_act == (mover,)
            assert [measured(one) for one in RULES.legal_moves(played.state)] == steps
            played = played.play(at_random(played, Chance(str(seed))))
            ball = measured(played.state.ball)
            if ball not in path and is_inside(*ball, columns, rows):
                mover = 3 - mover
            path.append(ball)
        height = path[-1][1]
        winner = (1 if height > 0 else 2) if abs(height) > rows / 2 else 3 - mover
        assert played.outcome.winners == (winner,)


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ("D7", "D6", "already drawn"),
        ("", "D6", "at D6 already"),
        ("", "D8", "too far"),
        ("", "A1", "off the pitch"),
        ("E6 F6 G6", "G7", "along the wall"),
        ("D7 D8 D9 C10", "C11", "along the wall"),
        ("", "D7 D8", "one point at a time"),
    ],
)
def test_each_refusal_has_its_own_reason(moves, move, words):
    with pytest.raises(Refusal, match=words):
        game(moves).play(move)


@pytest.mark.parametrize(
    ("moves", "winner", "reason"),
    [
        ("D7 D8 D9 D10 D11", 1, "Goal!"),
        ("D5 D4 D3 D2 C1", 2, "An own goal!"),
        ("D7 E8 F9 G10", 1, "The ball is stuck at G10"),
    ],
)
def test_each_ending(moves, winner, reason):
    assert game(moves).outcome.winners == (winner,)
    assert game(moves).outcome.reason.startswith(reason)


def test_a_pitch_needs_a_centre_spot():
    with pytest.raises(BadOptions, match="even"):
        game(columns=7)


def test_a_turn_may_be_written_with_dashes():
    assert game("E6 F6 G7-F8").state.ball == Cell.named("F8")


def test_every_sheet_ends_its_example_on_a_bounce():
    for seed in range(100):
        moves = PAPER_SOCCER.sheets[0].makers[1].deal(Order({}, Chance(str(seed))))
        played = game(" ".join(moves), 4, 4)
        assert played.to_act == (played.steps[-1].seat,)


def test_proven_results_match_a_slow_search():
    results = []
    for seed in range(40):
        played = game("", 4, 4)
        while played.to_act and len(played.steps) < 30:
            tries = [played.play(move) for move in played.legal_moves()]
            going_on = [one for one in tries if one.to_act]
            played = Chance(str(seed)).pick(going_on or tries, len(played.steps))
        if played.to_act:
            seat = played.state.mover
            analysis = ENGINE.analyse(played.state, seat, Budget(nodes=20_000))
            assert analysis.result == ("win" if slow_win(played.state) else "loss")
            after = played.play(analysis.move).state
            assert (slow_win(after) == (after.mover == seat)) == (analysis.result == "win")
            results.append(analysis.result)
    assert set(results) == {"win", "loss"}


@pytest.mark.parametrize("level", [Level.STEADY, Level.STRONGEST])
def test_with_no_budget_it_still_sees_a_goal_off_the_post(level):
    position = game("D7 C7 C8 B9").state
    assert ENGINE.choose(position, 1, level, Chance(""), Budget(nodes=0)) == "C10"
    hint = ENGINE.hint(position, 1, NAMES, Budget(nodes=0))
    assert hint.words == "Kick to C10 and then D11. That is a goal!"
