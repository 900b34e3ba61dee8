from collections import Counter

import pytest

from games.rules import IllegalMove
from games.rules.record import follow, write_record
from games.titles.draw_and_guess.words import GRADES, words
from tests.contract.test_rules import texts_in
from tests.playing import start

DRAWING = start("draw-and-guess", seats=5).play("NEXT", 1)
WORD = DRAWING.state.deal[0]


def knows(game, viewer):
    return any(WORD in text for text in texts_in(game.view(viewer)))


def test_only_the_drawer_and_those_who_have_guessed_it_know_the_word():
    game = DRAWING.play(f"SAY a {WORD.lower()}", 4)
    assert [viewer for viewer in (None, 1, 2, 3, 4, 5) if knows(game, viewer)] == [2, 4]
    assert knows(game.play("NEXT", 1), None)


def test_the_first_to_guess_scores_two_the_rest_one_and_the_drawer_two():
    game = follow(DRAWING, f"3: SAY NONSENSE 4: SAY {WORD} 3: SAY {WORD}").referee
    assert game.view(None).totals == {2: 2, 3: 1, 4: 2, 5: 0}
    assert game.to_act == (1, 2, 5)
    assert game.play("AWARD 5", 1).to_act == (1,)


def test_strokes_are_seen_as_they_are_made_and_undo_takes_one_away():
    game = follow(DRAWING, "2: DRAW 2 0+0AAA 2: DRAW 2 1+1BBB 2: DRAW 2 1+1BBBCCC").referee
    assert game.view(3).show.pieces[0].drawing == ("0AAA", "1BBBCCC")
    assert game.play("DRAW 2 1+", 2).view(3).show.pieces[0].drawing == ("0AAA",)


def test_a_clue_in_words_may_not_hold_the_word():
    assert DRAWING.play("SAY you know it", 2).view(3).show.pieces[0].words == "YOU KNOW IT"
    with pytest.raises(IllegalMove, match="gives it away"):
        DRAWING.play(f"SAY it is {' '.join(WORD)}", 2)


@pytest.mark.parametrize("players", range(2, 13))
def test_everyone_draws_as_often(players):
    game, drawers = start("draw-and-guess", seats=players + 1), Counter()
    while game.to_act:
        drawers[game.view(None).show.about] += 1
        game = game.play("NEXT", 1)
    assert (len(drawers), len(set(drawers.values()))) == (players, 1)


def test_a_record_with_hidden_guesses_has_the_same_result():
    game = follow(DRAWING, f"3: SAY RUDE 3: SAY {WORD} RUDELY 1: END 1: HIDE 2").referee
    record = write_record({}, game, None)
    assert "RUDE" not in record
    assert follow(start("draw-and-guess", seats=5), record).referee.outcome == game.outcome


def test_no_word_is_in_two_grades():
    assert max(Counter(word for grade in GRADES for word in words(grade)).values()) == 1
