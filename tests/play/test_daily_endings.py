"""The day's line-up, what follows each of its puzzles, midnight, and the statistics."""

from datetime import date, timedelta

import pytest
from django.test import Client

from games.catalogue.models import Game
from games.play.models import DailyPuzzle, Match, Solving
from games.play.solving import daily
from games.play.state import store
from games.titles.four_groups import bank
from tests import pdfs
from tests.pages import Table, form_data, soup, words
from tests.play.test_daily import now, solve, start  # noqa: F401
from tests.play.test_solving import puzzle_of, solving_moves

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("now")]


@pytest.fixture
def clock(request):
    return request.getfixturevalue("now")


def state_of(table):
    return store.load(table.path.split("/")[2]).referee.state


def sort_the_groups(client, path="/daily/"):
    table = start(client, path, "four-groups")
    return table.play(" ".join("+".join(group.words) for group in state_of(table).puzzle))


def find_the_word(client, *misses):
    table = start(client, game="five-letters")
    return table.play(" ".join([*misses, state_of(table).word]))


def solve_in(client, clock, day, seconds, *first):
    clock(day, 9)
    table = start(client)
    clock(day, 10)
    table.post(do="enter", move=" ".join([*first, *solving_moves(table)]), seconds=seconds)
    return table


def offered(client, path="/daily/"):
    return [one["value"] for one in soup(client.get(path)).select(".offers [name=game]")]


def streak(client):
    return words(client.get("/daily/"), "#streak")


def test_an_added_puzzle_has_its_own_board_and_is_left_out_unless_published(client, monkeypatch):
    monkeypatch.setattr(daily, "_ADDED", ("no-such-game", "number-pyramids"))
    board = Game.objects.get(title_key="number-pyramids").open_boards()[-1]
    monkeypatch.setattr(daily, "_BOARDS", {"number-pyramids": board.key})
    assert offered(client)[:2] == ["sudoku", "number-pyramids"]
    grade = daily.grades_of(board.game)[0]
    assert puzzle_of(start(client, game="number-pyramids", grade=grade))
    assert DailyPuzzle.objects.get().options == board.game.title.settle(board.options)
    assert board.game not in daily.to_print(date(2026, 3, 10))
    Game.objects.filter(title_key="number-pyramids").update(status=Game.Status.DRAFT)
    assert len(offered(client)) == 6


@pytest.mark.slow
def test_days_that_were_published_before_an_upgrade_gain_nothing(client):
    printed = pdfs.texts(client.get("/daily/2026-03-09.pdf").content)
    DailyPuzzle.objects.update(lineup=1)
    for day in ("2026-03-09", "2025-01-01"):
        assert len(offered(client, f"/daily/{day}/")) == 6
        assert client.post(f"/daily/{day}/", {"game": "four-groups"}).status_code == 400
    assert "four-groups" in offered(client)
    assert pdfs.texts(client.get("/daily/2026-03-09.pdf").content) == printed


@pytest.mark.slow
def test_no_four_groups_comes_twice_in_a_run_of_days_in_whatever_order_they_are_opened(client):
    start(client, game="four-groups")
    visitor = Match.objects.get().players.get().devices.get().visitor_id
    game, total = Game.objects.get(title_key="four-groups"), len(bank.puzzles())
    for back in (*range(1, total, 2), *range(2, total, 2), total):
        daily.begin_word_game(date(2026, 3, 10) - timedelta(back), game, visitor)
    names = [match.opening(1).state.name for match in Match.objects.order_by("-solving__day")]
    assert len(set(names[:total])) == total
    assert names[total] == names[0]
    assert state_of(start(Client(), "/daily/2026-03-01/", "four-groups")).name == names[9]


@pytest.mark.slow
def test_a_puzzles_ending_compares_its_time_and_leads_to_the_next(client, clock):
    first = solve_in(client, clock, 8, 200)
    assert first.says("#comparison") == "Your first at this grade, and the time to beat."
    helped = solve_in(client, clock, 9, 20, "HINT")
    assert helped.says("#result") == "Solved in 0:20, with 1 hint"
    assert helped.says("#comparison") == "Your best is 3:20, and your average is 3:20."
    table = solve_in(client, clock, 10, 100)
    assert table.says(".result") == "Solved in 1:40 3 days running"
    assert table.says("#comparison") == "A new best! It was 3:20, and your average is 3:20."
    assert "Sudoku (easy) in 1:40, no hints 3 days running" in table.says("#share")
    assert table.form("#next-form")["game"] == offered(client)[1]
    assert first.says("#next-puzzle").startswith("Today’s")
    assert not Table(table.path).says("#day-ending")
    assert words(client.get("/mine/statistics/"), "#times tbody") == "Sudoku, easy 3 1:40 2:30"


def test_a_word_games_ending_has_the_same_and_playing_again_is_not_daily(client, clock):
    clock(9, 9)
    find_the_word(client, "FJORD", "WALTZ")
    clock(10, 9)
    table = find_the_word(client, "FJORD")
    assert table.says(".result") == "2 of 6 2 days running"
    assert table.says("#comparison") == "A new best! It was 3 guesses, and your average is 3."
    assert "🟩🟩🟩🟩🟩" in table.says("#share")
    assert form_data(table.get(), "#next-form")["game"] == "word-wheel"
    again = Table(table.post(do="rematch").url, client)
    assert again.says(".play > .heading-row") == "Five letters Six guesses"
    assert not again.play("GIVE-UP").says("#day-ending")


def test_a_lost_game_has_an_ending_and_no_streak(client):
    table = start(client, game="four-groups").play("GIVE-UP")
    assert table.says(".result") == "Found 0 of 4 Solve one of today’s to start a streak"
    assert "Four groups: Found 0 of 4" in table.says("#share")


def test_the_last_of_the_day_says_so(client):
    Game.objects.exclude(title_key="four-groups").update(status=Game.Status.DRAFT)
    assert sort_the_groups(client).says("#all-done, #next-puzzle") == "All of today’s are done"


@pytest.mark.slow
def test_a_word_wheel_counts_as_soon_as_it_is_good_and_keeps_that_day(client, clock):
    table = start(client, game="word-wheel")
    found, good = state_of(table).sought, state_of(table).wheel.targets[0]
    table.play(" ".join(found[: good - 1]))
    assert streak(client) == ""
    table.play(found[good - 1])
    assert streak(client) == "1 day running"
    assert f"{good} words, good" in words(client.get("/daily/"), "#offer-word-wheel")
    clock(14, 9)
    table.play(f"{found[good]} GIVE-UP")
    assert Solving.objects.get().solved_on == date(2026, 3, 10)
    assert table.says("#result").startswith(f"{good + 1} words")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["sudoku", "five-letters"])
@pytest.mark.parametrize(
    ("zone", "begun", "finished", "counts"),
    [
        ("0", (10, 23), (11, 0), True),
        ("-480", (11, 7), (11, 9), True),
        ("60", (10, 23), (11, 0), False),
        ("0", (10, 23), (12, 0), False),
    ],
)
def test_whoever_began_before_midnight_keeps_the_day(
    client, clock, game, zone, begun, finished, counts
):
    client.cookies["zone"] = zone
    clock(*begun)
    table = start(client, "/daily/2026-03-10/", game)
    clock(*finished)
    assert bool(words(client.get("/daily/"), "#left-over")) == counts
    if game == "sudoku":
        solve(table)
    else:
        table.play(state_of(table).word)
    assert streak(client) == ("1 day running" if counts else "")


@pytest.mark.slow
def test_statistics_have_a_calendar_and_the_spread_of_guesses(client, clock):
    for day, misses in ((2, ["FJORD"]), (3, ["FJORD"]), (4, []), (10, ["FJORD", "WALTZ"])):
        clock(day, 9)
        find_the_word(client, *misses)
    start(client, "/daily/2026-03-06/", "five-letters").play("GIVE-UP")
    sort_the_groups(client, "/daily/2026-03-07/")
    page = client.get("/mine/statistics/")
    assert words(page, "#totals strong") == "1 3 5"
    assert [one.text.split(":")[0].strip() for one in soup(page).select(".on-time")] == [
        "2",
        "3",
        "4",
        "10",
    ]
    assert words(page, ".later") == "7 : 1 solved, later"
    assert words(page, "#scores-five-letters td") == "1 2 1 0 0 0 1"
    assert words(page, "#scores-four-groups td") == "1 0 0 0 0"


@pytest.mark.parametrize(
    ("typed", "month"),
    [("2025-12", "December 2025"), ("0001-01", "January 2024"), ("9999-12", "March 2026")],
)
def test_any_month_can_be_asked_for_by_a_newcomer(client, typed, month):
    assert words(client.get("/mine/statistics/", {"month": typed}), "#month") == month
    assert words(client.get("/mine/statistics/", {"month": typed[2:]}), "#month") == "March 2026"
