"""A lesson and an evening, each in one room."""

import pytest

from tests.browser.hands import says, unfolded

pytestmark = pytest.mark.slow

GUESTS = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Io", "Jo", "Kit", "Lu"]


def open_room(page, purpose):
    page.goto("/rooms/")
    page.check(f"[name=for][value={purpose}]")
    page.click("#open")
    return page.inner_text("#code")


def come_in(page, code, name, *sharers):
    page.goto("/join/")
    page.fill("[name=code]", code.lower())
    page.keyboard.press("Enter")
    page.fill("#name", name)
    page.keyboard.press("Enter")
    for sharer in sharers:
        unfolded(page, "#share #name").fill(sharer)
        page.keyboard.press("Enter")
        says(page, sharer, "#room")
    return page


def choose(leader, way, slug, **fields):
    leader.click("#choose")
    unfolded(leader, f"#{way}-{slug}").click()
    for name, value in fields.items():
        leader.check(f"[name={name}][value='{value}']")
    leader.click("#start")


def points_on(board):
    rows = board.locator("#people summary:has(.points)").all_inner_texts()
    return {row.split("\n")[0]: int(row.split()[-1]) for row in rows}
