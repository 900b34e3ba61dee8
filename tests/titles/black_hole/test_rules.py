import math
import random

import pytest

from games.drawing.picture import Scene
from games.engines.protocol import Analysis, Budget
from games.rules import IllegalMove
from games.titles.black_hole.engine import ENGINE, explain
from games.titles.black_hole.title import BLACK_HOLE

COINS = {
    f"{'ABCDEF'[column]}{row + 1}": (column + row / 2, row * math.sqrt(3) / 2)
    for row in range(6)
    for column in range(6 - row)
}
NAMES = {1: "Plain", 2: "Underlined"}
MIDDLE_GAME = "A2 C3 B1 B3 D2 A5 C1 B4 E1 C2 A4 D1"


def after(moves):
    return BLACK_HOLE.play.start({}).play_all(moves.split())


def test_random_games_agree_with_coins_laid_on_a_table():
    rng, endings = random.Random(1), set()
    for _ in range(200):
        *moves, hole = rng.sample(list(COINS), 21)
        first, second = (
            sum(
                number
                for number, coin in enumerate(own, 1)
                if math.dist(COINS[coin], COINS[hole]) < 1.01
            )
            for own in (moves[::2], moves[1::2])
        )
        outcome = after(" ".join(moves)).outcome
        assert outcome.winners == (1,) * (first <= second) + (2,) * (second <= first)
        assert f"{hole} swallows {min(first, second)} from" in outcome.reason
        endings.add(outcome.winners)
    assert endings == {(1,), (2,), (1, 2)}


@pytest.mark.parametrize(("move", "words"), [("A2", "has a number"), ("F2", "off the board")])
def test_a_full_or_missing_circle_is_refused(move, words):
    with pytest.raises(IllegalMove, match=words):
        after(MIDDLE_GAME).play(move)


def test_the_prompt_names_the_number_to_write():
    assert after("A1").prompt(2).ask == "Choose a circle for your 1."
    assert after("A1 B1").prompt(1).ask == "Choose a circle for your 2."


def test_a_screen_reader_is_told_what_was_swallowed():
    spots = BLACK_HOLE.draw(after(BLACK_HOLE.play.showcase), Scene()).picture.spots
    swallowed = {spot.name for spot in spots if spot.label.endswith("swallowed")}
    assert swallowed == {"B2", "B3", "C1", "C3", "D1", "D2"}


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        (MIDDLE_GAME, "A1", "would swallow 3 of yours to Underlined’s 0"),
        (f"{MIDDLE_GAME} F1", "A1", "your 7 can never be swallowed"),
        (MIDDLE_GAME, "A6", "only if B5 is the hole"),
    ],
)
def test_a_hint_gives_a_reason_that_can_be_checked(moves, move, words):
    position = after(moves).state
    assert words in explain(position, position.mover, NAMES, Analysis(move)).words


def test_the_computer_proves_an_ending():
    game = after("D3 B4 A1 B1 B3 A2 F1 C4 B5 A3 D1 B2 E1 A4 D2 C3")
    assert ENGINE.analyse(game.state, 1, Budget(nodes=2000)) == Analysis("E2", "win")
