"""A match that can hold no more always has a way on."""

import pytest

from games.play.models import Match, Move
from games.play.state import capacity, store
from tests.pages import Table, words

pytestmark = pytest.mark.django_db


def state_of(table):
    return store.load(table.path.split("/")[2])


def fill(table, monkeypatch):
    monkeypatch.setattr(capacity, "MOST_ROWS", len(state_of(table).rows))


@pytest.mark.slow
def test_a_full_puzzle_starts_again_with_room_to_finish_and_remembers_its_hints(monkeypatch):
    table = Table.start("sudoku").play("HINT CHECK CHECK CHECK CHECK CHECK")
    fill(table, monkeypatch)
    assert "Start it again" in words(table.post(move="CHECK"))
    assert table.post(do="enter", move="restart", seen=6).status_code == 302
    table.play("CHECK")
    for state in (state_of(table), store.read(state_of(table).match.pk)):
        assert (len(state.rows), state.referee.state.hints) == (3, 1)


@pytest.mark.slow
def test_a_full_puzzle_can_be_given_up(monkeypatch):
    table = Table.start("sudoku").play("CHECK")
    fill(table, monkeypatch)
    assert state_of(table.play("GIVE-UP")).outcome


def test_a_full_game_can_be_resigned_and_played_again(monkeypatch):
    table = Table.start(mode="invite")
    guest = table.invite()
    table.play("D")
    fill(table, monkeypatch)
    assert "Give it up" in words(guest.post(move="D"), "#message")
    guest.post(do="resign")
    guest.post(do="rematch")
    assert table.post(do="rematch").url != table.path


@pytest.mark.parametrize("slug", ["draw-and-guess", "team-trivia", "consequences"])
def test_the_host_of_a_full_game_can_move_on_and_at_last_end_it(slug, monkeypatch):
    table = Table.start(slug)
    fill(table, monkeypatch)
    monkeypatch.setattr(capacity, "_LEADERS_SPARE_ROWS", 1)
    assert table.post(seat=1, move="next").status_code == 302
    assert "The host can end it" in words(table.post(seat=2, move="pass"), "#message")
    assert table.post(seat=1, move="end").status_code == 302
    assert state_of(table).outcome


@pytest.mark.slow
def test_a_match_of_the_most_rows_is_kept_in_memory_and_can_be_ended():
    table = Table.start("categories", name1="Ann", name2="Bo")
    match = Match.objects.get()
    Move.objects.bulk_create(
        Move(match=match, number=n + 1, seat=1, text="ADD 2 1") for n in range(capacity.MOST_ROWS)
    )
    Match.objects.update(revision=capacity.MOST_ROWS)
    assert state_of(table) is state_of(table)
    table.post(seat=1, move="end")
    assert table.says("#headline") == "Ann wins"
