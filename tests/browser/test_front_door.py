"""What people came to do is a few presses from the home page."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESK
from tests.browser.hands import is_on_screen, never_scrolls_sideways, unfolded

pytestmark = pytest.mark.slow


def test_the_first_two_games_are_on_a_desks_first_screen(device):
    page = device({"viewport": {"width": 1280, "height": 720}})
    page.goto("/")
    is_on_screen(page, "#card-tetrominoes", "#card-four-in-a-row", "#job-class", "#job-quiz")


@pytest.mark.parametrize("job", ["journey", "class"])
def test_a_book_and_a_spelling_sheet_are_two_presses_away(device, job):
    page = device()
    page.goto("/")
    is_on_screen(page, f"#job-{job}")
    with page.expect_navigation(timeout=90_000):
        page.tap(f"#job-{job}")
    is_on_screen(page, "#download")
    never_scrolls_sideways(page)
    with page.expect_download(timeout=90_000) as download:
        page.tap("#download")
    assert download.value.path().read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("presses", "reached"),
    [
        (("#job-quiz", "#make"), "#at-0"),
        (("#job-today", "#offer-quick-crossword button >> nth=0"), "#board"),
        (("#job-two", "#card-four-in-a-row .primary", "main .primary.big"), "#board"),
    ],
)
def test_a_quiz_a_crossword_and_a_game_for_two_are_within_three(device, presses, reached):
    page = device()
    page.goto("/")
    for press in presses:
        page.tap(press)
    expect(page.locator(reached)).to_be_visible()


def test_a_name_and_a_title_outlast_a_swap_and_a_reload(device):
    page = device(DESK)
    page.goto("/booklets/?pages=8")
    page.fill("[name=name1]", "Wilhelmina")
    page.fill("[name=title]", "To the sea")
    expect(page.locator("#spread")).to_contain_text("To the sea")
    address = page.url
    page.click("#swap-2")
    expect(page.locator("#undo")).to_be_visible()
    expect(page).not_to_have_url(address)
    page.reload()
    expect(page.locator("[name=name1]")).to_have_value("Wilhelmina")
    expect(page.locator("#spread")).to_contain_text("To the sea")
    assert "Wilhelmina" not in page.url


@pytest.mark.slow
def test_a_name_outlasts_a_trip_to_add_a_sheet_and_an_unticked_kind_stays_in_sight(device):
    page = device()
    page.goto("/booklets/?pages=8")
    page.fill("[name=name1]", "Zoë")
    page.wait_for_url("**/booklets/*/")
    kind = page.locator("#kinds [type=checkbox]").first.get_attribute("id")
    with page.expect_response("**/booklets/"):
        page.uncheck(f"#{kind}")
    expect(page.locator("[name=without]")).not_to_have_value("")
    expect(page.locator(f"#kinds #{kind}")).not_to_be_checked()
    page.goto("/games/noughts-and-crosses/print/")
    unfolded(page, "#add-to-book").click()
    page.wait_for_url("**/booklets/*/*")
    expect(page.locator("[name=name1]")).to_have_value("Zoë")
