from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.play.models import Match, Player
from games.rooms.models import Member, Phone, Room
from tests.pages import soup, words
from tests.rooms.leading import Led

pytestmark = pytest.mark.django_db


def test_a_code_is_found_however_it_is_typed(client):
    led = Led()
    for typed in (led.code, f" {led.room.spaced_code.lower()} ", f"{led.code[:3]}-{led.code[3:]}"):
        assert client.get("/join/", {"code": typed}).url == led.path


def test_forty_join_and_the_next_is_told_why_not():
    led = Led(*(f"Child {number}" for number in range(40)))
    assert "full, with 40 people" in words(led.join("One more"))
    assert Member.objects.count() == 40


def test_a_sleeping_tablets_name_comes_back_only_by_a_tap_of_the_leaders(client):
    led = Led("Ada", "Bo")
    led.do(f"more {led.number('Ada')}")
    led.start("pairs", "noughts-and-crosses")
    game, old = led.table("Ada").path, led.phones["Ada"]
    Phone.objects.update(seen=timezone.now() - timedelta(minutes=2))
    assert "away" in words(led.leader.get(led.path), "#people")
    assert "called Ada already" in words(led.join("ada", client))
    asked = client.post(led.path, {"name": "ada", "knock": ""}, follow=True)
    assert led.table("Ada").path == game
    board = led.leader.get(led.path)
    assert words(asked, "#knocked strong") in words(board, ".knock")
    led.do(soup(board).select_one(".knock .primary")["value"])
    led.phones["Ada"] = client
    assert led.table("Ada").path == game
    assert led.points["Ada"] == 1
    assert words(old.get(led.path), "#answered") == "Ada is now playing on another device."
    old.post(led.path, {"name": "Ada", "knock": ""})
    led.do(soup(led.leader.get(led.path)).select(".knock button")[1]["value"])
    assert "did not let this device in" in words(old.get(led.path), "#answered")
    assert not soup(led.leader.get(led.path)).select(".knock")
    led.win_noughts_and_crosses(*led.pairs[0])


def test_nor_is_the_name_taken_of_someone_who_has_left_or_has_no_device():
    led = Led("Ada")
    led.do("add", name="Di")
    led.do(f"out {led.number('Ada')}")
    assert [led.join(name).status_code for name in ("Ada", "Di")] == [400, 400]
    led.do(f"free {led.number('Di')}")
    assert [led.join("Di").status_code for _ in range(2)] == [302, 400]


def test_a_class_list_is_added_at_once():
    led = Led()
    led.do("add", name="Class 4B\n1. Ada Hill\n2. Bo\n3. Cy")
    led.do("add", name="Di, Ed and Flo")
    assert sorted(led.points) == ["Ada Hill", "Bo", "Cy", "Di", "Ed", "Flo"]


def test_joining_twice_makes_one_member():
    led = Led("Ada")
    led.join("Ada", led.phones["Ada"])
    assert list(led.points) == ["Ada"]


def test_private_links_work_only_when_pressed(client):
    led = Led("Ada")
    link = f"/rooms/link/{led.room.leaders_token}/"
    client.get(link)
    assert not soup(client.get(led.path)).select("#orders")
    client.post(link)
    assert soup(client.get(led.path)).select("#orders")
    other = Client()
    other.post(f"/rooms/link/{Member.objects.get().token}/")
    assert "Ada" in words(other.get(led.path), "h2")


def test_a_locked_room_takes_back_its_own_but_nobody_new():
    led = Led("Ada")
    led.phones["Ada"].post(led.path, {"do": f"leave {led.number('Ada')}"})
    led.do("set locked 1")
    assert "locked" in words(led.join("Bo"))
    assert led.join("Ada", led.phones["Ada"]).status_code == 302


def test_a_closed_rooms_code_shows_nothing(client):
    led = Led("Ada", title="Year four")
    led.do("set closed 1")
    for visitor in (client, led.phones["Ada"]):
        for path in (led.path, f"{led.path}changes", f"/join/?code={led.code}"):
            response = visitor.get(path, follow=True)
            assert response.status_code == 404
            assert "Year four" not in response.text
    assert led.stage().status_code == 404
    led.do("set closed 0")
    assert "Ada" in words(led.phones["Ada"].get(led.path))


def test_only_the_leader_gives_orders():
    led = Led("Ada", "Bo")
    ada = led.phones["Ada"]
    for order in ("delete", f"more {led.number('Ada')}", f"leave {led.number('Bo')}"):
        assert ada.post(led.path, {"do": order}).status_code == 400
    for route in ("next/", "results.csv", "results.pdf"):
        assert ada.get(led.path + route).status_code == 404
    assert led.points == {"Ada": 0, "Bo": 0}
    for response in (ada.get(led.path), led.stage()):
        assert led.room.leaders_token not in response.text


def test_renaming_reaches_the_game_and_names_stay_text():
    led = Led("Rude", "Bo")
    led.start("pairs", "noughts-and-crosses")
    led.do(f"edit {led.number('Rude')}", name="<b>Ada</b>")
    for response in (led.table("Bo").get(), led.stage(), led.leader.get(led.path)):
        assert "Rude" not in response.text
        assert "&lt;b&gt;Ada" in response.text
        assert "<b>Ada" not in response.text


def test_someone_removed_is_gone_and_their_rival_wins():
    led = Led("Ada", "Bo")
    led.start("pairs", "noughts-and-crosses")
    led.do(f"remove {led.number('Ada')}")
    assert led.points == {"Bo": 3}
    assert not Player.objects.filter(name="Ada")
    assert "Join" in words(led.phones["Ada"].get(led.path), "h1")


def test_teams_are_even_and_keep_those_who_share_a_device_together():
    led = Led(*"ABCDEFG")
    led.join("H", led.phones["A"])
    led.do("teams", teams="2")
    teams = dict(Member.objects.values_list("name", "team"))
    assert sorted(teams.values()) == [1] * 4 + [2] * 4
    assert teams["A"] == teams["H"]


def test_deleting_a_room_takes_every_name():
    led = Led("Ada", "Bo")
    led.start("pairs", "noughts-and-crosses")
    led.do("delete")
    assert not any(model.objects.exists() for model in (Room, Member, Match, Player))


def test_the_sites_host_sees_and_removes_rooms(host):
    led = Led("Ada", "Bo", title="Year four")
    led.start("pairs", "noughts-and-crosses")
    assert "Year four" in host.get("/admin/rooms/room/").text
    host.post(f"/admin/rooms/room/{led.code}/delete/", {"post": "yes"})
    assert not any(model.objects.exists() for model in (Room, Member, Match, Player))


def test_a_room_is_under_my_games_for_its_leader_and_its_members(client):
    led = Led("Ada", title="Year four")
    for visitor in (led.leader, led.phones["Ada"]):
        assert "Year four" in words(visitor.get("/mine/"))
    assert "Year four" not in words(client.get("/mine/"))


def test_a_ragged_class_list_loses_no_child_however_often_it_is_pasted():
    led = Led()
    for _ in range(2):
        led.do("add", name="Class 4\n1. Eve\n2. Sam\nGus\nHal Li\n\nsam\nSamira")
    assert set(led.points) == {"Eve", "Sam", "Gus", "Hal Li", "sam 2", "Samira"}
