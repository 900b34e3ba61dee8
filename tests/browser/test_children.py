"""A child who cannot read, with one finger and a small phone."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESK
from tests.browser.hands import is_on_screen, never_scrolls_sideways, says
from tests.browser.test_solving import begin
from tests.browser.test_solving_clumsily import stored
from tests.children import the_way_through
from tests.contract.test_children import PICKED

pytestmark = pytest.mark.slow

NO_DOUBLE_TAP_MS = 650


def middle_of(page, spot):
    """A finger lands on whatever is there, as on a real screen."""
    box = page.locator(f"#at-{spot.name}").bounding_box()
    assert min(box["width"], box["height"]) >= 48
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, spot):
    point = middle_of(page, spot)
    with page.expect_response(lambda one: one.request.method == "POST"):
        page.touchscreen.tap(*point)


def has_had(page, moves):
    expect(page.locator("#board-form [name=seen]")).to_have_value(str(moves))


@pytest.mark.parametrize("key", PICKED)
def test_it_is_played_to_the_end_by_touch(device, site, key):
    page = begin(device(), key)
    is_on_screen(page, "#board", "#say", "#hint")
    never_scrolls_sideways(page)
    last = (0, 0)
    for moves, (_, spots) in enumerate(the_way_through(stored(page, site)[0])):
        has_had(page, moves)
        for spot in spots:
            if math.dist(last, last := middle_of(page, spot)) < 48 and "=" in spot.press:
                page.wait_for_timeout(NO_DOUBLE_TAP_MS)
            touch(page, spot)
    says(page, "Well done")
    is_on_screen(page, "#another")
    page.wait_for_timeout(NO_DOUBLE_TAP_MS)
    first = page.url
    page.tap("#another")
    page.wait_for_url(lambda url: url != first)
    has_had(page, 0)


@pytest.mark.parametrize("key", PICKED)
def test_the_second_half_of_a_double_tap_does_nothing(device, site, key):
    page = begin(device(), key)
    _, (*before, spot) = next(iter(the_way_through(stored(page, site)[0])))
    for one in before:
        touch(page, one)
    # However slow the server is, the second tap comes at once by the page's clock.
    page.evaluate("() => Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 })")
    point = middle_of(page, spot)
    touch(page, spot)
    has_had(page, 1)
    asked = page.inner_text("#message")
    page.touchscreen.tap(*point)
    page.wait_for_timeout(300)
    has_had(page, 1)
    assert page.inner_text("#message") == asked


@pytest.mark.parametrize("scripts", [True, False])
def test_it_is_coloured_by_keyboard_with_or_without_scripts(device, site, scripts):
    page = begin(device(DESK, java_script_enabled=scripts), "colour-by-number")
    for moves, (_, spots) in enumerate(the_way_through(stored(page, site)[0])):
        has_had(page, moves)
        for spot in spots:
            with page.expect_response(lambda one: one.status == 200 and "/m/" in one.url):
                page.press(f"#at-{spot.name}", "Enter")
            if spot.press.startswith("key-"):
                expect(page.locator(f"#at-{spot.name}")).to_have_attribute("aria-pressed", "true")
    says(page, "Well done")


def test_a_crayon_is_dragged_and_taps_with_no_signal_count_when_it_is_back(device, site):
    page = begin(device(DESK), "colour-by-number")
    first, second, *_ = (spots for _, spots in the_way_through(stored(page, site)[0]))
    page.mouse.move(*middle_of(page, first[0]))
    page.mouse.down()
    page.mouse.move(*middle_of(page, first[1]), steps=3)
    page.mouse.up()
    has_had(page, 1)
    page.context.set_offline(True)
    for spot in second:
        page.mouse.click(*middle_of(page, spot))
    says(page, "No connection", "#connection")
    page.context.set_offline(False)
    has_had(page, 2)


@pytest.mark.parametrize("key", ["maze", "dot-to-dot", "count-them"])
def test_its_words_and_its_help_are_said_aloud(device, site, key):
    page = begin(device(), key, **({"board": "5x5"} if key == "maze" else {}))
    page.evaluate("() => { speechSynthesis.speak = (one) => (window.said = one.text); }")
    is_on_screen(page, "#board", "#say", "#hint")
    page.tap("#say")
    first = page.evaluate("window.said")
    assert first == page.inner_text("#message")
    page.tap("#hint")
    page.wait_for_function("(first) => window.said !== first", arg=first)
    expect(page.locator("#say")).to_have_attribute("aria-pressed", "true")
