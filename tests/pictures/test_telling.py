"""A theme shows its most telling pictures first, and most often."""

import pytest

from games.pictures import casting, library, telling
from games.pictures.casting import ANY, THEME
from games.rules.chance import Chance
from games.titles.bingo.cards import CardSet
from games.titles.bingo.diagram import card_picture
from games.titles.blocks import Order
from games.titles.registry import TITLES

THEMES = [theme for theme in THEME.choices if theme != ANY]
DINOSAURS = {"sauropod", "t-rex"}


@pytest.mark.parametrize("theme", THEMES)
def test_a_themes_own_best_pictures_usually_come_first(theme):
    best = telling.most_telling(theme)
    assert len(best) >= 2
    assert all(theme in library.subject(key).themes for key in best)
    firsts = [casting.drawn({"theme": theme}, Chance(str(seed)))[0] for seed in range(40)]
    assert sum(key in best for key in firsts) >= 26


@pytest.mark.slow
@pytest.mark.parametrize(
    "key", ["colour-by-number", "dot-to-dot", "maze", "count-them", "tracing", "match-up"]
)
def test_most_sheets_about_dinosaurs_have_one(key):
    title = TITLES[key]
    makers, options = title.sheets[0].makers, title.settle({"theme": "dinosaurs"})
    orders = (Order(options, Chance(str(seed))) for seed in range(30))
    assert sum(bool(DINOSAURS & set(makers[max(makers)].pictures(one))) for one in orders) >= 21


@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize("cards", ["themed", "pictures"])
def test_every_card_of_dinosaur_bingo_has_both_and_is_unlike_the_others(size, cards):
    card_set = CardSet.of({"size": size, "cards": cards, "theme": "dinosaurs"}, {})
    dealt = [card_set.card(serial) for serial in range(60)]
    assert len({card.squares for card in dealt}) == len(dealt)
    for card in dealt:
        assert len(set(card.squares)) == size**2
        assert {card_set.picture_of(item) for item in card.squares if item} >= DINOSAURS
    written = {getattr(shape, "text", "") for shape in card_picture(card_set, dealt[0]).shapes}
    assert ("T. rex" in written) == (cards == "pictures")
