"""One person comes back each day, on a phone and at a desk."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.titles.four_groups import bank
from tests.browser.conftest import DESK
from tests.browser.hands import is_on_screen, never_scrolls_sideways, says, tap
from tests.serving import Site

pytestmark = pytest.mark.slow


def set_the_clock(site, day, time):
    """In one step, since the server may be reading it."""
    (site.folder / "soon").write_text(f"2027-03-{day}T{time}+00:00")
    (site.folder / "soon").replace(site.folder / "now")


@pytest.fixture
def dated_site(tmp_path):
    command = [sys.executable, "-m", "tests.on_a_day"]
    with Site(tmp_path, command, PYTHONPATH=str(Path(__file__).parents[2])) as site:
        set_the_clock(site, 10, "09:00")
        yield site.start()
        assert "Traceback" not in site.log, site.log


def begin(page):
    """Today's Four groups. Returns its puzzle."""
    page.goto("/daily/")
    page.click("#offer-four-groups button")
    page.wait_for_url("**/m/*/")
    shown = {spot.get_attribute("value") for spot in page.locator(".spot").all()}
    return next(one for one in bank.puzzles() if set(bank.words_of(one)) == shown)


def guess(page, *groups):
    for words in groups:
        tap(page, *(f"#at-{word}" for word in words), "#confirm")


def test_three_days_running_on_two_linked_devices(device, dated_site):
    phone = device(url=dated_site.url, timezone_id="UTC")
    desk = device(DESK, dated_site.url, timezone_id="UTC")
    for page in (phone, desk):
        page.context.add_cookies([{"name": "zone", "value": "0", "url": dated_site.url}])

    def both_say(streak):
        for page in (phone, desk):
            page.goto("/daily/")
            expect(page.locator("#streak")).to_have_text(streak)

    first = begin(phone)
    is_on_screen(phone, "#board", "#confirm", "[value=shuffle]", "[value=hint]")
    guess(phone, (*first[0].words[:3], first[1].words[0]))
    says(phone, "One away", "#message")
    guess(phone, *(group.words for group in first))
    says(phone, "1 mistake", "#result")
    is_on_screen(phone, "#streak", "#comparison", "#share-day", "#next-puzzle")
    never_scrolls_sideways(phone)
    phone.goto("/mine/")
    desk.goto(phone.input_value("#my-link"))
    desk.click("main form .primary")
    desk.wait_for_url("**/mine/?linked")
    both_say("1 day running")

    set_the_clock(dated_site, 11, "09:00")
    both_say("1 day running")
    second = begin(desk)
    guess(desk, *(group.words for group in second))
    says(desk, "2 days running", "#streak")
    says(desk, "A new best!", "#comparison")
    desk.click("#share-day")
    expect(desk.locator("#copy-day")).to_have_text("Copied")
    assert "💜💜💜💜\n2 days running" in desk.input_value("#share")
    desk.click("#next-puzzle")
    expect(desk.locator("#clock")).to_be_visible()
    both_say("2 days running")

    set_the_clock(dated_site, 12, "23:50")
    third = begin(phone)
    guess(phone, third[0].words)
    set_the_clock(dated_site, 13, "00:10")
    desk.goto("/daily/")
    desk.click("#left-over a")
    guess(desk, *(group.words for group in third[1:]))
    says(desk, "3 days running", "#streak")
    both_say("3 days running")
    assert len({first, second, third}) == 3

    phone.goto("/mine/statistics/")
    expect(phone.locator("#calendar .on-time")).to_have_count(3)
    never_scrolls_sideways(phone)
