"""A crowd's news gives way to everyone else."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from paperplay import lanes
from tests.pages import soup
from tests.rooms.leading import Led


def in_a_loop(coroutine):
    """In a thread of its own, since Playwright may have a loop in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@pytest.mark.parametrize(("patience", "order"), [(30, ["move", "crowd"]), (0, ["crowd", "move"])])
def test_a_crowd_waits_for_a_move_but_not_for_ever(monkeypatch, patience, order):
    monkeypatch.setattr(lanes, "_GIVES_WAY_SECONDS", patience)
    done, may_end = [], threading.Event()

    def move():
        may_end.wait(30)
        done.append("move")

    async def both():
        ours = lanes.Lanes()
        moving = asyncio.create_task(ours.run(move))
        crowd = asyncio.create_task(ours.behind_the_rest(done.append, "crowd"))
        await asyncio.wait([crowd], timeout=0.1 if patience else 30)
        may_end.set()
        await asyncio.gather(moving, crowd)

    in_a_loop(both())
    assert done == order


@pytest.mark.django_db
def test_many_phones_in_a_few_teams_are_a_crowd_and_still_hear_of_each_move():
    led = Led(*"ABCDEFGHIJKLMN")
    leader = led.start("together", "draw-and-guess")
    guest = led.table("A")
    table = soup(guest.get()).select_one("#table")
    assert len(led.overview.bouts[0].bout.sides) <= 8
    assert (table.has_attr("data-busy"), "calm=1" in table["data-changes"]) == (True, True)
    assert "calm" not in soup(leader.get()).select_one("#table")["data-changes"]
    assert guest.client.get(table["data-changes"]).status_code == 204
    leader.play("NEXT")
    assert guest.client.get(table["data-changes"]).status_code == 200
