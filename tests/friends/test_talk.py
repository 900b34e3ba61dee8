from datetime import timedelta

import pytest
from django.db.models import F

from games.play.models import Match, Player
from tests.friends.pairs import in_turn, pair
from tests.pages import Table, soup

pytestmark = pytest.mark.django_db


def react(table, reaction):
    return table.client.post(f"{table.path}react/", {"reaction": reaction}).status_code


def test_after_a_move_the_link_to_tell_them_is_the_matchs_own():
    ada, bo = pair()
    assert not soup(ada.get()).select("#tell")
    assert ada.play("A").link("tell") == ada.path
    assert not soup(bo.get()).select("#tell")
    assert not soup(Table(ada.path).get()).select("#tell, #reactions")


def test_a_reaction_is_news_but_makes_no_form_stale_ends_no_offer_and_moves_no_clock():
    ada, bo = pair()
    ada.play("A").post(do="take-back")
    form, before = bo.form("#requests"), Match.objects.get()
    assert react(ada, "oops") == 302
    assert "Oops!" in bo.get(f"changes?after={before.revision}").text
    assert bo.says("#reactions-said") == "Ada says “Oops!”"
    assert Match.objects.get().updated == before.updated
    assert bo.post(**form, do="agree").status_code == 302
    form = ada.form()
    react(bo, "hello")
    assert ada.post(**form | {"move": "B"}).status_code == 302


def test_reactions_are_fixed_spaced_out_and_only_for_players_by_invitation():
    ada, bo = pair()
    assert [react(ada, one) for one in ("You smell", "hello", "oops")] == [422, 302, 429]
    assert react(bo, "hello") == 302
    Player.objects.update(reacted=F("reacted") - timedelta(seconds=5))
    assert react(ada, "oops") == 302
    assert (react(Table(ada.path), "hello"), react(Table.start(), "hello")) == (403, 403)


@pytest.mark.slow
def test_a_reaction_stays_until_play_has_gone_round():
    ada, bo = pair()
    react(ada, "hello")
    in_turn(ada, bo, "A B")
    assert "Hello!" in bo.says("#reactions-said")
    ada.play("C")
    assert bo.says("#reactions-said") == ""
