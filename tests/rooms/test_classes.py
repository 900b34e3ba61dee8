"""A class's list, and how its children get in."""

import re
from datetime import timedelta

import pytest
import zxingcpp
from django.test import Client
from django.utils import timezone

from games.play.models import Match
from games.rooms.models import Member, Phone, Piece, Room, Work
from games.sheets.models import StoredContent, StoredRecipe
from tests import pdfs
from tests.pages import form_data, soup, words
from tests.rooms.teaching import Taught

pytestmark = pytest.mark.django_db


def register(room):
    return list(Member.objects.filter(room=room.code).values_list("name", "level", "group"))


def test_a_pasted_list_makes_a_class_that_no_stranger_can_join_or_read():
    room = Taught("Ada, easy, Red\nBo, hard, Red\nada, easy, Blue")
    assert register(room) == [
        ("Ada", "easy", "Red"),
        ("Bo", "hard", "Red"),
        ("Ada 2", "easy", "Blue"),
    ]
    stranger = Client()
    assert "Ada" not in stranger.get(room.path).text + room.stage().text
    for form in ({"name": "Zed"}, {"name": "Ada"}, {"tap": "Ada"}):
        assert stranger.post(room.path, form).status_code == 400
    assert not Phone.objects.exists()


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("A" * 25, "too long"),
        ("\n".join(f"Kid{'x' * (n % 20)}y{chr(97 + n // 20)}" for n in range(41)), "up to 40"),
    ],
)
def test_a_list_that_cannot_be_used_says_why_and_is_kept_in_its_box(client, names, cause):
    response = client.post("/rooms/", {"for": "class", "names": names})
    assert cause in words(response, ".problem")
    assert soup(response).select_one("#names").text == names
    assert not Room.objects.exists()


def test_next_terms_list_keeps_those_who_stay_and_asks_before_deleting_anyone():
    room = Taught("Ada, easy\nBo, hard\nCy, easy")
    work, token = room.set_spellings(), room.member("Ada").token
    room.work_through("Ada", work, {0: "freind"})
    room.work_through("Cy", work, {0: "frend"})
    address = f"{room.path}class/"
    asking = room.leader.post(address, {"names": "ADA\nBo\nDi"})
    assert "1 is not on the new list" in words(asking, "#confirm")
    assert len(register(room)) == 3
    leaver = {"leaves": room.number("Cy")}
    for _ in range(2):
        assert room.leader.post(address, form_data(asking, "#confirm") | leaver).status_code == 302
    assert register(room) == [("ADA", "easy", ""), ("Bo", "hard", ""), ("Di", "", "")]
    assert room.member("ADA").token == token
    assert room.results(work) == {
        "ADA": "Finished: 3 of 4 Missed: friend (freind)",
        "Bo": "Not begun",
        "Di": "Not begun",
    }
    assert Match.objects.count() == 1


def test_a_name_is_tapped_only_if_allowed_and_not_while_it_is_in_use():
    room, first, second = Taught(), Client(), Client()
    room.leader.post(f"{room.path}class/", {"taps": "1"})
    assert words(first.get(room.path), "#names-to-tap") == "Ada Bo Cy"
    assert first.post(room.path, {"tap": "Ada"}).status_code == 302
    assert "ask the leader" in words(second.post(room.path, {"tap": "Ada"}))
    Phone.objects.update(seen=timezone.now() - timedelta(hours=5))
    assert second.post(room.path, {"tap": "Ada"}).status_code == 302
    assert words(first.get(room.path), "h1") == "Tap your name"


def test_a_card_lets_its_child_in_until_it_is_cancelled():
    room = Taught("Ada\n=Bo <3")
    pdf = room.leader.get(f"{room.path}class/cards.pdf").content
    assert "=Bo <3" in pdfs.texts(pdf)[0]
    scanned = {one.text for one in zxingcpp.read_barcodes(pdfs.pixels(pdf, dpi=150))}
    links = {re.sub("^http://[^/]+", "", one) for one in scanned}
    assert links == {f"/rooms/link/{one.token}/" for one in Member.objects.all()}
    link, tablet = f"/rooms/link/{room.member('Ada').token}/", room.scan("Ada")
    assert "Ada" in words(tablet.get(room.path))
    room.do(f"card {room.number('Ada')}")
    assert Client().post(link).status_code == 404
    assert "Ada" not in tablet.get(room.path).text


def test_whoever_has_a_tablet_next_sees_nothing_of_the_child_before():
    room = Taught()
    work = room.set_spellings()
    table = room.work_through("Ada", work, {0: "freind"})
    assert "3 of 4" in words(table.client.get(f"{room.path}work/"))
    tablet = room.scan("Bo", table.client)
    for route in ("", "changes", "record.txt", "moves/1/"):
        assert table.get(route).status_code == Client().get(table.path + route).status_code == 404
    for address in (room.path, f"{room.path}work/", f"{room.path}changes", "/mine/", "/"):
        assert not re.search(f"Ada|freind|3 of 4|{table.path}", tablet.get(address).text)
    assert (
        tablet.post(f"{room.path}work/", {"open": f"{work.pk} {room.number('Ada')}"}).status_code
        == 409
    )
    assert "Ada" not in room.stage().text


def test_only_the_leader_has_the_list_and_the_results():
    room = Taught()
    work, child = room.set_spellings(), room.scan("Ada")
    routes = ["class/", "class/cards.pdf", "work/set/", "results.xlsx"]
    routes += [f"work/{work.pk}/{end}" for end in ("", "sheets.pdf", "results.pdf")]
    for route in (*routes, f"work/{work.pk}/mark/{room.number('Ada')}/"):
        assert child.get(room.path + route).status_code == 404, route
    other = Taught()
    assert other.leader.get(f"{other.path}work/{work.pk}/").status_code == 404


def test_a_child_who_forgets_a_tablet_leaves_the_teachers_list_and_results_whole():
    room = Taught()
    work = room.set_spellings()
    tablet = room.work_through("Ada", work, {0: "freind"}).client
    assert tablet.post(
        "/mine/forget/", form_data(tablet.get("/mine/forget/"), "main form")
    ).status_code in (200, 302)
    assert not Phone.objects.exists()
    assert room.results(work)["Ada"] == "Finished: 3 of 4 Missed: friend (freind)"


def test_a_class_set_has_each_name_at_its_level_and_no_code_leads_to_one():
    room = Taught("Ada, easy\nBo, medium\nCy, easy")
    printer = room.leader.get("/games/sudoku/print/?board=6x6&boards=1")
    address = soup(printer).select_one("#class-set-1")["formaction"]
    pdf = room.leader.post(address, form_data(printer, "#printer")).content
    pages = pdfs.texts(pdf)
    for page, name, level in zip(
        pages, ("Ada", "Cy", "Bo"), ("Easy", "Easy", "Medium"), strict=False
    ):
        assert name in page
        assert level in page
    assert all(f"For {name}" in "".join(pages[3:]) for name in ("Ada", "Bo", "Cy"))
    stored = [*StoredRecipe.objects.values_list("data"), *StoredContent.objects.values_list("data")]
    assert "Ada" not in repr(stored)
    assert "Ada" not in pdfs.texts(Client().get(f"/s/{pdfs.codes_in(pdf)[0]}.pdf").content)[0]


def test_deleting_a_class_deletes_every_name_and_result():
    room = Taught()
    room.work_through("Ada", room.set_spellings(), {0: "freind"})
    room.do("afresh")
    assert Match.objects.count() == Piece.objects.count() == 1
    room.do("delete")
    assert not any(model.objects.exists() for model in (Member, Work, Piece, Match))


@pytest.mark.parametrize(
    ("before", "after"),
    [("Oliver O'Brien", "Oliver O’Brien"), ("Zoë Brontë", "Zoe Bronte"), ("Mary-Jo", "Mary Jo")],
)
def test_a_name_that_is_typed_another_way_is_the_same_child(before, after):
    room = Taught(f"{before}, easy\nBo, hard")
    number = room.member(before).pk
    response = room.leader.post(f"{room.path}class/", {"names": f"{after}\t\nBo\tmedium"})
    assert response.status_code == 302
    assert room.member(after).pk == number
    assert register(room) == [(after, "easy", ""), ("Bo", "medium", "")]


def test_two_whose_names_differ_by_an_accent_keep_their_own_places():
    room = Taught("Zoe, easy\nZoë, hard")
    room.leader.post(f"{room.path}class/", {"names": "Zoë\nZoe"})
    assert register(room) == [("Zoe", "easy", ""), ("Zoë", "hard", "")]


def test_the_teacher_says_who_is_only_called_something_else():
    room, names = Taught("Ben, hard\nCy, easy"), {"names": "Benjamin\nDi"}
    ben, cy = room.member("Ben").pk, room.member("Cy").pk
    address = f"{room.path}class/"
    form = form_data(room.leader.post(address, names), "#confirm")
    form |= {"leaves": [ben, cy], f"now-{ben}": "Benjamin"}
    assert room.leader.post(address, form | {f"now-{cy}": "Benjamin"}).status_code == 400
    assert room.leader.post(address, form).status_code == 302
    assert register(room) == [("Benjamin", "hard", ""), ("Di", "", "")]
    assert room.member("Benjamin").pk == ben


def test_a_long_name_is_shortened_and_an_odd_level_is_asked_about():
    room = Taught("Name\tLevel\nMuhammad Abdullah Rahman-Chowdhury\tGD\nBo\tWorking towards")
    assert register(room) == [("Muhammad A. R.", "hard", ""), ("Bo", "easy", "")]
    odd = {"names": "Name\tLevel\nAl\teasy\nBo\thard\nCy\thrad"}
    assert "“hrad” is not a level" in words(room.leader.post(f"{room.path}class/", odd))


def test_the_page_with_the_code_shows_no_level_and_a_tapped_name_no_score():
    room = Taught("Ada, easy, Red\nBo, hard, Red")
    assert not re.search(
        "easy|hard|Red|Points", words(room.leader.get(room.path), "#people summary")
    )
    room.work_through("Ada", room.set_spellings(), {0: "freind"})
    room.leader.post(f"{room.path}class/", {"taps": "1"})
    page = room.phones["Ada"].get(f"{room.path}work/")
    assert "Done" in words(page)
    assert "3 of 4" not in words(page)
    assert soup(page).select_one(".to-do button").has_attr("disabled")
