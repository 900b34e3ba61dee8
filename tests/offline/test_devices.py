"""The download, run as a device runs it, and the games that it sends back."""

import json
import random
import re
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.auth.models import User
from django.test import Client

from games.catalogue.models import ContentList, Game
from games.offline import carrying, copy, records
from games.play.models import Match
from games.play.state import store
from games.titles.registry import TITLES
from games.visitors.models import Browser
from tests.contract.test_links import SHIPPED
from tests.offline.devices import Device, downloaded, unpack
from tests.pages import Table, form_data, soup, words
from tests.play.test_solving import solving_moves
from tests.playing import move_from_the_prompt

pytestmark = pytest.mark.django_db

STORED = Path(__file__).parents[1] / "fixtures/devices/first-format.json"
"""What a device had in its store, in the first format."""


@pytest.fixture(scope="module")
def folder(tmp_path_factory, django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        return unpack(tmp_path_factory.mktemp("device"))


@pytest.fixture(scope="module")
def running(folder):
    with Device(folder) as device:
        yield device


@pytest.fixture
def device(running):
    running.store.clear()
    return running


def played(device, moves, path=None):
    path = path or device.post("/games/four-in-a-row/play/").url
    for move in moves.split():
        assert device.post(path, {"move": move}).status_code == 302
    return path


def send(client, record):
    return client.post("/offline/games/", record, content_type="application/json")


def catch_up(client, device):
    news = client.post("/offline/news/", {}, content_type="application/json").json()
    for game in news["games"]:
        device.store[game["id"]] = {"id": game["id"], "stamp": str(game), "game": game}
    return news


def test_the_download_is_small_and_holds_nothing_private(client):
    planted = {name: f"Zqx{name}planted" for name in ("list", "draft", "name", "host", "words")}
    rows = [{"question": f"{planted['list']}?", "answer": "Yes"}]
    ContentList.objects.create(name=planted["list"], kind="trivia", rows=rows, hosts_only=True)
    Game.objects.filter(slug="hex").update(status=Game.Status.DRAFT, name=planted["draft"])
    User.objects.create_user(planted["host"])
    table = Table.start(mode="hotseat", name1=planted["name"])
    assert planted["name"] in table.get().text
    client.get("/games/word-search/sheet.html", {"words": f"{planted['words']} cat dog"})
    secrets = [*planted.values(), settings.SECRET_KEY, table.path[3:-1]]
    secrets += Browser.objects.values_list("cookie", flat=True)
    everything = b"\n".join(downloaded().values()).lower()
    assert b"tetrominoes" in everything
    assert [one for one in secrets if one.lower().encode() in everything] == []
    assert copy.listing()["size"] <= 12e6


def test_a_game_joins_once_however_often_it_is_sent_and_only_goes_forward(client, device):
    path = played(device, "A B")
    early = device.record(path)
    late = device.record(played(device, "A B A B A", path))
    for record in (early, late, late, early):
        assert send(client, record).json() == {"id": path[3:-1]}
    table = Table(path, client)
    assert (table.moves, Match.objects.count()) == (list("ABABABA"), 1)
    assert "wins" in table.says()
    assert "data-digest" not in words(table.get()) + words(device.get(path))
    assert path in client.get("/mine/").text


def test_a_game_that_two_devices_played_on_is_kept_both_ways(device):
    table = Table.start().play("A B")
    catch_up(table.client, device)
    table.play("C")
    record = device.record(played(device, "D E", table.path))
    (other,) = {send(table.client, record).json()["id"] for _ in range(2)}
    assert table.moves == list("ABC")
    assert Table(f"/m/{other}/", table.client).moves == list("ABDE")
    assert Match.objects.count() == 2


def test_a_record_cannot_move_in_another_visitors_game(client):
    table = Table.start().play("A")
    record = records.record_of(table.path[3:-1])
    record["moves"].append([2, "move", "B", record["moves"][0][3]])
    assert send(client, record).json()["id"] != record["id"]
    assert table.moves == ["A"]


def test_the_referee_refuses_a_move_and_a_damaged_record_is_named(client, device):
    record = device.record(played(device, "A B"))
    wrong = json.loads(json.dumps(record).replace('"B"', '"Z"'))
    assert "The referee refused move 2" in send(client, wrong).json()["refused"]
    junk = (None, -1, 2**70, "", "\0", "\ud800", "x" * 300, [], [[]], {"a": {}}, True, 1.5)
    places = [(record, key) for key in record]
    places += [(part, key) for part in (record["match"], record["players"][0]) for key in part]
    places += [(record["moves"][0], at) for at in range(4)]
    rng = random.Random(1)
    for part, key in places:
        was = part[key]
        for part[key] in rng.sample(junk, 2):
            response = send(client, record)
            assert response.status_code in (200, 422), (key, part[key])
            if response.status_code == 200:
                assert client.get(f"/m/{response.json()['id']}/").status_code == 200, key
        part[key] = was
    assert client.post("/offline/games/", {"a": "form"}).status_code == 400


def test_only_a_game_whose_secrets_are_all_this_visitors_is_carried():
    table = Table.start()
    table.client.post("/games/grid-fleet-search/play/", {"mode": "invite"})
    rows = [{"question": f"What is {n} + 1?", "answer": str(n + 1)} for n in range(30)]
    test = ContentList.objects.create(name="Test", kind="trivia", rows=rows)
    quiz = {"mode": "hotseat", "trivia_list": test.pk}
    assert table.client.post("/games/team-trivia/play/", quiz).status_code == 302
    visitor = Browser.objects.get().visitor_id
    assert carrying.portable(visitor).count() == 2
    ContentList.objects.filter(pk=test.pk).update(hosts_only=True)
    assert list(carrying.stamps_of(visitor)) == [table.path[3:-1]]
    assert (
        Client().post("/offline/news/", {}, content_type="application/json").json()["games"] == []
    )


@pytest.mark.slow
def test_the_days_puzzle_is_solved_offline_and_counts_for_the_streak_once(client, device):
    def start_the_sudoku():
        page = device.get("/daily/")
        button = soup(page).select_one("#offer-sudoku button")
        fields = form_data(page, "#offer-sudoku form") | {button["name"]: button["value"]}
        return device.post("/daily/", fields)

    assert "not on this device" in start_the_sudoku().text
    day = catch_up(client, device)["days"][0]
    device.store[day] = {
        "id": day,
        "stamp": day,
        "day": client.get(f"/offline/days/{day}.json").json(),
    }
    path = start_the_sudoku().url
    send(client, device.record(path))
    for move in solving_moves(Table(path, client)):
        device.post(path, {"move": move})
    assert "1 day running" in words(device.get("/daily/"), "#streak")
    for _ in range(2):
        send(client, device.record(path))
    assert "1 day running" in words(client.get("/daily/"), "#streak")
    assert Match.objects.count() == 1


def test_what_the_first_format_stored_opens_on_a_device_and_joins(client, device):
    device.store.update(json.loads(STORED.read_text()))
    assert len(device.store) == 3
    for pk, kept in list(device.store.items()):
        assert send(client, kept["game"]).json() == {"id": pk}
        ours, theirs = (one.get(f"/m/{pk}/record.txt").text for one in (client, device))
        moves = [re.sub("#.*\n", "", one).split() for one in (ours, theirs)]
        assert moves[0] == moves[1] != []


@pytest.mark.slow
@pytest.mark.parametrize("key", SHIPPED)
def test_every_game_is_read_about_and_played_on_a_device_and_joins(client, device, key):
    assert device.get(f"/games/{key}/").status_code == 200
    if not TITLES[key].play:
        return
    setup = f"/games/{key}/play/"
    fields = form_data(device.get(setup), "main form")
    fields = {name: one[0] if isinstance(one, list) else one for name, one in fields.items()}
    started = device.post(
        setup, fields | ({"mode": "computer"} if TITLES[key].play.has_computer else {})
    )
    assert started.status_code == 302, words(started, ".problem")
    path, rng = started.url, random.Random(0)
    for _ in range(4):
        assert device.get(path).status_code == 200
        assert send(client, device.record(path)).json() == {"id": path[3:-1]}
        referee = store.read(path[3:-1]).referee
        seat = next(iter(referee.to_act), None)
        if seat is not None and (after := move_from_the_prompt(referee, seat, rng)):
            move = {"move": after.steps[-1].text, "seat": seat}
            assert device.post(path, move).status_code < 500
    assert device.post(path, {"do": "hint"}).status_code < 500
    for address in (path, f"{path}review/", f"/games/{key}/learn/", "/mine/"):
        assert device.get(address).status_code < 500, address
    assert client.get(path).status_code == 200
