"""Races, corrections, byes, and the stage's scores."""

import random

import pytest
from django.db.models import F

from games.play.models import Match
from games.rooms import pairing
from games.rooms.roster import Roster
from tests.pages import soup, words
from tests.rooms.leading import Led

pytestmark = pytest.mark.django_db

GAME = "noughts-and-crosses"


def say(led, name, how):
    led.do(f"bout {led.overview.bout_of(led.number(name)).bout.pk} {how}")


def solve(led, name):
    word = led.overview.bout_of(led.number(name)).state.referee.state.word
    led.table(name).play(word)


def race():
    led = Led("Ada", "Bo")
    led.do("add", name="Di")
    led.start("alone", "five-letters", is_a_race="1")
    return led


def test_points_in_a_race_follow_the_order_of_finishing():
    led = race()
    solve(led, "Ada")
    say(led, "Di", "done")
    say(led, "Di", "done")
    solve(led, "Bo")
    assert led.points == {"Ada": 3, "Bo": 2, "Di": 2}
    Match.objects.update(revision=F("revision") + 1)
    assert led.points == {"Ada": 3, "Bo": 2, "Di": 2}
    assert words(led.stage(), "#winner") == "Ada wins!"


def test_a_race_that_is_corrected_still_has_one_winner():
    led = race()
    say(led, "Di", "done")
    solve(led, "Ada")
    solve(led, "Bo")
    assert led.points == {"Di": 3, "Ada": 2, "Bo": 2}
    say(led, "Di", "tried")
    assert led.points == {"Ada": 3, "Bo": 2, "Di": 1}
    say(led, "Bo", "first")
    assert led.points == {"Bo": 3, "Ada": 2, "Di": 1}


def test_an_earlier_round_of_an_earlier_game_can_be_corrected():
    led = Led("Ada", "Bo")
    led.start("pairs", GAME, rounds="2")
    first, second = led.pairs[0]
    led.win_noughts_and_crosses(first, second)
    led.move_on()
    led.start("pairs", "cram")
    page = soup(led.leader.get(f"{led.path}rounds/?game=1"))
    order = page.select_one(".bouts button[value$=second]")["value"]
    assert led.leader.post(f"{led.path}rounds/?game=1", {"do": order}).status_code == 302
    assert led.points == {second: 3 + 2, first: 1 + 2}
    assert led.phones["Ada"].get(f"{led.path}rounds/").status_code == 404


@pytest.mark.parametrize("people", [3, 5, 7, 9, 27])
def test_a_swiss_bye_goes_to_the_lowest_who_has_not_had_one(people):
    rng = random.Random(people)
    for _ in range(20):
        points, games = dict.fromkeys(range(people), 0), []
        for _ in range(2 if people < 7 else 3):
            history = pairing.History.of(games)
            pairs, bye = pairing.next_round(list(points), history, points)
            assert points[bye] == min(points[one] for one in points if not history.byes[one])
            games += [*pairs, (bye,)]
            points[bye] += 2
            for pair in pairs:
                winner, loser = rng.sample(pair, 2)
                points[winner] += 3
                points[loser] += 1


def test_a_roster_is_one_query_so_it_cannot_disagree_with_itself(django_assert_num_queries):
    led = Led("Ada", "Bo")
    led.join("Cy", led.phones["Ada"])
    led.do("add", name="Di")
    room = led.room
    with django_assert_num_queries(1):
        roster = Roster(room)
    names = [[roster.members[one].name for one in users] for users in roster.users.values()]
    assert names == [["Ada", "Cy"], ["Bo"]]
    assert [one.name for one in roster.present] == ["Ada", "Bo", "Cy", "Di"]


def test_the_stage_shows_a_games_clock_and_scores():
    led = Led("Ada", "Bo")
    leader = led.start("together", "categories")
    leader.post(press=soup(leader.get()).select_one("#hosting .primary")["value"])
    assert soup(led.stage()).select("[role=timer]")
    assert words(led.stage(), "#scores") == "Ada 0 Bo 0"


def test_the_stage_asks_for_no_turn_in_a_game_that_was_cut_short():
    led = Led("Ada", "Bo", "Cy")
    led.start("together", "consequences")
    assert "Waiting for" in words(led.stage(), "#shown")
    led.move_on("end")
    assert words(led.stage(), "#shown") == "Ada Bo Cy"
