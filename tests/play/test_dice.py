"""Dice at a table: undo, and which dice are kept."""

from itertools import combinations

import pytest

from games.drawing.picture import Label, Scene
from games.rules import Refusal
from games.titles.registry import TITLES
from tests.pages import Table, soup
from tests.playing import random_game, start


@pytest.mark.parametrize(("slug", "moves"), [("pig", "6 1"), ("five-dice", "66612 SIXES")])
def test_real_dice_can_be_taken_back(db, slug, moves):
    table = Table.start(slug, own_dice="1", players="2").play(moves)
    assert soup(table.get()).select_one("#take-back:not([disabled])")
    table.post(do="take-back")
    assert table.moves == moves.split()[:1]
    assert "Blue’s turn" in table.says()


@pytest.mark.parametrize("slug", ["pig", "five-dice"])
def test_the_screens_rolls_stand(db, slug):
    table = Table.start(slug, take_backs="1").play("ROLL")
    assert not soup(table.get()).select("#take-back")
    assert table.post(do="take-back").status_code == 422


def test_a_real_die_that_was_tapped_by_mistake_is_rubbed_out():
    game = start("five-dice", own_dice=True)
    assert game.prompt(1, ("6", "6", "5", "rub-out", "die1", "6", "1", "2")).move == "66612"


@pytest.mark.parametrize("seed", "abcdef")
def test_the_dice_that_are_kept_are_the_ones_that_were_tapped(seed):
    first = start("five-dice", seed=seed).play("ROLL")
    for game in (first, first.play(f"KEEP-{first.state.table.dice[0]}")):
        table = game.state.table
        for held in (one for count in range(5) for one in combinations(range(5), count)):
            taps = [f"die{at + 1}" for at in set(held) ^ set(table.kept)]
            after = game.play(game.prompt(1, (*taps, "roll")).move).state.table
            assert after.kept == held
            assert all(after.dice[at] == table.dice[at] for at in held)


def test_dice_that_are_not_there_cannot_be_kept():
    game = start("five-dice").play("ROLL")
    other = game.state.table.dice[0] % 6 + 1
    with pytest.raises(Refusal, match="From the left, you have"):
        game.play(f"KEEP-{other}XXXX")


@pytest.mark.parametrize("seed", range(4))
def test_five_dice_ends_on_the_winners_card_with_their_name(seed):
    game, names = random_game(start("five-dice", seats=3), seed), {1: "Ann", 2: "Bob", 3: "Cy"}
    winner = game.outcome.winners[0]
    picture = TITLES["five-dice"].play.show(game.view(None), Scene(live=True), names).picture
    assert f"{names[winner]}’s card" in [
        one.text for one in picture.shapes if isinstance(one, Label)
    ]
    filled = [int(spot.label.split()[-1]) for spot in picture.spots]
    assert tuple(filled) == game.state.table.cards[winner - 1]
