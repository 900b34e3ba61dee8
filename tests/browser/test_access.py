"""axe-core on every kind of public page, and the ways that people change how a page looks."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from games.titles.registry import TITLES
from tests.browser.conftest import DESK
from tests.browser.hands import never_scrolls_sideways, set_up, tap
from tests.browser.test_solving import begin
from tests.serving import Visitor

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
ZOOMED = {"viewport": {"width": 320, "height": 400}}
"""A 1280 px window at 400%, which is past the 200% that must work."""


def violations(page):
    """In both colour schemes. Only contrast can differ between them."""
    page.evaluate(AXE_SCRIPT)
    found = []
    for scheme, only in (("light", WCAG), ("dark", ["color-contrast", "link-in-text-block"])):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        results = page.evaluate(
            "only => axe.run({runOnly: only, resultTypes: ['violations']})", only
        )
        found += [
            (page.url, scheme, one["id"], one["nodes"][0]["html"]) for one in results["violations"]
        ]
    return found


@pytest.mark.slow
def test_pages_around_the_games(device, site):
    visitor, page = Visitor(site.url), device()
    code = re.search(r"Sheet (\w{10})", visitor.get("/games/tetrominoes/sheet.html").text)[1]
    pack = visitor.send_form("/packs/?people=9&age=9&minutes=30", people=9, age=9, minutes=30).url
    routes = [
        "/",
        "/games/?age=6",
        "/join/?code=WRONG",
        "/print/",
        "/daily/",
        "/mine/",
        "/mine/statistics/",
        "/games/sudoku/play/",
        "/s/",
        "/s/WRONG/",
        f"/s/{code}/",
        f"/s/{code}.html",
        "/nowhere/",
        pack,
    ]
    routes += ["/packs/?people=28&age=8&minutes=45"]
    routes += [
        f"/games/tetrominoes/{rest}"
        for rest in ("", "print/", "play/?games=0", "learn/2/", "puzzles/")
    ]
    routes += ["/games/team-trivia/", "/games/word-search/print/"]
    found = []
    for route in routes:
        page.goto(route)
        found += violations(page)
    assert found == []


@pytest.mark.slow
def test_pages_around_a_match(device, site):
    page = set_up(device(), "four-in-a-row", "invite", members1="Ada, Bo")
    found, guest = violations(page), device()
    for link in ("#invite-link", "#seat-link"):
        guest.goto(page.input_value(link))
        found += violations(guest)
    match = set_up(page, "four-in-a-row", record="C C D D E B F").url
    for rest in ("", "moves/3/", "review/"):
        page.goto(match + rest)
        found += violations(page)
    found += violations(set_up(page, "team-trivia", "invite"))
    assert found == []


@pytest.mark.slow
@pytest.mark.parametrize("key", [key for key, title in TITLES.items() if title.play])
def test_a_match_of_each_game(device, key):
    page = begin(device(), key) if TITLES[key].puzzle else set_up(device(), key)
    if TITLES[key].puzzle:
        tap(page, "#hint", "#hint")
    for _ in range(2):
        if page.locator("#cover .primary, #hosting .primary").count():
            tap(page, "#cover .primary, #hosting .primary")
    assert violations(page) == []
    page.set_viewport_size(ZOOMED["viewport"])
    never_scrolls_sideways(page)


@pytest.mark.slow
def test_nothing_scrolls_sideways_when_zoomed(device):
    page = device(ZOOMED)
    for route in (
        "/",
        "/games/tetrominoes/",
        "/games/tetrominoes/print/",
        "/packs/?people=9&age=9&minutes=30",
    ):
        page.goto(route)
        never_scrolls_sideways(page)


def test_with_forced_colours_the_marks_take_the_text_colour_and_the_buttons_hide_nothing(device):
    page = set_up(device(DESK, forced_colors="active", color_scheme="dark"), "four-in-a-row")
    tap(page, "#at-D1")
    text_colour = page.evaluate("getComputedStyle(document.body).color")
    expect(page.locator("#board .stroke-pen")).to_have_css("stroke", text_colour)
    expect(page.locator("#at-D1")).to_have_css("background-color", re.compile(r"[ /]0(\.\d+)?\)$"))
