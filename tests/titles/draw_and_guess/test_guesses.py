from dataclasses import replace

import pytest

from games.rules import IllegalMove, Referee
from games.titles.draw_and_guess.guesses import is_right
from games.titles.draw_and_guess.words import GRADES, words
from tests.contract.test_rules import texts_in
from tests.playing import start

EVERY_WORD = [word for grade in GRADES for word in words(grade)]


def drawing(word, edition=2):
    game = start("draw-and-guess", seats=5)
    state = replace(game.state, deal=(word,) * 4, edition=edition)
    return Referee(game.rules, game.setup, state).play("NEXT", 1)


def guessed(word, guess, edition=2):
    """Its points, and what a rival is shown."""
    view = drawing(word, edition).play(f"SAY {guess}", 3).view(4)
    return view.totals[3], view.show.pieces[-1].words


@pytest.mark.parametrize(
    ("word", "guess"),
    [
        ("CAMEL", "I think it is a camel"),
        ("CAMEL", "Is it camels?"),
        ("CAMEL", "camle"),
        ("CAMEL", "camel, camel!"),
        ("ELEPHANT", "elefant"),
        ("ELEPHANT", "it’s an elefent"),
        ("GIRAFFE", "jiraffe"),
        ("SANDCASTLE", "sand castle"),
        ("SCISSORS", "a pair of scissors"),
        ("TWINS", "twin"),
        ("MOUSE", "mice"),
        ("WITCH", "witches"),
    ],
)
def test_the_word_scores_however_it_is_put(word, guess):
    assert guessed(word, guess) == (2, "Got it!")


@pytest.mark.parametrize(
    ("word", "guess"),
    [
        ("CAMEL", "came"),
        ("WITCH", "watch"),
        ("CAMEL", "horse donkey camel"),
        ("CAMEL", "horse or camel"),
        ("CAMEL", "it is not a camel"),
        ("CAMEL", "c a m e l x"),
        ("ELEPHANT", "a big grey elefant"),
        ("STAR", "stares"),
        ("DESERT", "dessert"),
    ],
)
def test_a_near_miss_scores_nothing_and_is_kept_from_rivals(word, guess):
    assert guessed(word, guess) == (0, "Close!")
    game = drawing(word).play(f"SAY {guess}", 3)
    said = guess.upper()
    readers = [
        viewer
        for viewer in (None, 1, 2, 3, 4)
        if any(said in text for text in texts_in(game.view(viewer)))
    ]
    assert readers == [2, 3]


def test_a_plain_wrong_guess_is_shown():
    assert guessed("CAMEL", "a horse") == (0, "A HORSE")


def test_every_word_is_its_own_answer_and_no_other_words():
    for word in EVERY_WORD:
        assert is_right(f"I THINK IT IS A {word}", word, 2)
        assert [one for one in EVERY_WORD if one[0] == word[0] and is_right(one, word, 2)] == [word]


def test_a_stored_match_keeps_its_scores():
    assert [guessed("CAMEL", one, 1)[0] for one in ("came", "I think it is a camel")] == [2, 0]


@pytest.mark.parametrize("clue", ["an elefant", "e l e p h a n t"])
def test_a_clue_may_not_be_the_word_in_disguise(clue):
    with pytest.raises(IllegalMove, match="gives it away"):
        drawing("ELEPHANT").play(f"SAY {clue}", 2)


@pytest.mark.slow
def test_the_pen_lasts_through_ten_minutes_of_drawing():
    game = drawing("CAMEL")
    for number in range(1200):
        game = game.play(f"DRAW 2 ~/0A{number % 100:02}B{number // 100:02}{'CCC' * 10}", 2)
    assert len(game.view(3).show.pieces[0].drawing) == 1200
