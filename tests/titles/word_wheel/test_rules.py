from collections import Counter

import pytest

from games.rules import IllegalMove
from games.rules.protocol import Printed
from games.titles.families.spelling import dictionary
from games.titles.word_wheel.title import WORD_WHEEL

PLAY = WORD_WHEEL.play


def inside(wheel, words):
    letters = Counter(wheel.middle + wheel.rim)
    spelt = (word for word in words if set(word) <= letters.keys() and Counter(word) <= letters)
    return {word for word in spelt if wheel.middle in word and len(word) >= wheel.shortest}


@pytest.mark.parametrize("shortest", [3, 4])
@pytest.mark.parametrize("seed", "012")
def test_it_lists_just_the_common_words_and_one_has_all_nine(seed, shortest):
    game = PLAY.start({"shortest": shortest}, seed=seed)
    wheel = game.state.wheel
    assert set(wheel.words) == inside(wheel, dictionary.common())
    assert len(wheel.words[-1]) == 9
    assert "every word" in game.play_all(wheel.words).outcome.reason


def test_a_rare_word_counts_and_each_wrong_one_is_told_why():
    game = PLAY.start({}, seed="0")
    wheel = game.state.wheel
    rare = min(inside(wheel, dictionary.real(4) | dictionary.real(5)) - set(wheel.words))
    game = game.play(rare.lower())
    assert game.view(None).found == (rare,)
    for word, why in {
        rare: "already",
        wheel.middle + wheel.rim[0]: "too short",
        wheel.middle * 4: f"another {wheel.middle}",
        wheel.rim.replace(wheel.middle, ""): "middle letter",
        wheel.middle + wheel.rim: "not in our dictionary",
    }.items():
        with pytest.raises(IllegalMove, match=why):
            game.play(word)


def test_a_hint_tells_more_each_time_and_counts_once():
    games = [PLAY.start({}, seed="1").play_all(["ASK-HINT"] * n) for n in (1, 2, 3)]
    word = games[0].state.hinted
    assert [one.view(None).hint.split()[-1] for one in games] == [f"{word[:n]}." for n in (1, 2, 4)]
    assert "with 1 hint" in games[2].play_all([word, "GIVE UP"]).outcome.reason


def test_giving_up_shows_the_rest_unless_it_came_from_a_sheet():
    ours, printed = (PLAY.start({}, seed="2", printed=one) for one in (None, Printed("2", 1)))
    assert ours.play("GIVE UP").view(None).missed == ours.state.wheel.words
    over = printed.play("GIVE UP")
    assert over.view(None).missed == ()
    assert printed.state.wheel.words[-1] not in over.outcome.reason


@pytest.mark.parametrize("word", ["COLOUR", "COLOR", "THEATRE", "THEATER", "ZEBRA", "AARDVARK"])
def test_both_spellings_and_rare_words_are_real(word):
    assert dictionary.is_real(word)


def test_only_kind_words_that_are_spelt_alike_everywhere_are_set():
    assert {"COLOUR", "COLOR", "MURDER", "STUPID", "DRUNK"}.isdisjoint(dictionary.common())
    assert set(dictionary.everyday()) < set(dictionary.common())
    assert [
        dictionary.is_inflected(one) for one in ("CATS", "STOPPED", "CRIES", "GLASS", "STRING")
    ] == [True, True, True, False, False]
