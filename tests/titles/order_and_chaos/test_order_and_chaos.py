"""Order and chaos: its rules against a slow referee, who is who, and its hints."""

import re

import pytest

from games.drawing.picture import Scene
from games.engines.protocol import Budget
from games.rules.chance import Chance
from games.rules.record import follow
from games.titles.order_and_chaos.engine import ENGINE
from games.titles.order_and_chaos.title import ORDER_AND_CHAOS
from tests.titles.duels import at_random

NAMES = {1: "Ada", 2: "Ben"}
SMALL = Budget(nodes=200)


def game(moves=""):
    reading = follow(ORDER_AND_CHAOS.play.start({}), moves)
    assert reading.error is None
    return reading.referee


def has_exactly_five(letters):
    """Reads every row, column and slant as text."""
    lines = {}
    for x in range(6):
        for y in range(6):
            for key in (("column", x), ("row", y), ("up", x - y), ("down", x + y)):
                lines[key] = lines.get(key, "") + letters.get((x, y), ".")
    return any(len(run) == 5 for line in lines.values() for run in re.findall("X+|O+", line))


def test_endings_match_a_slow_referee():
    winners = set()
    for seed in range(40):
        played = game()
        while played.to_act:
            assert not has_exactly_five(played.state.letters)
            played = played.play(at_random(played, Chance(str(seed))))
        five = has_exactly_five(played.state.letters)
        assert played.outcome.winners == ((1,) if five else (2,))
        assert five or len(played.steps) == 36
        winners.add(played.outcome.winners)
    assert len(winners) == 2


def test_order_wins_even_if_chaos_writes_the_fifth():
    outcome = game("F6O A1X B1X C1X D1X E1X").outcome
    assert (outcome.winners, outcome.reason) == ((1,), "Order has five alike, from A1 to E1.")


def test_six_does_not_win_but_five_beside_the_other_letter_does():
    assert game("A1X B1X D1X E1X F1X C1X").outcome is None
    assert game("A1X B1X D1X E1X F1O C1X").outcome.winners == (1,)


def test_a_letter_that_makes_six_one_way_can_make_five_another():
    assert game("A1X B1X D1X E1X F1X C2X C3X C4X C5X C1X").outcome.winners == (1,)


@pytest.mark.parametrize(("moves", "seat", "side"), [("", 1, "Order"), ("A1X", 2, "Chaos")])
def test_each_turn_says_which_side_is_to_move(moves, seat, side):
    assert game(moves).prompt(seat).ask == f"You are {side}. Tap a square to write X."


def test_the_sides_are_named_beside_the_board_and_in_the_log():
    played = game("A1X B2O")
    (text,) = ORDER_AND_CHAOS.play.show(played.state, Scene(), NAMES).blocks
    assert re.search(r"Order \(Ada\).*Chaos \(Ben\)", text.text, re.DOTALL)
    assert played.log(None, NAMES)[-1] == "Ben (Chaos) wrote O in B2."


def test_hints_win_and_block():
    assert "X in E1 wins" in ENGINE.hint(game("A1X B1X C1X D1X").state, 1, NAMES, SMALL).words
    hint = ENGINE.hint(game("A1X B1X C1X D1X F1O").state, 2, NAMES, SMALL)
    assert hint.words.startswith("O in E1 stops Ada winning")


def test_with_every_five_spoilt_chaos_is_known_to_win_but_the_game_goes_on():
    played = game()
    while played.state.fives:
        state = played.state
        moves = played.rules.legal_moves(state)
        spoiler = min(moves, key=lambda move: len(played.rules.apply(state, 1, move).fives))
        played = played.play(played.rules.format(spoiler))
    (seat,) = played.to_act
    assert ENGINE.analyse(played.state, seat, SMALL).result == ("win" if seat == 2 else "loss")
    assert "Ben will win" in ENGINE.hint(played.state, seat, NAMES, SMALL).words
