"""The four games of looking, by keyboard and with a try that misses."""

import pytest
from playwright.sync_api import expect

from games.puzzles.picked import Held
from tests.browser.conftest import DESK
from tests.browser.hands import says
from tests.browser.test_children import has_had, touch
from tests.browser.test_solving import begin
from tests.browser.test_solving_clumsily import stored
from tests.children import the_way_through
from tests.titles.test_looking_games import every_game

pytestmark = pytest.mark.slow


@every_game
def test_it_is_played_to_the_end_by_keyboard(device, site, key):
    page = begin(device(DESK), key)
    for moves, (_, (spot,)) in enumerate(the_way_through(stored(page, site)[0])):
        has_had(page, moves)
        if moves:
            expect(page.locator(".spot:focus")).to_have_count(1)
        page.press(f"#at-{spot.name}", "Enter")
    says(page, "Well done")


@every_game
def test_a_miss_is_met_gently_and_the_page_stays_still(device, site, key):
    page = begin(device(), key)
    puzzle = stored(page, site)[0]
    pairs = zip(puzzle.places, puzzle.right, strict=True)
    symbols = {value.number: value.symbol for value in puzzle.values}
    right = {f"{place.name}={symbols.get(number)}" for place, number in pairs}
    spots, before = puzzle.scene(puzzle.givens, Held()).spots, page.locator("#board").bounding_box()
    touch(page, next(spot for spot in spots if spot.press not in right))
    expect(page.locator("#message.gently")).to_be_visible()
    has_had(page, 0)
    assert page.locator("#board").bounding_box()["y"] == before["y"]
