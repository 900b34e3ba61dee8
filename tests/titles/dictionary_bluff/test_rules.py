from collections import Counter

import pytest

from games.rules import IllegalMove
from games.rules.record import follow, write_record
from games.titles.dictionary_bluff.rules import RULES, levelled
from games.titles.dictionary_bluff.words import meanings
from tests.contract.test_rules import texts_in, views_of
from tests.playing import start


def voting(*written, seed="seed"):
    """TRUTH stands for the true meaning."""
    game = start("dictionary-bluff", seats=len(written) + 1, seed=seed)
    for seat, words in enumerate(written, 2):
        game = game.play(f"SAY {words.replace('TRUTH', truth(game))}", seat)
    return game.play("NEXT", 1)


def truth(game):
    return levelled(meanings()[game.state.deal[0]])


def ballot(game):
    return {
        words: number
        for piece in game.view(None).show.pieces
        for number, words in [piece.words.split(". ")]
    }


def told(game, *votes):
    for seat, words in enumerate(votes, 2):
        game = game.play(f"CHOOSE {ballot(game)[words]}" if words else "PASS", seat)
    return game.play("NEXT", 1)


def test_the_truth_scores_two_and_each_person_fooled_one():
    game = voting("a hat", "a goat", "a cake")
    assert told(game, truth(game), "A HAT", "A HAT").view(None).totals == {2: 4, 3: 0, 4: 0}


def test_case_and_punctuation_give_nothing_away():
    game = voting("A small, ill-fitting hat.", "a GOAT’s bell!")
    assert set(ballot(game)) == {"A SMALL ILL FITTING HAT", "A GOATS BELL", truth(game)}


def test_nobody_votes_for_their_own_even_if_someone_else_wrote_it_too():
    game = voting("a hat", "A hat.", "a cake")
    for seat in (2, 3):
        with pytest.raises(IllegalMove):
            game.play(f"CHOOSE {ballot(game)['A HAT']}", seat)
    assert told(game, "", "", "A HAT").view(None).totals == {2: 1, 3: 1, 4: 0}


def test_whoever_writes_the_truth_has_found_it():
    assert told(voting("TRUTH", "a cake"), "", "").view(None).totals == {2: 2, 3: 0}


def test_the_truth_is_in_no_view_before_the_vote_and_has_no_usual_place_in_it():
    fresh = start("dictionary-bluff")
    assert not {truth(fresh), meanings()[fresh.state.deal[0]]} & texts_in(views_of(fresh))
    games = [voting("a hat", "a goat", seed=str(seed)) for seed in range(90)]
    assert min(Counter(ballot(game)[truth(game)] for game in games)[n] for n in "123") > 18


@pytest.mark.parametrize("hidden", ["1", "2", "1 2", "3", "1 2 3 4"])
def test_a_record_with_hidden_meanings_has_the_same_result(hidden):
    game = voting("a hat", "a hat!", "zzz rude", "TRUTH")
    game = told(game, "ZZZ RUDE", truth(game), "A HAT", "ZZZ RUDE").play("END", 1)
    for number in hidden.split():
        game = game.play(f"HIDE {number}", 1)
    record = write_record({}, game, None)
    assert ("RUDE" in record) == ("3" not in hidden)
    assert follow(start("dictionary-bluff", seats=5), record).referee.outcome == game.outcome


def test_every_true_meaning_is_one_that_a_player_could_have_typed():
    assert len(meanings()) > 100
    assert max(map(len, meanings().values())) <= RULES.longest_answer
