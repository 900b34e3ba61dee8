"""What a page says is so, and stays only while it is so."""

import pytest
from playwright.sync_api import expect

from games.titles.bingo.cards import CardSet
from tests.browser.conftest import DESK
from tests.browser.hands import MAIN, answer, is_on_screen, join, party, says, set_up, tap

pytestmark = pytest.mark.slow


def test_no_connection_goes_away_by_itself(device):
    match, printer = set_up(device(), "four-in-a-row"), device(DESK)
    printer.goto("/games/nim/print/")
    for page in (match, printer):
        page.context.set_offline(True)
    match.click("#at-A1")
    printer.get_by_label("Your own title").fill("Class 4")
    for page in (match, printer):
        says(page, "No connection", "#connection")
        page.context.set_offline(False)
        expect(page.locator("#connection")).to_be_empty()
    says(printer, "Class 4", ".sheet-preview")


def test_a_failed_downloads_reason_goes_once_it_is_mended(device):
    page = device(DESK)
    page.goto("/games/nim/print/")
    page.fill("[name=copies]", "500")
    page.click("#download")
    says(page, "from 1 to 100", "#job")
    page.fill("[name=copies]", "5")
    says(page, "5 pages", "#outcome")
    expect(page.locator(".problem")).to_have_count(0)


def test_a_packs_ticks_and_timetable_agree_when_the_age_changes(device):
    page = device(DESK)
    page.goto("/packs/?people=12&age=12&minutes=90")
    page.check("#pick-hex")
    says(page, "Hex", "#summary")
    page.get_by_label("Youngest age").fill("5")
    page.keyboard.press("Tab")
    says(page, "Hex is meant for ages", "#summary")
    ticked = page.locator(".picks label:has(:checked) strong").all_inner_texts()
    expect(page.locator(".timetable tbody th")).to_contain_text(ticked)


def test_bingo_keeps_the_last_call_in_view_and_takes_a_card_down_after_a_wrong_code(device):
    page = set_up(device(DESK), "bingo")
    tap(page, MAIN)
    call = page.locator(".log li").inner_text().removeprefix("Call 1: ").rstrip(".")
    card = CardSet.of({"size": 5, "cards": "numbers"}, {}).card(0).printed_code
    answer(page, card)
    says(page, f"The last call: {call}", "#panel")
    answer(page, "nonsense")
    says(page, "Call 1 of 75", "#panel")
    assert card not in page.locator("#panel").text_content()


def test_playing_again_takes_everyone_to_a_lobby_that_a_latecomer_can_join(device):
    host, ada, _ = party(device, "closest-guess")
    tap(host, "text=End the game now", "#rematch")
    says(ada, "Waiting for the host to start", "#guests")
    join(device(), host, "Cy")
    expect(host.locator(".players .name")).to_have_text(["Ada", "Bo", "Cy"])


def test_an_auction_goes_on_without_a_guest_who_never_joined(device):
    ada = set_up(device(), "shared-budget-auction", "invite", players="3")
    bo = join(device(), ada, "Bo")
    for page in (bo, ada):
        answer(page, "5")
    ada.click("text=Stop waiting")
    tap(ada, "#without-3")
    says(bo, "Lot 2 is worth", "#message")


@pytest.mark.parametrize("slug", ["five-in-a-row", "hex", "nine-board", "dots-and-boxes", "nim"])
def test_a_hint_is_in_view_and_does_not_move_the_board(device, slug):
    for page in (set_up(device(), slug), set_up(device(DESK), slug)):
        page.locator("#hint").scroll_into_view_if_needed()
        before = page.locator("#board").bounding_box()
        tap(page, "#hint")
        is_on_screen(page, ".hint")
        assert page.locator("#board").bounding_box() == before
