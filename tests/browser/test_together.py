import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.conftest import DESK
from tests.browser.hands import join, says, set_up, spots, tap, unfolded


def play_in_turn(first, second, columns):
    for number, column in enumerate(columns):
        page = (first, second)[number % 2]
        says(page, "Your turn")
        tap(page, f"#at-{column}6")


@pytest.mark.slow
def test_a_scored_match_on_two_devices_with_a_spectator_and_a_spell_offline(device):
    ada = set_up(device(), "four-in-a-row", "invite", name1="Ada", games="2")
    (scanned,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(ada.locator(".qr").screenshot())))
    assert scanned.text == ada.input_value("#invite-link")
    bo, watcher = join(device(), ada, "Bo"), device(DESK)
    watcher.goto(ada.url)

    bo.context.set_offline(True)
    says(bo, "No connection", "#connection")
    tap(ada, "#at-A6")
    bo.context.set_offline(False)
    expect(bo).to_have_title("Your turn · Four in a row · Paperplay")
    expect(bo.locator("#connection")).to_be_empty()
    play_in_turn(bo, ada, "BABABA")
    says(watcher, "Ada wins")

    tap(ada, "#rematch")
    tap(bo, "#agree")
    says(watcher, "Game 2 of 2", "#play")
    says(ada, "Bo’s turn")
    play_in_turn(bo, ada, "ABABABGB")
    for page in (ada, bo, watcher):
        says(page, "Ada wins the match, 2 to 0.", "#message")
    expect(ada.locator("#rematch, #take-back")).to_have_count(0)


def test_an_update_keeps_the_focus_the_typed_text_and_a_half_made_move(device):
    ada = set_up(device(), "tetrominoes", "invite", name1="Ada")
    bo = join(device(), ada, "Bo")
    tap(ada, *spots("A1 A2 A3 A4"), "#confirm")
    says(bo, "Your turn")
    tap(bo, *spots("E5 E6"))
    unfolded(bo, "#move").fill("half typ")
    tap(ada, "#take-back")
    says(bo, "Ada asks to take back", "#requests")
    expect(bo.locator("#move")).to_be_focused()
    expect(bo.locator("#move")).to_have_value("half typ")
    expect(bo.locator(".spot[aria-pressed=true]")).to_have_count(2)
    tap(bo, "#agree")
    says(ada, "That was taken back.", "#message")
