# ruff: noqa: RUF001
from itertools import product

import pytest

from games.drawing.picture import Scene
from games.rules import IllegalMove
from games.titles.five_letters.title import FIVE_LETTERS
from games.titles.five_letters.words import answers, marked
from tests.titles.five_letters import judge

PLAY = FIVE_LETTERS.play
MISSES = ["RAISE", "MOUNT", "BLIMP", "WORDS", "FJORD", "GEESE"]


def alone(word):
    assert word in answers()
    return PLAY.start({}, 1, spent=tuple(one for one in answers() if one != word))


def hidden(word):
    return PLAY.start({}, 2).play(word)


@pytest.mark.parametrize(
    ("guess", "word", "marks"),
    [
        ("SPEED", "THOSE", "10100"),
        ("GEESE", "THOSE", "00022"),
        ("APPLE", "PAPER", "11201"),
        ("ERROR", "RIVER", "11002"),
    ],
)
def test_a_repeated_letter_is_marked_only_as_often_as_the_word_has_it(guess, word, marks):
    assert marked(guess, word).marks == tuple(map(int, marks))


def test_marks_agree_with_the_judge_on_every_pattern_of_three_letters():
    words = ["".join(letters) for letters in product("ABC", repeat=5)]
    for guess, word in product(words[:81], words):
        assert marked(guess, word).marks == judge.marks(guess, word)


def test_a_lone_player_gets_a_plain_word_that_they_have_not_had():
    assert {"WORDS", "TRIED", "USING", "WROTE", "NICER"}.isdisjoint(answers())
    first = PLAY.start({}, 1, "seed")
    spent = tuple(first.rules.used(first.state))
    assert spent == (first.state.word,)
    assert PLAY.start({}, 1, "seed", spent=spent).state.word not in spent
    assert PLAY.start({}, 1, "seed", spent=answers()).state.word == answers()[0]


@pytest.mark.parametrize(
    ("word", "why"), [("CAT", "3 letters"), ("QQQQQ", "dictionary"), ("raise", "already")]
)
def test_a_bad_guess_is_refused_with_its_reason(word, why):
    with pytest.raises(IllegalMove, match=why):
        alone("CRUSH").play("RAISE").play(word)


@pytest.mark.parametrize("word", ["CRUSTY", "CRUSR", "GIVE UP", "ASK HINT"])
def test_a_word_that_cannot_be_hidden_is_not_quoted(word):
    with pytest.raises(IllegalMove) as refusal:
        hidden(word)
    assert word not in str(refusal.value)


@pytest.mark.parametrize(
    ("moves", "lone_ranks", "ranks"),
    [([*MISSES[:5], "CRUSH"], (1,), (2, 1)), (MISSES, (2,), (1, 2)), (["GIVE UP"], (2,), (1, 2))],
)
def test_the_sixth_guess_is_the_last(moves, lone_ranks, ranks):
    assert alone("CRUSH").play_all(moves).outcome.ranks == lone_ranks
    assert hidden("CRUSH").play_all(moves).outcome.ranks == ranks


def test_only_the_hider_sees_the_word_until_the_end():
    game = hidden("FJORD").play("RAISE")
    assert game.view(1).word == "FJORD"
    for viewer in (None, 2):
        assert "FJORD" not in repr((game.view(viewer), game.record(viewer)))
        assert game.play("GIVE UP").view(viewer).word == "FJORD"
    assert "CRUSH" not in repr(alone("CRUSH").play("RAISE").view(1))


def test_keys_show_and_say_the_best_that_is_known():
    game = alone("THOSE").play_all(["GEESE", "SPEED", "MOUNT"])
    keys = {one.press: (one.look, one.label) for one in game.prompt(1).buttons}
    assert [keys[letter] for letter in "ETGZ"] == [
        ("filled", "E, placed"),
        ("ringed", "T, present"),
        ("ruled-out", "G, absent"),
        ("", "Z"),
    ]
    spoken = "GEESE: G absent, E absent, E absent, S placed, E placed."
    assert game.log(1, {1: "You"})[0] == spoken
    assert spoken in FIVE_LETTERS.draw(game, Scene(live=True), 1).picture.description


def test_hints_give_a_letter_its_place_and_a_word_and_begin_again_after_a_guess():
    games = [alone("CRUSH").play_all(["RAISE", *["ASK-HINT"] * n]) for n in (1, 2, 3)]
    assert [game.prompt(1).ask for game in games] == [
        "C is in it.",
        "The first letter is C.",
        "Try CROSS, which fits so far.",
    ]
    with pytest.raises(IllegalMove, match="until you guess"):
        games[2].play("ASK-HINT")
    assert games[2].play_all(["CRUST", "ASK-HINT"]).prompt(1).ask == "H is in it."


def test_a_hint_passes_over_what_is_known_and_two_players_have_none():
    assert alone("LEAST").play_all(["STALE", "ASK-HINT"]).prompt(1).ask == "The first letter is L."
    with pytest.raises(IllegalMove, match="alone"):
        hidden("CRUSH").play("ASK-HINT")


@pytest.mark.parametrize(
    ("moves", "boast"),
    [
        (["CHAIR", "CRUSH"], "2 of 6\n🟩🟡➖➖🟡\n🟩🟩🟩🟩🟩"),
        (["ASK-HINT", "CRUSH"], "1 of 6, with 1 hint\n🟩🟩🟩🟩🟩"),
        (["CHAIR", "GIVE UP"], "Given up\n🟩🟡➖➖🟡"),
        (
            MISSES,
            "Not found in 6\n🟡➖➖🟩➖\n➖➖🟩➖➖\n➖➖➖➖➖\n"
            "➖➖🟡➖🟡\n➖➖➖🟡➖\n➖➖➖🟩➖",
        ),
    ],
)
def test_a_boast_gives_no_letter_away(moves, boast):
    assert PLAY.boast(alone("CRUSH").play_all(moves).view(None)) == boast
