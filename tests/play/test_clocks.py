"""A game's clock stands still in a pause, and while a device is being passed."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.play.screen.clock import timer_of
from games.play.state import queries, store
from tests.pages import Table, soup
from tests.rooms.leading import Led

pytestmark = pytest.mark.django_db


@pytest.fixture
def wait(monkeypatch):
    """Time passes only when this is called."""
    now = [timezone.now().replace(microsecond=0) + timedelta(seconds=5)]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def waited(seconds):
        now[0] += timedelta(seconds=seconds)

    return waited


def state_of(table):
    return store.load(table.path.split("/")[2])


def clock(table):
    timer = timer_of(state_of(table))
    assert soup(table.get()).select_one(".timer").has_attr("data-stopped") == timer.is_stopped
    return timer.left, "stopped" if timer.is_stopped else "running"


def test_a_rooms_pause_stops_the_clock_and_tells_every_page(wait):
    room = Led("Ada", "Bo")
    host = room.start("together", "draw-and-guess")
    host.post(seat=1, move="next")
    wait(10)
    for left in (70, 65):
        before = state_of(host).match
        room.do("set paused 1")
        assert not queries.is_quiet(before.pk, before.revision, calm=True)
        wait(300)
        assert clock(host) == (left, "stopped")
        room.do("set paused 0")
        wait(5)
        assert clock(host) == (left - 5, "running")


def test_a_charade_is_timed_only_while_its_actor_has_the_phone(wait):
    table = Table.start("charades")
    table.post(seat=1, move="next")
    wait(30)
    assert clock(table) == (60, "stopped")
    table.post(do="look", seat=2)
    wait(10)
    assert clock(table) == (50, "running")
    table.post(hide="", seat=2)
    wait(100)
    assert clock(table) == (50, "stopped")
    table.post(do="look", seat=2)
    wait(50)
    assert table.says(".timer") == "Time is up"


def test_on_one_phone_each_has_the_whole_time_and_on_paper_they_share_it(wait):
    table = Table.start("categories", name1="Ann", name2="Bob")
    table.post(seat=1, move="next")
    whole, _ = clock(table)
    wait(7)
    assert clock(table) == (whole - 7, "running")
    for seat in (2, 3):
        table.post(do="look", seat=seat)
        wait(40)
        assert clock(table) == (whole - 40, "running")
        table.post(seat=seat, move="pass")
        if seat == 2:
            wait(20)
            assert clock(table) == (whole, "stopped")
