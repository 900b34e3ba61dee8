"""Puzzles that turn into their pictures, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import is_on_screen, never_scrolls_sideways, says
from tests.browser.test_solving import begin
from tests.browser.test_solving_clumsily import middle

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("grade", ["easy", "medium"])
def test_a_finger_that_misses_every_dot_still_joins_them(device, grade):
    page = begin(device(), "dot-to-dot", grade=grade)
    is_on_screen(page, "#board", "#hint")
    never_scrolls_sideways(page)
    dots = [middle(page, f"#at-{n + 1}") for n in range(page.locator(".spot").count())]
    for joined, (x, y) in enumerate(dots[1:]):
        expect(page.locator(".spot > svg")).to_have_count(joined)
        page.touchscreen.tap(x + (16 if x < 180 else -16), y + 8)
    says(page, "Well done")
    is_on_screen(page, "#finale", "#another")


def test_a_first_maze_and_its_buttons_fit_the_screen(device):
    page = begin(device(), "maze", board="5x5")
    is_on_screen(page, "#board", "#hint")
    expect(page.locator("#clock")).to_be_hidden()
