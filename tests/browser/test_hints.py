"""A hint on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import is_on_screen
from tests.browser.test_solving import SMALL, all_is_sent, begin, recorded

pytestmark = pytest.mark.slow

LONGEST = (
    "Look at column E. Push the runs fully up, then down, avoiding crosses and covering what is "
    "shaded. The second 10 covers E20 to E11, then E18 to E9. Anywhere between, it covers the "
    "overlap. E18, E17, E16 and 5 more are each shaded there."
)


@pytest.mark.parametrize(("slug", "board"), [("sudoku", "9x9"), ("loop", "7x7")])
def test_the_longest_hint_fits_with_the_whole_board_which_does_not_move(device, slug, board):
    page = begin(device(), slug, board=board)
    before = page.locator("#board").bounding_box()
    page.tap("#hint")
    page.locator("#advice p").evaluate("(p, words) => p.textContent = words", LONGEST)
    page.locator("#advice").evaluate("advice => advice.classList.add('long')")
    assert page.locator("#advice").evaluate("one => one.scrollHeight <= one.clientHeight + 1")
    is_on_screen(page, "#advice", "#board", "#keys", "#hint")
    advice = page.locator("#advice").bounding_box()
    assert page.locator("#board").bounding_box() == before
    assert advice["y"] >= 0
    assert advice["y"] + advice["height"] <= before["y"]
    page.tap("#put-away")
    expect(page.locator("#advice")).to_be_hidden()


def test_the_pencil_leaves_a_digit_alone_and_pencil_all_marks_the_rest(device):
    page = begin(device(), "sudoku", puzzle=SMALL)
    for press in ("#at-B4", "#key-2", "#pencil", "#key-3", "#pencil-all"):
        page.tap(press)
    expect(page.locator("#at-D4")).to_have_accessible_name("D4, perhaps 4")
    all_is_sent(page)
    assert recorded(page) == ["B4=2", "PENCIL-ALL"]
