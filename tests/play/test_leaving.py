"""Players who go, and come back."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.play.models import Match
from games.play.state.actions import PATIENCE_SECONDS
from tests.pages import Table, soup, words

pytestmark = pytest.mark.django_db


def party(*names):
    host = Table.start("team-trivia", mode="invite")
    return host, [host.invite(name=name) for name in names]


def test_someone_who_leaves_is_said_to_have_left_and_can_come_back():
    host, (ada, bo) = party("Ada", "Bo")
    host.post(do="start")
    host.post(move="next", seat=1)
    bo.post(do="resign")
    assert "Bo has left." in host.says()
    assert bo.says("#headline") == "You have left this game"
    assert bo.says("#actions") == "Bo is back"
    for move in ("reveal", "next"):
        host.post(move=move, seat=1)
    assert "Question 2" in host.says()
    assert ada.post(do="return", seat=3).status_code == 403
    host.post(do="return", seat=3)
    for move in ("reveal", "next"):
        host.post(move=move, seat=1)
    assert bo.says("#headline") == "Your turn"


def test_the_next_game_does_not_wait_for_someone_who_left_the_last():
    ada = Table.start("shared-budget-auction", mode="invite", players="3", board="4-lots")
    bo, cy = ada.invite(), ada.invite()
    cy.post(do="resign")
    for table in (ada, bo) * 4:
        table.play("5")
    ada.post(do="rematch")
    ada.path = bo.path = bo.post(do="agree").url
    for table in (ada, bo):
        table.play("5")
    assert "Lot 2 is worth" in ada.says()


def test_when_one_of_three_resigns_the_others_play_on_and_the_leaver_comes_last():
    moves = "A1-B1 A1-A2 A2-B2 B1-B2 B1-C1"
    table = Table.start("dots-and-boxes", players="3", board="3x3", record=moves, name1="Ada")
    table.post(do="resign", seat=1)
    table.play("C1-D1 A3-B3")
    assert table.moves[-1] == "SKIP"
    assert table.post(move="skip").status_code == 422
    table.post(do="take-back")
    assert table.moves[-1] == "C1-D1"
    again = Table.start("dots-and-boxes", record=table.play("A3-B3").get("record.txt").text)
    assert again.moves == table.moves
    while spot := soup(table.get()).select_one(".spot[name]:not([data-closed])"):
        table.play(spot["value"])
    assert "Ada resigned." in table.says("#message")
    assert "Ada" not in table.says("#headline")


def test_the_game_ends_when_all_but_one_have_resigned():
    table = Table.start("dots-and-boxes", players="3", name1="Ada", name2="Bo", name3="Cy")
    for seat in (1, 3):
        table.post(do="resign", seat=seat)
    assert table.says() == "Bo wins Ada and Cy resigned."


def test_an_auction_carries_on_without_a_dead_phone_and_a_guest_who_never_came():
    ada = Table.start("shared-budget-auction", mode="invite", players="4", name1="Ada")
    link, bo, cy = ada.link("invite"), ada.invite(name="Bo"), ada.invite(name="Cy")
    assert ada.post(do="carry-on", who=4).status_code == 409, "Ada has yet to bid."
    for table in (ada, bo):
        table.play("5")
    assert "Give Cy 20 more seconds" in words(ada.post(do="carry-on", who=3), "#message")
    assert Table(ada.path).post(do="carry-on", who=4).status_code == 403
    ada.post(do="carry-on", who=4)
    Match.objects.update(updated=timezone.now() - timedelta(seconds=PATIENCE_SECONDS))
    ada.post(do="carry-on", who=3)
    assert "Lot 2 is worth" in bo.says()

    late = Table(ada.path)
    late.client.post(link, {"name": "Di"})
    cy.post(do="return")
    for table in (ada, bo):
        table.play("5")
    assert [table.says("#headline") for table in (cy, late)] == ["Your turn"] * 2


@pytest.mark.slow
def test_playing_again_reopens_the_lobby_and_asks_new_questions():
    host, (*_, cy) = party("Ada", "Bo", "Cy")
    link, asked = host.link("invite"), []
    for game in range(4):
        host.post(do="start")
        for _ in range(15):
            host.post(move="next", seat=1)
            asked.append(host.says("#panel .block-heading"))
            host.post(move="reveal", seat=1)
        if not game:
            cy.post(do="resign")
        host.post(move="end", seat=1)
        host.path = host.post(do="rematch").url
        assert host.says("#guests h2") == "Who is here"
    assert len(set(asked)) == 60
    assert Table(host.path).client.post(link, {"name": "Di"}).url == host.path
    assert re.findall("Remove (\\w+)", host.says("#guests")) == ["Ada", "Bo", "Di"]


def test_a_removed_guest_and_a_late_one_are_told_where_they_stand():
    host, (ada, *_) = party("Ada", "Bo", "Cy", "Di")
    link = host.link("invite")
    host.post(do="remove", who=host.form(".players form")["who"])
    assert "You have no seat" in ada.says("#message")
    host.post(do="start")
    assert "Team trivia: Bo, Cy and Di." in words(ada.client.get(link))


def test_someone_alone_with_the_tray_is_not_told_to_pass_the_device():
    table = Table.start("memory-tray", players="1")
    for _ in range(2):
        table.post(move="next", seat=1)
    assert table.says("#cover") == ""
    assert table.post(**{**table.form(".entry"), "move": "key"}).status_code == 302
