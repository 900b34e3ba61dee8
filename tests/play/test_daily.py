from datetime import UTC, date, datetime

import pytest
from django.test import Client
from django.utils import timezone

from games.play.models import DailyPuzzle, Match
from tests import pdfs
from tests.pages import Table, soup, words
from tests.play.test_solving import puzzle_of, solving_moves

pytestmark = pytest.mark.django_db

WORD_GAMES = {"Five letters", "Word wheel", "Four groups", "Quick crossword"}


@pytest.fixture
def now(monkeypatch):
    def set_to(day, hour):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 3, day, hour, tzinfo=UTC))

    set_to(10, 9)
    return set_to


def start(client, path="/daily/", game="sudoku", grade="easy"):
    table = Table(client.post(path, {"game": game, "grade": grade}).url, client)
    Match.objects.filter(pk=table.path.split("/")[2]).update(created=timezone.now())
    return table


def solve(table, *first):
    table.post(do="enter", move=" ".join([*first, *solving_moves(table)]))


def test_everyone_gets_the_same_puzzle_and_carries_on_with_their_own(now, client):
    ours, theirs = start(client), start(Client(), "/daily/2026-03-10/")
    assert puzzle_of(ours) == puzzle_of(theirs) != puzzle_of(start(client, "/daily/2026-03-09/"))
    assert start(client).path == ours.path != theirs.path


@pytest.mark.parametrize(
    ("zone", "hour", "day"), [("", 23, 10), ("60", 23, 11), ("-480", 7, 9), ("9999", 9, 10)]
)
def test_the_day_changes_at_the_visitors_midnight(now, client, zone, hour, day):
    now(10, hour)
    client.cookies["zone"] = zone
    assert f" {day} March" in words(client.get("/daily/"), "#day")


@pytest.mark.parametrize(("hour", "status"), [(9, 404), (10, 200)])
def test_tomorrows_cannot_be_had_until_it_has_begun_somewhere(now, client, hour, status):
    now(10, hour)
    assert client.get("/daily/2026-03-11/").status_code == status
    for path in ("/daily/2026-03-12/", "/daily/2026-02-30/", "/daily/1999-01-01/"):
        assert client.post(path, {"game": "sudoku"}).status_code == 404
        assert client.get(f"{path[:-1]}.pdf").status_code == 404
    assert not DailyPuzzle.objects.exists()


def test_a_streak_counts_only_days_solved_on_the_day_and_survives_until_tonight(now, client):
    for day in (7, 9, 10):
        now(day, 12)
        solve(start(client))
    solve(start(client, "/daily/2026-03-08/"))
    for day, streak in ((10, "2 days running"), (11, "2 days running"), (12, "")):
        now(day, 12)
        assert words(client.get("/daily/"), "#streak") == streak


def test_a_best_time_needs_no_hints_and_the_result_to_share_gives_nothing_away(now, client):
    table = start(client)
    now(10, 10)
    table.post(do="enter", seconds=125)
    table.post(do="enter", move=" ".join(solving_moves(table)), seconds=125)
    solve(start(client, grade="medium"), "HINT", "HINT")
    page = client.get("/daily/")
    assert words(page, ".best") == "Best 2:05"
    assert soup(page).select_one("#share").text.splitlines() == [
        "Paperplay, 10 March 2026",
        "★☆☆ Sudoku (easy) in 2:05, no hints",
        "★★☆ Sudoku (medium) in 0:00, 1 hint",
        "http://testserver/daily/2026-03-10/",
    ]


@pytest.mark.parametrize("day", range(1, 6))
def test_the_days_puzzles_print_on_one_page_with_their_answers_on_another(now, client, day):
    puzzles, answers = pdfs.texts(
        client.get(f"/daily/2026-03-0{day}.pdf?grade=easy&paper=letter").content
    )
    offers = soup(client.get(f"/daily/2026-03-0{day}/")).select(".offers h2 a")
    names = {" ".join(one.text.split()) for one in offers} - WORD_GAMES
    assert len(names) == 4
    assert all(name in puzzles and name in answers for name in names)
    assert DailyPuzzle.objects.filter(day=date(2026, 3, day)).count() == 4
    assert not Match.objects.exists()


def test_a_game_that_is_no_puzzle_is_refused(now, client):
    assert "Choose one of the day’s" in words(client.post("/daily/", {"game": "hex"}))


def test_any_day_is_reached_by_its_date(client):
    assert client.get("/daily/", {"day": "2025-12-25"}).url == "/daily/2025-12-25/"
    assert client.get("/daily/", {"day": "2020-12-25"}).status_code == 404
