"""What the server makes of the moves that a puzzle's script sends, and what it tells the script."""

from datetime import timedelta

import pytest
from django.test import Client

from games.play.models import Match, Solving
from games.play.solving import history
from games.titles.registry import TITLES
from tests.pages import Table, soup, words
from tests.play.test_solving import SMALL, solving_moves
from tests.rooms.leading import Led

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    return Table.start("sudoku", puzzle=SMALL)


def labels(table):
    return [spot["aria-label"] for spot in soup(table.get()).select(".spot")]


def steps(table, button):
    return soup(table.get()).select_one(f"#{button}")["data-steps"].split()


@pytest.mark.parametrize(
    ("sent", "played"),
    [
        ("B4=2 A4=3 D4=4", "B4=2 D4=4"),
        ("B4=2 A4=3 UNDO D4=4", "B4=2 D4=4"),
        ("B4=2 A4=3 UNDO REDO UNDO UNDO REDO", "B4=2 UNDO REDO"),
        ("A4=3 B4=2 UNDO UNDO REDO REDO", "B4=2 UNDO REDO"),
    ],
)
def test_a_refused_entry_takes_no_other_with_it_even_when_sent_twice(table, sent, played):
    for _ in range(2):
        response = table.post(do="enter", move=sent, seen=0)
        assert response.status_code == 422
        assert "A4 is part of the puzzle" in words(response, "#message")
        assert table.moves == played.split()


def test_a_hint_whose_answer_was_lost_does_not_have_its_neighbours_played_twice(table):
    table.post(do="enter", move="B4=2 D4=4 HINT UNDO", seen=0)
    table.post(do="enter", move="B4=2 D4=4 UNDO A3=3", seen=0)
    assert table.moves == ["B4=2", "D4=4", "HINT", "UNDO", "A3=3"]


def test_moves_from_another_tab_hide_none_of_these(table):
    table.post(do="enter", move="B4=2 D4=4", seen=0)
    table.post(do="enter", move="A3=3 D4=4", seen=0)
    assert table.moves == ["B4=2", "D4=4", "A3=3", "D4=4"]


@pytest.mark.parametrize(
    "key", [key for key, one in TITLES.items() if one.puzzle and one.puzzle.entered_by != "picks"]
)
def test_a_page_is_told_just_what_undo_and_redo_would_write(key):
    table = Table.start(key)
    table.post(do="enter", move=" ".join([*solving_moves(table)[:2], "RESTART"]))
    restarted, (back, *earlier) = labels(table), steps(table, "undo")
    assert len(earlier) == 2
    undone, (again,) = labels(table.play("UNDO")), steps(table, "redo")
    assert labels(table.play(again)) == restarted != undone
    assert labels(table.play(back)) == undone


def test_a_long_history_says_that_it_goes_on(table):
    table.post(do="enter", move=" ".join(["B4~2", "B4~13"] * history.MOST_STEPS))
    told = steps(table, "undo")
    assert (told[:2], told[history.MOST_STEPS :]) == (["B4~2", "B4~13"], [history.FURTHER])


def test_a_puzzle_takes_as_long_as_the_clock_said_at_its_last_move(table):
    Match.objects.update(created=Match.objects.get().created - timedelta(hours=1))
    moves = [*solving_moves(table), "UNDO"]
    times = [*range(10, 90, 10), 900]
    table.post(do="enter", move=" ".join(moves), times=" ".join(map(str, times)), seconds=1000)
    assert Solving.objects.get().seconds == 80


def test_a_shared_tablet_says_whose_puzzle_it_shows_and_leads_to_the_other():
    led, tablet = Led("Cy"), Client()
    for name in ("Ada", "Bo"):
        led.join(name, tablet)
    led.start("alone", "sudoku")
    table = led.table("Ada")
    for whose, other in (("Ada", "Bo"), ("Bo", "Ada")):
        (link,) = soup(table.get()).select("#whose a")
        assert soup(table.get()).select_one("#whose p").text == f"{whose}’s puzzle"
        assert link.text == f"Go to {other}’s"
        table = Table(link["href"], tablet)
    assert not soup(led.table("Cy").get()).select("#whose a")
    assert not soup(Table(table.path).get()).select("#whose a")
