import pytest

from games.rules import IllegalMove
from games.titles.charades.cards import deck
from tests.contract.test_rules import texts_in
from tests.playing import after, start


def begun(**options):
    return after(start("charades", seats=4, **options), "1: NEXT")


def card(game, seat):
    return game.view(seat).tasks[seat].given[0].words


def who_sees(game, words):
    return {seat for seat in (None, 1, 2, 3, 4) if words in texts_in(game.view(seat))}


def test_only_the_actor_sees_the_card():
    game = begun(way="act")
    assert who_sees(game, card(game, 2)) == {2}


def test_in_who_am_i_every_player_but_the_guesser_sees_it():
    game = begun(way="who")
    assert who_sees(game, card(game, 3)) == {3, 4}


def test_a_double_tap_wins_one_card_and_a_skip_wins_none():
    game = after(begun(), "2: CHOOSE GOT1")
    with pytest.raises(IllegalMove):
        game.play("CHOOSE GOT1", 2)
    game = after(game, "2: CHOOSE SKIP2 2: CHOOSE GOT3 1: NEXT")
    assert game.view(None).totals == {2: 2, 3: 0, 4: 0}
    notes = [piece.note for piece in game.view(None).show.pieces]
    assert notes == ["Got it", "Skipped", "Got it", "Out of time"]
    shown = {piece.words for piece in game.view(None).show.pieces}
    assert card(after(game, "1: NEXT"), 3) not in shown


def test_a_full_hat_deals_only_the_players_own_names():
    names = [f"NAME {letter}" for letter in "ABCDEFGHIJKL"]
    filling = " ".join(f"{2 + at % 3}: SAY {name}" for at, name in enumerate(names))
    game = after(start("charades", seats=4, hat=True), f"{filling} 1: NEXT 1: NEXT")
    dealt = []
    for number in range(1, 13):
        dealt.append(card(game, 2))
        game = game.play(f"CHOOSE GOT{number}", 2)
    assert sorted(dealt) == names


@pytest.mark.parametrize("children", [False, True])
@pytest.mark.parametrize("way", ["act", "who"])
def test_every_deck_has_enough_different_cards_for_a_game(way, children):
    cards = deck({"way": way, "children": children})
    assert len(set(cards)) == len(cards) >= 60
