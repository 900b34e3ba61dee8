"""The four games of looking, comparing and counting deal from any seed, and stay light."""

import pytest

from games.drawing import svg
from games.puzzles.engine import GRADES
from games.puzzles.picked import Held
from games.titles.registry import TITLES
from tests import looking

KEYS = ("spot-the-difference", "count-them", "odd-one-out", "what-comes-next")
every_game = pytest.mark.parametrize("key", KEYS)


def bytes_of(title, picture):
    return len(svg.render(picture, {1: title.look(1)}).encode())


@every_game
def test_its_card_is_light_enough_for_the_home_page(key):
    assert bytes_of(TITLES[key], TITLES[key].cover()) < 3000


@pytest.mark.slow
@every_game
def test_its_board_leaves_room_in_a_page_of_150_kb(key):
    for puzzle in looking.on_every_theme(TITLES[key]):
        for entries in (puzzle.givens, puzzle.right):
            assert bytes_of(TITLES[key], puzzle.scene(entries, Held())) < 120_000


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("theme", ["winter", "dinosaurs", "getting-about"])
def test_a_theme_with_few_pictures_deals_from_any_seed(key, theme):
    for grade in GRADES:
        deals = {looking.made(TITLES[key], grade, seed, theme=theme).text for seed in range(20)}
        assert len(deals) == 20
