"""A secret shows only to its owner, on one phone and on a projector."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.hands import (
    MAIN,
    answer,
    double_tap,
    is_on_screen,
    party,
    says,
    set_up,
    spots,
    tap,
    unfolded,
)

pytestmark = pytest.mark.slow


def test_a_shot_is_seen_to_land_and_each_fleet_stays_behind_the_cover(device):
    page = set_up(device(), "grid-fleet-search", board="6x6", name1="Ann", name2="Bob")
    tap(page, "#look-1", *spots("A1 A3 C1 D1 F5 F6"), "#confirm")
    tap(page, "#look-2", *spots("B5 D5 B2 B3 E1 E2"), "#confirm")
    double_tap(page, "#at-B5")
    expect(page.locator("#at-B5")).to_have_accessible_name("B5, hit")
    expect(page.locator(".spot[name]")).to_have_count(0)

    tap(page, "#peek")
    says(page, "Who is looking?", "#cover")
    is_on_screen(page, "#cover")
    assert "Ships:" not in page.content()
    tap(page, "#look-1")
    assert ("F5-F6" in page.content(), "B5-D5" in page.content()) == (True, False)
    page.reload()
    assert "Ships:" not in page.content()
    tap(page, "#take-over", "#peek", "#look-2", "#hide", "#at-A1")
    says(page, "Bob called A1: hit.", "#message")


@pytest.mark.parametrize(
    ("slug", "moves"), [("bulls-and-cows", ("8352", "4071")), ("guess-the-word", ("RABBIT",))]
)
def test_the_player_who_is_not_to_move_can_see_their_own_secret(device, slug, moves):
    page = set_up(device(), slug, players="2")
    for seat, secret in enumerate(moves, 1):
        tap(page, f"#look-{seat}")
        unfolded(page, "[name=move]").fill(secret)
        tap(page, "form:has([name=move]:visible) button")
    for seat in (1, 2):
        tap(page, "#peek", f"#look-{seat}")
        drawn = page.locator("#play").text_content()
        assert [secret for secret in moves if secret in drawn] == list(moves[seat - 1 : seat])
        tap(page, "#hide")


def test_the_projector_shows_neither_a_typed_answer_nor_the_private_link(device):
    host, *_ = party(device, "closest-guess", MAIN)
    host.click("#links summary")
    tap(host, "#look-3")
    box = host.locator(".entry [name=move]")
    pictures = []
    for guess in ("1234", "9876"):
        box.fill(guess)
        box.blur()
        pictures.append(Image.open(io.BytesIO(box.screenshot())).convert("L"))
    # A rounded corner may be shaded a level apart. A digit would differ by a hundred or more.
    assert ImageChops.difference(*pictures).getextrema()[1] <= 2
    answer(host, "98 parrots")
    assert "parrots" not in host.locator("#message").inner_text().lower()
    expect(host.locator("#seat-link")).to_have_css("-webkit-text-security", "disc")
    host.get_by_label("Show my private link").check()
    expect(host.locator("#seat-link")).to_have_css("-webkit-text-security", "none")
