"""The host's counts, and addresses that change."""

from datetime import UTC, datetime

import pytest
from django.db.models import Sum

from games.catalogue.models import Game, Theme
from games.material.models import VisitorList
from games.play.models import Match
from games.play.templatetags.matches import games_with_counts
from tests.make.test_lists import pasted
from tests.pages import Table, form_data, soup, words

pytestmark = pytest.mark.django_db


def sheets_printed():
    return Game.objects.aggregate(all=Sum("sheets_printed"))["all"]


def matches_played():
    return sum(row["started"] for row in games_with_counts())


def test_an_invitation_is_a_match_once_it_is_taken():
    table = Table.start(mode="invite")
    Table.start("team-trivia", mode="invite").invite(name="Ada")
    assert matches_played() == 0
    table.invite(name="Bo")
    Table.start()
    assert matches_played() == 2


@pytest.mark.slow
def test_the_days_page_and_a_booklet_are_counted(client):
    page = client.get("/daily/2026-03-31.html")
    assert sheets_printed() == len(soup(page).select(".sheet")[0].select("h2, h3")) > 1
    Game.objects.update(sheets_printed=0)
    fields = form_data(client.get("/booklets/"), "#printer") | {"pages": "8"}
    assert client.post("/booklets/?html", fields).status_code == 200
    assert 4 <= sheets_printed() <= 8


def test_a_link_for_players_keeps_a_game_whose_address_changes(client):
    path = pasted(client, "otter\nheron\nbadger\nrabbit\nfalcon")
    client.post(path, {"ticks": "1", "games": "word-search"})
    Game.objects.filter(slug="word-search").update(slug="find-them")
    link = f"/w/{VisitorList.objects.get().for_players}/"
    button = soup(client.get(link)).select_one("button[name=game]")
    assert "Word search" in button.text
    assert client.post(link, {"game": button["value"]}).status_code == 302


def test_a_themes_old_addresses_lead_to_it(client):
    theme = Theme.objects.get(slug="space")
    for slug in ("planets", "stars"):
        theme.slug = slug
        theme.save()
    for old in ("space", "planets"):
        assert client.get(f"/themes/{old}/").url == "/themes/stars/"
    assert client.get("/themes/moon/").status_code == 404


@pytest.mark.parametrize(("zone", "day"), [("780", "2 Mar"), ("-480", "1 Mar"), ("junk", "1 Mar")])
def test_my_games_gives_the_visitors_own_dates(zone, day):
    table = Table.start()
    Match.objects.update(updated=datetime(2026, 3, 1, 20, tzinfo=UTC))
    table.client.cookies["zone"] = zone
    assert f"{day} 2026" in words(table.client.get("/mine/"))
