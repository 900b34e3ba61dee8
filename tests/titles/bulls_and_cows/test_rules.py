"""Bulls and cows: its answers, its endings, its secrets and its computer."""

import re
from collections import Counter

import pytest

from games.drawing.picture import Scene
from games.engines.protocol import Budget, Level
from games.rules import Refusal, Turn
from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.bulls_and_cows.codes import clue, marks
from games.titles.bulls_and_cows.engine import ENGINE, codes_that_fit
from games.titles.bulls_and_cows.title import BULLS_AND_COWS

PLAY = BULLS_AND_COWS.play
NAMES = {1: "One", 2: "Two"}


def with_codes(first="8352", second="4071", guesses=10):
    return PLAY.start({"guesses": guesses}, 2).play_all([Turn(second, 2), Turn(first, 1)])


def test_the_answers_to_a_first_guess_are_as_many_as_counting_says():
    answers = Counter(marks("1234", code) for code in codes_that_fit([]))
    assert answers.total() == 10 * 9 * 8 * 7
    assert answers[0, 0] == 6 * 5 * 4 * 3
    assert (answers[3, 0], answers[3, 1], answers[2, 2], answers[0, 4]) == (24, 0, 6, 9)


@pytest.mark.parametrize("text", ["0123", "0 1 2 3", "0-1-2-3", "0, 1, 2, 3"])
def test_a_guess_is_read_as_people_type_it(text):
    assert with_codes().play(text).log(None, NAMES)[-1] == "One guessed 0123: 0 bulls and 2 cows."


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1123", "different"), ("123", "four digits"), ("12a4", "four digits"), ("1234", "already")],
)
def test_a_slip_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        with_codes().play_all(["1234", "5678", text])


def test_the_second_player_always_gets_as_many_guesses():
    found = with_codes().play("4071")
    assert found.to_act == (2,)
    assert found.play("8352").outcome.ranks == (1, 1)
    assert found.play("8325").outcome.ranks == (1, 2)
    assert with_codes().play_all(["1234", "8352"]).outcome.ranks == (2, 1)


def test_running_out_of_guesses_is_a_draw_for_two_and_a_loss_alone():
    misses = [f"123{digit}" for digit in "45678"]
    twice = [guess for guess in misses for _ in range(2)]
    assert with_codes(guesses=5).play_all(twice).outcome.ranks == (1, 1)
    alone = PLAY.start({"guesses": 5}, 1, "seed")
    assert alone.play_all(misses).outcome.ranks == (2,)
    assert alone.play(alone.state.sought[0]).outcome.ranks == (1,)


def test_the_keys_build_a_guess_and_refuse_a_repeat():
    game = with_codes().play_all(["1234", "5678"])
    assert game.prompt(1, tuple("0912")).move == "0912"
    assert "different" in game.prompt(1, tuple("00")).refusal
    repeated = game.prompt(1, tuple("1234"))
    assert (repeated.move, repeated.draft) == (None, tuple("123"))


@pytest.mark.parametrize("viewer", [None, 1])
def test_codes_that_give_the_same_answers_look_the_same(viewer):
    def seen(code):
        game = with_codes(second=code).play_all(["1234", "5678"])
        display = BULLS_AND_COWS.draw(game, Scene(), viewer)
        return game.view(viewer), game.log(viewer, NAMES), game.record(viewer), display

    assert seen("4071") == seen("2390")


def test_a_lone_player_cannot_see_the_code():
    one, other = PLAY.start({}, 1, "one"), PLAY.start({}, 1, "other")
    assert one.state != other.state
    assert one.view(1) == other.view(1)


def test_each_level_needs_fewer_guesses_than_the_one_below():
    def guesses(level, seed):
        game = PLAY.start({"guesses": 12}, 1, seed)
        while game.to_act:
            chance = Chance(f"{seed}/{len(game.steps)}")
            game = game.play(ENGINE.choose(game.view(1), 1, level, chance, Budget()))
        return len(game.steps)

    gentle, steady, strongest = (sum(guesses(level, seed) for seed in "abcdef") for level in Level)
    assert gentle > steady > strongest


def test_a_hint_fits_every_answer_so_far():
    game = with_codes().play_all(["1234", "1234", "5678", "5678"])
    suggested = ENGINE.hint(game.view(1), 1, NAMES, Budget()).words[-5:-1]
    assert all(clue(one.guess, suggested) == one for one in game.view(1).clues_of(1))


@pytest.mark.parametrize("seed", "abcdef")
def test_the_example_on_a_sheet_names_its_bull_and_its_cows(seed):
    sheet = BULLS_AND_COWS.sheets[0].makers[1](Order({"guesses": 10}, Chance(seed), large=True))
    example, _, explanation = sheet.blocks[-1].blocks[-1].text.partition(":")
    code, guess = re.findall("[0-9]{4}", example)
    bull, *cows = re.findall("[0-9]", explanation)
    assert code.index(bull) == guess.index(bull)
    assert marks(guess, code) == (1, len(cows))
    assert {bull, *cows} == set(code) & set(guess)
