"""Kept states, shared parts and long matches."""

import re
import tracemalloc
from dataclasses import replace

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from games.catalogue.models import Game
from games.play.models import Match, Move
from games.play.state import actions, store
from games.play.state.actions import Action, Overtaken
from games.play.state.viewer import Viewer
from games.rules.trail import Trail
from games.titles.registry import TITLES
from tests.pages import Table, soup, words

pytestmark = pytest.mark.django_db


def viewer():
    state = store.load(Match.objects.get().pk)
    return Viewer(state, next(iter(state.devices)))


@settings(derandomize=True, database=None)
@given(st.lists(st.integers(), max_size=8).map(tuple), st.slices(10))
def test_a_trail_reads_like_a_tuple(items, cut):
    trail = Trail.of(items)
    assert (trail, trail[cut], len(trail)) == (items, items[cut], len(items))
    assert [trail[at] for at in range(-len(items), len(items))] == [*items, *items]


def test_a_write_from_an_old_state_is_judged_against_the_new_one():
    table = Table.start()
    old = viewer()
    table.play("A")
    with pytest.raises(Overtaken):
        actions.act(old, Action("move", "B", 1, seen=0))
    actions.act(old, Action("move", "C"))
    assert table.moves == ["A", "C"]


def test_a_move_that_was_rolled_back_is_never_shown_even_if_its_revision_is_used_again():
    table = Table.start().play("A")
    with transaction.atomic():
        revision = actions.act(viewer(), Action("move", "B")).state.match.revision
        transaction.set_rollback(True)
    Move.objects.create(match=Match.objects.get(), number=2, seat=2, text="G")
    Match.objects.update(revision=revision)
    assert table.moves == ["A", "G"]


def test_an_edit_to_the_games_page_shows_in_a_match_under_way():
    table = Table.start().play("A")
    Game.objects.filter(slug="four-in-a-row").update(name="Drop four", steps="Drop one.")
    assert (table.says("h1"), table.says("#rules li")) == ("Drop four", "Drop one.")


def test_an_update_leaves_out_the_parts_that_the_page_has():
    table = Table.start(mode="invite", hints="on")
    guest = table.invite()
    has = " ".join(re.findall(r'data-digest="(\w+)"', guest.get().text))
    table.play("D")
    update = guest.client.get(
        f"{table.path}changes?after=0", headers={"X-Swap": "1", "X-Parts": has}
    )
    assert {one["data-same"] for one in soup(update).select("[data-same]")} == {
        "record-links",
        "rules",
        "links",
        "reactions",
    }
    assert words(update, "#headline") == "Your turn"


@pytest.mark.parametrize("name", ["<gap links>", "<here>", "<!--fields-->"])
def test_a_name_that_looks_like_a_gap_stays_a_name(name):
    table = Table.start(name1=name)
    assert table.says("#headline") == f"{name}’s turn"
    assert name in table.says("#players")


def test_the_log_shows_the_last_forty_moves_with_their_numbers_and_follows_an_undo():
    squares = [f"{column}{row}" for row in (1, 3, 5, 7, 9, 11) for column in "ACEGIKM"]
    table = Table.start("five-in-a-row", board="15x15").play(" ".join(squares))
    table.get()
    table.post(do="take-back")
    log = soup(table.get()).select_one(".log")
    assert (log["start"], len(log.select("li"))) == ("41", 40)
    assert ("K11" in log.li.text, "C1" in log.select("li")[-1].text) == (True, True)


@pytest.mark.slow
def test_a_long_match_takes_memory_in_proportion_to_its_rows():
    table = Table.start("categories", name1="Ann", name2="Bo")
    match = Match.objects.get()

    def bytes_for(rows):
        Move.objects.all().delete()
        moves = (Move(match=match, number=n + 1, seat=1, text="ADD 2 1") for n in range(rows))
        Move.objects.bulk_create(moves)
        tracemalloc.start()
        state = store.read(match.pk)
        size, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert len(state.rows) == rows
        return size

    assert bytes_for(5000) < 6 * bytes_for(1000)
    assert table.get().status_code == 200


@pytest.mark.slow
def test_a_game_can_seat_more_players_than_there_are_pens():
    leader = Table.start("closest-guess", mode="invite")
    guests = [leader.invite(name=f"Guest {number}") for number in range(40)]
    leader.post(do="start")
    leader.post(move="next", seat=1)
    for number, guest in enumerate(guests):
        assert guest.post(move=f"say {number}").status_code == 302
    leader.post(move="reveal", seat=1)
    assert re.findall(r"Guest (\d+)", leader.says("#players")) == list(map(str, range(40)))
    assert re.findall(r"Guest (\d+)", guests[-1].says("#players")) == ["39"]
    assert leader.get("record.html").status_code == 200


def test_undo_and_hints_can_each_be_switched_off(monkeypatch):
    title = TITLES["nim"]
    play = replace(title.play, undo=False, hints=False)
    monkeypatch.setitem(TITLES._titles, title.key, replace(title, play=play))
    table = Table.start("nim", mode="computer").play("R1-1")
    assert not soup(table.get()).select("#take-back, #hint")
    assert [table.post(do=command).status_code for command in ("take-back", "hint")] == [422, 422]
    assert len(table.moves) == 2
