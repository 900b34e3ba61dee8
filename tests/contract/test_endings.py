"""No game's last picture makes the loser look like the winner."""

import re

import pytest

from games.drawing.picture import Label, Scene
from games.titles.registry import TITLES
from tests.playing import random_game, start

NAMES = {1: "Annabel", 2: "Bobbie"}
DUELS = [
    key
    for key, title in TITLES.items()
    if title.play and title.play.diagram and title.play.can_be_scored
]


@pytest.mark.parametrize("key", DUELS)
def test_the_last_picture_gives_no_places_and_never_dwells_on_the_loser(key):
    for seed in range(3):
        game = random_game(start(key, seats=2), seed)
        picture = TITLES[key].play.show(game.view(None), Scene(live=True), NAMES).picture
        if picture is None:
            continue
        labels = " ".join(shape.text for shape in picture.shapes if isinstance(shape, Label))
        assert not re.search(r"\b(1st|2nd)\b", labels)
        for words in (labels, picture.description):
            named = {seat for seat, name in NAMES.items() if name in words}
            assert not named or named.intersection(game.outcome.winners), words
