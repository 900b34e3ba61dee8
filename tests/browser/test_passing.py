"""A device that goes from hand to hand, and a drawing that several hands make."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.hands import MAIN, answer, party, says, set_up, spots, tap
from tests.browser.test_drawing import SEEN, draw

pytestmark = pytest.mark.slow

INK = ".easel g:last-child path"


def test_a_fleet_is_covered_at_the_tap_with_no_connection_and_is_not_lost(device):
    page = set_up(device(), "grid-fleet-search", board="6x6", name1="Ann", name2="Bob")
    tap(page, "#look-1", *spots("A1 A3"))
    page.context.set_offline(True)
    page.click("#hide")
    expect(page.locator("#at-A2")).to_be_hidden()
    expect(page.locator("#veil-again")).to_be_visible()
    page.context.set_offline(False)
    tap(page, "#look-1")
    expect(page.locator("#at-A2")).to_have_accessible_name("A2, ship")
    page.reload()
    tap(page, "#look-1", *spots("C1 D1 F5 F6"))
    page.context.set_offline(True)
    page.click("#confirm")
    expect(page.locator("#at-A2")).to_be_hidden()
    page.context.set_offline(False)
    tap(page, "#veil-again")
    expect(page.locator("#look-2")).to_be_focused()


def test_a_secret_word_is_covered_before_the_site_answers(device):
    page = set_up(device(), "guess-the-word", players="2")
    tap(page, "#look-1")
    held = []
    page.route("**/m/*/", lambda route: held.append(route))
    box = page.locator(".entry [name=move]")
    box.fill("rabbit")
    box.press("Enter")
    expect(box).to_be_hidden()
    page.click("#veil-lift")
    expect(box).to_be_visible()
    held[0].continue_()
    expect(page.locator("#uncovered")).to_have_count(0)


def test_a_guest_with_no_phone_sees_the_word_and_draws_on_the_hosts_screen(device):
    host = set_up(device(), "draw-and-guess", "invite")
    for name in ("Gran", "Pop"):
        host.fill("[name=who][type=text]", name)
        tap(host, "[value=add]:not(.unseen)")
    tap(host, "#start", "#look-2")
    word = host.locator("#panel .block-heading").last.inner_text()
    tap(host, ".one-of button", MAIN)
    expect(host.locator("#panel")).not_to_contain_text(word)
    tap(host, "#look-2")
    says(host, word, "#panel")
    for count, x in enumerate((20, 60), 1):
        with host.expect_response(lambda response: response.request.method == "POST"):
            draw(host, (x, 20), (x, 90))
        expect(host.locator(INK)).to_have_count(count)
    tap(host, "#hide", "#look-3")
    expect(host.locator(SEEN)).to_have_count(2)
    answer(host, "zzz")
    answer(host, word)
    says(host, "Pop: Got it!", "#panel")


@pytest.mark.parametrize(
    ("slug", "steps", "fields"),
    [("draw-and-guess", [MAIN], {}), ("consequences", [], {"board": "monster"})],
)
def test_teammates_see_each_others_lines_and_undo_only_their_own(device, slug, steps, fields):
    _, ada, _ = party(device, slug, *steps, **fields)
    mate = device(PHONE)
    mate.goto(ada.input_value("#seat-link"))
    mate.locator("main .primary").click()
    mate.wait_for_url("**/m/*/")
    expect(ada.locator(".pad[data-shared]")).to_have_count(1)
    draw(ada, (20, 20), (90, 90), lift=False)
    draw(mate, (120, 20), (150, 90))
    ada.mouse.up()
    draw(mate, (200, 20), (220, 90))
    for page in (ada, mate):
        expect(page.locator(INK)).to_have_count(3)
    for _ in range(2):
        ada.get_by_role("button", name="Undo").click()
    for page in (ada, mate):
        expect(page.locator(INK)).to_have_count(2)
    mate.reload()
    expect(mate.locator(INK)).to_have_count(2)
