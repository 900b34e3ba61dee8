"""Keys, dice and Undo take every tap, and a tap too many is never the next player's move."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESK, PHONE
from tests.browser.hands import is_on_screen, says, set_up, spots, tap
from tests.browser.test_double_taps import moves

pytestmark = pytest.mark.slow

ONE, SIX, ROLL = "#board-form-1", "#board-form-6", "button[value=roll]"


def middle(page, selector):
    page.locator(selector).hover()
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drum(page, place, times, gap=0.2):
    """In one place, whatever comes to be there."""
    for _ in range(times):
        page.mouse.click(*place)
        time.sleep(gap)


def settled(page):
    expect(page.locator("#table")).not_to_have_attribute("aria-busy", "true")


def on_a_slow_network(page, *selectors):
    """Every tap is made before the first is answered."""
    places, held = [middle(page, selector) for selector in selectors], []
    page.route(page.url, lambda route: route.continue_() if held else held.append(route))
    for place in places:
        drum(page, place, 1, 0.05)
    page.wait_for_timeout(50)
    held[0].continue_()
    settled(page)
    page.unroute(page.url)


def test_four_sixes_are_four(device):
    page = set_up(device(), "five-dice", own_dice=True)
    drum(page, middle(page, SIX), 4)
    says(page, "Tap 1 more die", "#message")


def test_keys_and_dice_on_a_slow_network(device):
    page = set_up(device(), "five-dice", own_dice=True)
    on_a_slow_network(page, *[SIX] * 4, ONE, "#at-four")
    says(page, "Score 24 in Four alike?", "#message")

    set_up(page, "five-dice")
    tap(page, ROLL)
    on_a_slow_network(page, *spots("die1 die2 die3 die2"))
    expect(page.locator(".spot[aria-pressed=true]")).to_have_count(2)


def test_what_waits_is_played_only_for_the_player_who_tapped_it(device):
    page = set_up(device(), "pig", own_dice=True)
    tap(page, SIX)
    on_a_slow_network(page, SIX, SIX, "button[value=bank]", SIX)
    assert moves(page) == ["6", "6", "6", "BANK"]
    on_a_slow_network(page, SIX, ONE, ONE, SIX)
    assert moves(page)[4:] == ["6", "1"]


def test_six_undos_are_six_though_the_first_moves_the_button(device):
    page = set_up(device(), "four-in-a-row", record="A B A B A B A")
    drum(page, middle(page, "#take-back"), 6)
    settled(page)
    assert moves(page) == ["A"]


def test_six_undos_on_a_slow_network(device):
    page = set_up(device(), "four-in-a-row", record="A B C D E F G")
    on_a_slow_network(page, *["#take-back"] * 6)
    assert moves(page) == ["A"]


def test_rolling_in_rhythm_stops_at_a_one(device):
    page = device()
    # Blue may win without ever rolling a one.
    while not page.locator(ROLL).count():
        place = middle(set_up(page, "pig"), ROLL)
        while page.locator("#headline").inner_text() == "Blue’s turn":
            drum(page, place, 1, 0)
            settled(page)
    played = moves(page)
    drum(page, place, 4, 0.6)
    assert moves(page) == played
    tap(page, ROLL)
    assert len(moves(page)) == len(played) + 1


@pytest.mark.parametrize("by", ["finger", "key"])
def test_tapping_on_after_a_win_starts_no_new_game(device, by):
    page = set_up(device(), "pig", own_dice=True)
    address, place = page.url, middle(page, SIX)
    drum(page, place, 17, 0.02)
    if by == "key":
        says(page, "wins")
        tap(page, "#take-back")
        page.locator(SIX).press("Enter")
    says(page, "wins")
    for _ in range(3):
        time.sleep(0.6)
        if by == "key":
            page.keyboard.press("Enter")
        else:
            page.mouse.click(*place)
    settled(page)
    assert (page.url, len(moves(page))) == (address, 17)
    tap(page, "#rematch")
    says(page, "turn")


@pytest.mark.parametrize("kind", [PHONE, {"viewport": {**DESK["viewport"], "height": 720}}])
def test_both_sides_of_a_fleet_search_are_on_the_screen(device, kind):
    page = set_up(device(kind), "grid-fleet-search", "computer")
    tap(page, "[value=suggest]", "#confirm")
    says(page, "Call a square", "#message")
    page.evaluate("scrollTo(0, 0)")
    is_on_screen(page, "#headline", "#board", "#confirm", "#inset svg")
