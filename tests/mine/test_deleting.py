"""A marked name is planted by every route that takes text, and its owner deletes it."""

import re

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client

from games.catalogue.models import ContentList, Game
from games.material.models import VisitorList
from games.packs.models import Booklet, Pack
from games.play.models import Match
from games.rooms.models import Room
from games.sheets.models import StoredRecipe
from tests.lists.tables import Editing
from tests.make.test_lists import pasted
from tests.pages import Table, form_data, soup, words
from tests.rooms.leading import Led

pytestmark = pytest.mark.django_db

MARK = "Zygmunt"
NAMES = "\n".join(
    [MARK, "Amelia", "Tomasz", "Martha", "Simone", "Gustav", "Ingrid", "Nazim", "Yusuf"]
)
QUIZ = f"Who sits beside {MARK} at lunch? Amelia\nWho is the tallest of all? {MARK}"


def tables_with_the_mark():
    found = set()
    with connection.cursor() as cursor:
        for model in apps.get_models(include_auto_created=True):
            cursor.execute(f"SELECT * FROM {model._meta.db_table}")
            if MARK.lower() in str(cursor.fetchall()).lower():
                found.add(model._meta.model_name)
    return found


def code_on(response):
    return re.search("Sheet ([0-9A-Z]{10,})", response.text)[1]


def assert_gone(*addresses, clients=()):
    assert tables_with_the_mark() == set()
    for client in (Client(), *clients):
        for address in ("/mine/", "/", *addresses):
            assert MARK.lower() not in client.get(address, follow=True).text.lower(), address


def use_everywhere(client, path):
    """Everything that can be made from a list of words. Returns their addresses."""
    one, stranger = VisitorList.objects.get(pk=path.split("/")[2]), Client()
    key, link = f"own-{one.pk}", f"/w/{one.for_players}/"
    search, cross = (
        code_on(client.post(f"{path}?html={slug}")) for slug in ("word-search", "crossword")
    )
    client.post(f"{path}?html=bingo")
    pack = {"people": 2, "age": 9, "minutes": 20, "games": "word-search"}
    booklet = form_data(client.get("/booklets/"), "#printer") | {"words": key, "pages": "8"}
    client.post("/booklets/?html", booklet | {"name1": MARK})
    addresses = [
        path,
        link,
        f"/s/{search}/",
        f"/s/{cross}.html",
        client.post(f"{path}?play=word-scramble").url,
        stranger.post(link, {"game": "crossword"}).url,
        stranger.post("/games/word-search/play/", {"sheet": search}).url,
        stranger.post("/games/crossword/play/", {"sheet": cross}).url,
        client.post("/packs/", pack | {"word-search-words_list": key}).url,
        Booklet.objects.get().get_absolute_url(),
    ]
    client.post(f"{addresses[-2].rstrip('/')}.html", {"names": MARK})
    return addresses


@pytest.mark.slow
def test_a_list_goes_with_its_sheets_matches_packs_booklets_and_rounds():
    led = Led("Ada")
    path = pasted(led.leader, NAMES, name=f"{MARK}’s table")
    addresses = use_everywhere(led.leader, path)
    for slug in ("word-search", "crossword"):
        led.start("alone", slug, words_list=f"own-{VisitorList.objects.get().pk}")
        addresses.append(led.table("Ada").path)
    assert {"storedcontent", "match", "activity"} <= tables_with_the_mark()
    warning = words(led.leader.get(f"{path}delete/"), "#going")
    assert addresses[2].split("/")[2][:4] in warning
    assert "1 pack made with them" in warning
    assert led.leader.post(f"{path}delete/").url == led.leader.post(f"{path}delete/").url
    assert_gone(*addresses, led.path, clients=[led.leader, led.phones["Ada"]])
    assert {Client().get(one).status_code for one in addresses} == {404}
    assert (Pack.objects.count(), Booklet.objects.count()) == (0, 0)
    assert led.stage().status_code == led.leader.get(f"{led.path}rounds/").status_code == 200


@pytest.mark.slow
def test_forgetting_takes_all_that_was_typed_by_any_route():
    led = Led("Ada", MARK, title=f"{MARK}’s class")
    me = led.leader
    led.do("add", name=f"{MARK} B")
    led.start("alone", "word-search", words=NAMES)
    addresses = [led.path, *use_everywhere(me, pasted(me, NAMES))]
    quiz = pasted(me, QUIZ)
    me.post(f"{quiz}?html")
    party = Table(me.post(f"{quiz}?play=team-trivia").url, me)
    party.invite(name="Guest")
    party.post(do="start", who=MARK)
    party.post(move="NEXT", seat=1)
    for slug, typed in (("word-search", {"words": NAMES}), ("hex", {"title": MARK})):
        code = code_on(me.post(f"/games/{slug}/sheet.html", typed))
        addresses += [f"/s/{code}/", Client().post(f"/games/{slug}/play/", {"sheet": code}).url]
    for slug, typed in (
        ("hex", {"name1": MARK, "members2": f"{MARK}, Bo"}),
        ("hex", {"record": f"{MARK}: A1, Bo: B2"}),
        ("crossword", {"words": NAMES}),
        ("guess-the-word", {"words": NAMES, "mode": "computer"}),
    ):
        addresses.append(me.post(f"/games/{slug}/play/", typed).url)
    # As a guest: in a friend's game, in their room, and with an answer at their party.
    friend = Table.start("hex", mode="invite")
    me.post(friend.link("invite"), {"name": MARK})
    theirs = Led("Bo")
    theirs.join(MARK, me)
    theirs.start("pairs", "hex")
    theirs.start("together", "team-trivia").play("NEXT")
    answering = theirs.table(MARK)
    answering.post(**answering.form(".entry") | {"move": MARK})
    theirs.move_on("end")

    assert f"{MARK}’s class" in words(me.get("/mine/forget/"), "#going")
    me.post("/mine/forget/")
    assert_gone(*addresses, party.path, friend.path, theirs.path, clients=[me, theirs.leader])
    assert "Someone resigned" in friend.says()
    assert set(theirs.points) == {"Bo", "Someone"}
    assert Room.objects.get() == theirs.room


def test_a_sheet_with_typed_words_is_listed_and_only_its_typist_deletes_it(client):
    other = Client()
    ours, theirs = (
        code_on(one.post("/games/hex/sheet.html", {"title": "Club night"}))
        for one in (client, other)
    )
    link = soup(client.get("/mine/")).select_one("#sheets a")["href"]
    assert other.post(link).status_code == 404
    assert ours[:4] in words(client.get(link), "#going")
    client.post(link)
    assert [Client().get(f"/s/{one}.html").status_code for one in (ours, theirs)] == [404, 200]


def test_a_match_that_is_deleted_is_gone_for_spectators(client):
    table = Table.start(name1=MARK).play("D")
    assert client.get(table.path).status_code == 200
    assert client.post(f"{table.path}delete/").status_code == 404
    table.client.post(f"{table.path}delete/")
    routes = ("", "changes?after=1", "record.txt", "moves/1/")
    assert {client.get(table.path + route).status_code for route in routes} == {404}
    assert_gone()


def test_no_guest_can_end_a_party_that_is_going_on():
    party = Table.start("team-trivia", mode="invite")
    guest, _ = party.invite(name=MARK), party.invite(name="Bo")
    party.post(do="start")
    party.play("NEXT")
    guest.post(**guest.form(".entry") | {"move": "Paris"})
    guest.client.post("/mine/forget/")
    assert "Someone" in party.says("#players")
    assert_gone(party.path)


def test_a_room_that_someone_else_leads_too_is_handed_over(client):
    led = Led("Ada")
    link = soup(led.leader.get("/mine/forget/")).select_one("[id^=lead-]")["value"]
    client.post(link)
    led.leader.post("/mine/forget/")
    assert "Ada" in words(client.get(led.path), "#people")
    assert not soup(led.leader.get(led.path)).select("#orders")


def removed(host, typed):
    page = host.post("/admin/remove/", {"code": typed})
    button = soup(page).select_one(".found [name=delete]")
    assert (
        host.post("/admin/remove/", {"code": typed, "delete": button["value"]}).status_code == 302
    )


def test_the_host_finds_and_removes_anything_by_its_code_or_address(client, host):
    site = "https://games.example.org"
    removed(host, code_on(client.post("/games/hex/sheet.html", {"title": MARK})).lower())
    removed(host, code_on(client.post(f"{pasted(client, NAMES)}?html=word-search")))
    pasted(client, NAMES)
    removed(host, f"{site}/w/{VisitorList.objects.get().for_players}/")
    removed(host, f"{site}{Table.start(name1=MARK).path}moves/0/")
    removed(host, site + Table.start(mode="invite", name1=MARK).link("invite"))
    removed(host, Led(MARK).room.spaced_code)
    removed(host, f"/rooms/stage/{Led(MARK).room.stage_token}/")
    removed(
        host, client.post("/packs/", {"people": 2, "age": 9, "minutes": 20, "games": "hex"}).url
    )
    assert_gone()
    assert not any(model.objects.exists() for model in (Match, Room, Pack, VisitorList))
    assert "Nothing on this site" in words(host.post("/admin/remove/", {"code": "x"}), "#content")
    assert client.post("/admin/remove/", {"code": "x"}).status_code == 302


def test_the_admin_deletes_with_the_copies_and_keeps_no_name_in_its_log(client, host):
    Editing(host, name=MARK, text=QUIZ).save()
    test = ContentList.objects.get(name=MARK)
    host.post("/games/team-trivia/sheet.html", {"trivia_list": test.pk})
    client.post(f"{pasted(client, NAMES)}?html=word-search")
    led, pages = Led("Ada", title=MARK), "/admin/catalogue"
    asked = host.get(f"{pages}/contentlist/{test.pk}/delete/")
    assert StoredRecipe.objects.get(game=Game.objects.get(slug="team-trivia")).key in asked.text
    for page in (
        f"{pages}/contentlist/{test.pk}",
        f"/admin/material/visitorlist/{VisitorList.objects.get().pk}",
        f"/admin/rooms/room/{led.code}",
    ):
        assert host.post(f"{page}/delete/", {"post": "yes"}).status_code == 302
    assert_gone()
