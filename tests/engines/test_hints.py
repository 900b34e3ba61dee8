"""Every hint in a game of marks or lines gives a reason, and the reason is true."""

import random

import pytest

from games.engines.protocol import Budget
from games.play.thinking import engine_of
from games.rules.record import follow
from tests.playing import start

NAMES = {1: "Ann", 2: "Bob"}


def hint(key, moves, board=None):
    game = follow(start(key, board), moves).referee
    return engine_of(key).hint(game.view(None), game.to_act[0], NAMES, Budget(nodes=300))


@pytest.mark.parametrize(
    ("key", "board", "moves", "words"),
    [
        ("five-in-a-row", None, "A1 E5 A2 F5 K11 G5 D5 H5", "I5 stops Bob winning next turn."),
        ("five-in-a-row", None, "A1 E5 A2 F5 K11 G5 K9 H5", "Bob can win at D5 or I5."),
        ("hex", "7x7", "A1 G1 A2 G2 A3 G3 A4 G4 A5 B7 A6", "A7 stops Ann winning next turn."),
        ("noughts-and-crosses", None, "A1 B1 B2 C3", "makes two ways to win"),
        ("dots-and-boxes", None, "A1-B1 A1-A2 A2-B2", "B1-B2 takes a box, and you go again."),
        ("dots-and-boxes", None, "A1-B1 A1-A2", "gives no box away"),
        ("nine-board", None, "E5", "which they cannot win yet"),
        ("nine-board", None, "D4 B2 E4 E2 D5 B5", "wins the centre board"),
    ],
)
def test_a_hint_gives_its_reason(key, board, moves, words):
    assert words in hint(key, moves, board).words


@pytest.mark.parametrize("key", ["hex", "nine-board", "dots-and-boxes", "five-in-a-row"])
def test_no_hint_in_a_whole_game_is_without_a_reason(key):
    game, rng = start(key), random.Random(3)
    while game.to_act and len(game.steps) < 45:
        if len(game.steps) % 4 == 0:
            said = engine_of(key).hint(game.view(None), game.to_act[0], NAMES, Budget(nodes=100))
            assert said.places[0] in said.words
            assert "came out best" not in said.words
            after = game.play(said.places[0])
            if "gives no box away" in said.words:
                assert all(after.state.sides_drawn(box) != 3 for box in after.state.boxes)
        game = game.play(rng.choice(game.legal_moves()))
