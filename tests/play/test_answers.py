"""What is typed in a party game counts, can be changed, and stays secret."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.play.models import Match, Move
from tests.make.quizzes import Built
from tests.pages import Table, soup, words

pytestmark = pytest.mark.django_db


def under_way(slug, *steps):
    host = Table.start(slug, mode="invite")
    guests = [host.invite(name=name) for name in ("Ada", "Bo")]
    host.post(do="start")
    for step in steps or ("next",):
        host.post(move=step, seat=1)
    return host, *guests


def at_a_typed_question():
    """The site's own questions are of several kinds, and some have no box."""
    host, *guests = Built(text="Which planet is red? Mars\nWhich has rings? Saturn").play(
        "Ada", "Bo"
    )
    host.post(move="next", seat=1)
    return host, *guests


def types(guest, text):
    return guest.post(**{**guest.form(".entry"), "move": text, "do": "keep"})


def test_an_unsent_answer_survives_a_reload_and_counts_at_the_reveal():
    host, ada, bo = under_way("closest-guess")
    assert types(ada, "31415").status_code == 204
    assert ada.form(".entry")["move"] == "31415"
    looking = host.post(do="look", seat=2)
    assert all("31415" not in page.text for page in (host.get(), bo.get(), looking))
    assert "not a number" in types(bo, "lots").text
    host.post(move="reveal", seat=1)
    assert host.moves[1:] == ["2: SAY 31415", "1: REVEAL"]
    host.post(move="next", seat=1)
    assert [guest.form(".entry")["move"] for guest in (ada, bo)] == ["", ""]


def test_an_answer_can_be_changed_until_the_reveal_and_the_host_cannot_read_it():
    host, ada, bo = at_a_typed_question()
    for guest, answer in ((ada, "mars"), (bo, "pass"), (ada, "venus"), (bo, "pluto")):
        guest.post(**{**guest.form(".entry"), "prefix": "", "move": answer})
    assert ada.form(".entry")["move"] == "VENUS"
    assert "VENUS" not in host.post(do="look", seat=2).text
    types(bo, "saturn")
    late = ada.form(".entry")
    host.post(move="reveal", seat=1)
    assert host.moves[1:] == ["2: SAY VENUS", "3: SAY SATURN", "1: REVEAL"]
    assert ada.post(**{**late, "move": "earth"}).status_code == 409


def test_pass_does_not_throw_away_a_typed_answer_or_bid():
    _, guest, _ = at_a_typed_question()
    bidder = Table.start("shared-budget-auction", mode="invite")
    for table in (guest, bidder):
        page = soup(table.get())
        assert page.select_one("[value=pass]")["form"] == page.select_one(".entry")["id"]
        refused = table.post(**{**table.form(".entry"), "move": "12", "press": "pass"})
        assert (refused.status_code, soup(refused).select_one(".entry [name=move]")["value"]) == (
            422,
            "12",
        )
        assert table.post(**{**table.form(".entry"), "press": "pass"}).status_code == 302


def test_each_category_has_a_box_and_an_empty_one_shifts_nothing():
    _, ada, _ = under_way("categories")
    boxes = ["7 up", "", "fish, chips", "a|b", "", "", "", "last"]
    ada.post(**{**ada.form(".entry"), "move": boxes})
    kept = [box["value"] for box in soup(ada.get()).select(".entry [name=move]")]
    assert kept == ["UP", "", "FISH CHIPS", "A/B", "", "", "", "LAST"]


def test_typed_points_count_on_moving_on_and_a_bad_one_loses_nothing():
    host, *_ = under_way("categories", "next", "reveal")
    form = {**host.form("#host-form"), "box:MARK 2": "7", "box:MARK 3": "x", "press": "next"}
    refused = host.post(**form)
    assert "whole number" in words(refused, "#message")
    assert soup(refused).select_one("[name='box:MARK 2']")["value"] == "7"
    host.post(**{**form, "box:MARK 3": "9"})
    assert host.says("#players") == "Ada Score: 7 Bo Score: 9"
    assert "Round 2" in host.says("#panel")


def test_a_score_is_corrected_at_any_time_without_restarting_the_clock():
    host, ada, _ = under_way("categories")
    Move.objects.update(played=timezone.now() - timedelta(seconds=1000))
    Match.objects.update(updated=timezone.now())
    host.post(**{**host.form("#host-form"), "box:SCORE 2": "5", "do": "set"})
    assert host.says(".timer") == "Time is up"
    host.post(move="end", seat=1)
    assert host.says("#headline") == "Ada wins"
    host.post(**{**host.form("#host-form"), "box:SCORE 3": "6", "do": "set"})
    assert ada.says("#headline") == "Bo wins"
    assert host.post(move="next", seat=1).status_code == 422
    assert ada.post(move="score 2 99").status_code == 409


def test_emptying_the_box_withdraws_a_sent_answer():
    host, ada, _ = at_a_typed_question()
    ada.play("mars")
    types(ada, "")
    host.post(move="reveal", seat=1)
    assert host.moves[1] == "2: PASS"


def test_a_typed_total_counts_on_playing_again_and_can_be_corrected_afterwards():
    host, *_ = under_way("categories", "end")
    host.post(**{**host.form("#host-form"), "box:SCORE 2": "5", "do": "rematch"})
    assert host.says("#headline") == "Ada wins"
    assert (
        host.post(**{**host.form("#host-form"), "box:SCORE 3": "6", "do": "set"}).url == host.path
    )
    assert host.says("#headline") == "Bo wins"


def test_a_name_that_is_typed_but_not_added_joins_on_starting():
    host = Table.start("team-trivia", mode="invite")
    host.invite(name="Ada")
    host.post(do="start", who="Gran")
    assert host.says("#players .name") == "Ada Gran"
