"""The pad, with a finger on it."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESK
from tests.browser.hands import MAIN, answer, is_on_screen, join, party, says, set_up, tap

pytestmark = pytest.mark.slow

SEEN = "#panel svg .stroke-pen"


def draw(page, *points, lift=True):
    box = page.locator(".easel svg").bounding_box()
    for number, (x, y) in enumerate(points):
        page.mouse.move(box["x"] + x, box["y"] + y, steps=4)
        if not number:
            page.mouse.down()
    if lift:
        page.mouse.up()


def test_a_stroke_is_seen_before_the_pen_is_lifted_and_a_guess_does_not_break_it(device):
    host, ada, bo = party(device, "draw-and-guess", MAIN)
    is_on_screen(ada, ".easel")
    word = ada.locator("#panel .block-heading").inner_text()
    assert word not in host.content() + bo.content()
    draw(ada, (20, 20), (90, 90), lift=False)
    for page in (host, bo):
        expect(page.locator(SEEN)).to_have_count(1)
    answer(bo, "nonsense")
    says(ada, "NONSENSE", "#panel")
    bo.locator(".entry [name=move]").fill(word[:2])
    ada.mouse.move(200, 300)
    ada.mouse.up()
    ada.get_by_role("button", name="Red").click()
    draw(ada, (100, 20), (150, 90))
    expect(bo.locator(SEEN)).to_have_count(2)
    expect(bo.locator(".entry [name=move]")).to_have_value(word[:2])
    ada.reload()
    ada.get_by_role("button", name="Undo").click()
    expect(host.locator(SEEN)).to_have_count(1)
    answer(bo, word.lower())
    says(host, "Bo: Got it!", "#panel")


def test_a_drawing_that_was_never_sent_outlasts_a_reload_and_is_passed_on(device):
    host = set_up(device(DESK), "picture-telephone", "invite")
    ada, bo, cy = (join(device(), host, name) for name in ("Ada", "Bo", "Cy"))
    says(host, "Cy", "#guests")
    tap(host, "#start")
    for page in (ada, bo, cy):
        answer(page, "a cat")
    tap(host, MAIN)
    is_on_screen(ada, ".easel", ".pad .primary")
    draw(ada, (20, 20), (90, 90))
    says(ada, "This counts", ".pad .kept")
    ada.reload()
    expect(ada.locator(".easel path")).to_have_count(1)
    tap(host, MAIN)
    expect(bo.locator(SEEN)).to_have_count(1)
    answer(bo, "a stick")
    tap(host, MAIN, MAIN, MAIN)
    says(host, "A STICK", "#panel")
    tap(host, "button:has-text('Hide “A STICK”')")
    says(cy, "(hidden)", "#panel")
    tap(host, MAIN)
    expect(cy.locator("#keepsake")).to_be_visible()
