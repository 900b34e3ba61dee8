"""One person on several devices."""

import hashlib
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.play.models import Solving
from games.visitors import links
from games.visitors.models import Browser, PrivateLink, Visitor
from games.web import limits
from tests.make.test_lists import pasted
from tests.pages import Table, soup, words
from tests.play.test_mine import link_of
from tests.rooms.leading import Led

pytestmark = pytest.mark.django_db

ORDERS = "/mine/devices/"


def linked_to(client):
    other = Client()
    assert other.post(link_of(client)).status_code == 302
    return other


def solve_a_daily(client, days_ago):
    day = timezone.localdate() - timedelta(days_ago)
    match = client.post(f"/daily/{day}/", {"game": "five-letters"}).url.split("/")[2]
    Solving.objects.filter(match=match).update(solved_on=day, boast="3/6")


def test_linked_devices_share_everything_both_ways_for_good(client):
    solve_a_daily(client, 2)
    tablet = Client()
    own = pasted(tablet)
    tablet.post(link_of(client))
    solve_a_daily(tablet, 1)
    solve_a_daily(client, 0)
    later = pasted(client, "otter\nheron")
    for device in (client, tablet):
        assert "3 days running" in device.get("/daily/").text
        assert [device.get(path).status_code for path in (own, later)] == [200, 200]
    assert Visitor.objects.count() == 1


def test_a_third_device_and_the_links_of_both_follow_a_merge(client):
    pasted(client)
    tablet, old_link = linked_to(client), link_of(client)
    led = Led("Ada")
    client.post(link_of(led.leader))
    last = Client()
    last.post(old_link)
    for device in (client, tablet, last):
        assert soup(device.get(led.path)).select("#orders")


def test_a_device_is_unlinked_and_the_link_renewed(client):
    table = Table.start("hex")
    other, link = Table(table.path, linked_to(table.client)), link_of(table.client)
    phrase = words(table.client.get("/mine/"), "#my-phrase")
    table.client.post(ORDERS, {"do": f"unlink {Browser.objects.last().pk}"})
    assert other.post(move="A1").status_code == 403
    table.client.post(ORDERS, {"do": "renew"})
    assert client.post(link).status_code == 404
    assert client.post(ORDERS, {"do": "recover", "phrase": phrase}).status_code == 404
    table.play("A1")


def test_an_only_device_is_unlinked_only_once_the_link_is_kept(client):
    path, order = pasted(client), {"do": f"unlink {Browser.objects.get().pk}"}
    Client().post(ORDERS, order)
    client.post(ORDERS, order)
    assert client.get(path).status_code == 200
    client.post(ORDERS, {"do": "kept"})
    client.post(ORDERS, order)
    assert client.get(path).status_code == 404


def test_the_phrase_and_the_link_work_at_any_address_and_with_any_secret_key(client, settings):
    page = client.get(path := pasted(client))
    phrase, link = words(page, "#offer #my-phrase"), soup(page).select_one("#my-link")["value"]
    settings.SECRET_KEY = "another"
    for typed in (
        phrase,
        f" {phrase.title().replace(' ', ', ')}. ",
        link.replace("testserver", "old"),
    ):
        fresh = Client(SERVER_NAME="localhost")
        assert fresh.post(ORDERS, {"do": "recover", "phrase": typed}).status_code == 302
        assert fresh.get(path).status_code == 200


def test_both_are_offered_with_a_new_room_until_they_are_kept():
    led = Led()
    assert soup(led.leader.get(led.path)).select("#offer #my-phrase, #offer #my-link")[1:]
    assert led.leader.post(ORDERS, {"do": "kept", "back": led.path}).url == led.path
    assert not soup(led.leader.get(led.path)).select("#offer")
    assert led.leader.post(ORDERS, {"do": "kept", "back": "//elsewhere"}).url == "/mine/"


def test_a_phrase_cannot_be_guessed_at_the_permitted_rate(client, monkeypatch):
    a_year = limits.WRONG_PHRASES.a_minute * 60 * 24 * 365
    assert len(links.phrase_words()) ** links.PHRASE_WORDS > 10**9 * a_year
    monkeypatch.setattr(limits, "WRONG_PHRASES", limits.Limit("phrases", 0))
    assert client.post(ORDERS, {"do": "recover", "phrase": "otter"}).status_code == 429
    assert client.get("/mine/nothing/").status_code == 429


def test_a_phrase_that_was_never_made_opens_nothing(client):
    cookie = hashlib.sha256(b"old").hexdigest()
    PrivateLink.objects.create(visitor=Visitor.objects.create(pk=cookie), token=cookie)
    assert client.post(ORDERS, {"do": "recover", "phrase": "123"}).status_code == 404
    assert client.get(f"/mine/{cookie}.signature/").status_code == 200
