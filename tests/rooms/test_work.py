"""Work that is set, its results, and practising what was missed."""

import io
import re
from datetime import timedelta

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.material.models import VisitorList
from games.mine import copies
from games.play.models import Match
from games.play.state import store
from games.rooms.models import Piece, Work
from games.sheets.models import StoredRecipe
from games.titles.families.sums.sums import TABLES
from tests import pdfs
from tests.pages import form_data, soup, words
from tests.rooms.teaching import Taught

pytestmark = pytest.mark.django_db


def mark(room, work, name, *wrong, **fields):
    address = f"{work.get_absolute_url()}mark/{room.number(name)}/"
    assert room.leader.post(address, {"wrong": wrong, **fields}).status_code == 302


def items_of(table):
    return store.load(table.path.split("/")[2]).referee.state.items


@pytest.fixture
def marked():
    room = Taught("Ada\nBo\nCy\nDi")
    work = room.set_spellings()
    room.open("Ada", work).play("HINT COVER")
    room.work_through("Ada", work, {0: "freind", 1: "monday"})
    room.work_through("Bo", work)
    mark(room, work, "Cy", 0, 3)
    return room, work


def test_results_say_who_missed_what_and_what_they_typed(marked):
    room, work = marked
    assert room.results(work) == {
        "Ada": "Finished: 2 of 4, 1 hint Missed: friend (freind); Monday (monday)",
        "Bo": "Finished: 4 of 4",
        "Cy": "Marked by you: 2 of 4 Missed: friend; island",
        "Di": "Not begun",
    }
    page = room.leader.get(work.get_absolute_url())
    assert words(page, "#hardest li").startswith("friend missed by 2 of 3, who wrote freind")
    assert "3 of 4 finished" in words(room.leader.get(room.path), "#set-work-list")
    (printed,) = pdfs.texts(room.leader.get(f"{work.get_absolute_url()}results.pdf").content)
    assert "friend (freind); Monday (monday)" in printed


def test_marking_can_be_corrected_and_taken_away(marked):
    room, work = marked
    mark(room, work, "Ada", 0)
    assert room.results(work)["Ada"] == "Marked by you: 3 of 4, 1 hint Missed: friend (freind)"
    for name in ("Ada", "Cy"):
        mark(room, work, name, do="undo")
    assert "Monday (monday)" in room.results(work)["Ada"]
    assert room.results(work)["Cy"] == "Not begun"


def test_each_childs_practice_has_exactly_their_misses_on_paper_and_on_screen(marked):
    room, work = marked
    for _ in range(2):
        pdf = room.leader.post(work.get_absolute_url(), {"do": "practise"}, follow=True).content
    ada, cy = pdfs.texts(pdf)
    for page, expected in ((ada, ["Ada", "friend", "Monday"]), (cy, ["Cy", "friend", "island"])):
        body = page[page.index(expected[0]) :]
        assert re.findall("Ada|Bo|Cy|friend|Monday|don’t|island", body) == expected
    assert not StoredRecipe.objects.exists()
    practice = Work.objects.get(practises=work)
    assert [one.answer for one in items_of(room.open("Cy", practice))] == ["friend", "island"]
    assert list(room.results(practice)) == ["Ada", "Cy"]
    assert "Practice" not in words(room.phones["Bo"].get(f"{room.path}work/"))


def test_paper_has_the_sums_that_the_screen_has_at_each_childs_level():
    room = Taught("Ada, easy\nBo, hard")
    work = room.set_work("sums", topic="times", tables="6, 7", board="10-sums")
    *pages, key = pdfs.texts(room.leader.get(f"{work.get_absolute_url()}sheets.pdf").content)
    asked = []
    for name, page in zip(("Ada", "Bo"), pages, strict=True):
        asked.append([one.asked for one in items_of(room.open(name, work))])
        assert re.findall(r"\d+ × \d+ =", page[page.index(name) :]) == [
            one[:-2] for one in asked[-1]
        ]
        assert name in key
    assert set(asked[0]).isdisjoint(asked[1])


def test_work_for_a_group_is_for_it_alone_and_closed_work_is_for_nobody():
    room = Taught("Ada, Red\nBo, Blue")
    work = room.set_spellings(audience="group Red")
    assert list(room.results(work)) == ["Ada"]

    def may_open(name):
        form = {"open": f"{work.pk} {room.number(name)}"}
        return room.scan(name).post(f"{room.path}work/", form).status_code == 302

    assert (may_open("Ada"), may_open("Bo")) == (True, False)
    room.leader.post(work.get_absolute_url(), {"do": "close"})
    assert not may_open("Ada")


def test_work_begun_at_school_goes_on_at_home_while_the_room_plays_other_games():
    room = Taught()
    work = room.set_spellings()
    room.open("Ada", work).play("freind")
    room.start("pairs", "noughts-and-crosses")
    room.do("set paused 1")
    room.scan("Ada")
    at_home = room.open("Ada", work).play("Monday")
    assert "following" not in at_home.get().text
    assert room.results(work)["Ada"] == "Begun: 1 of 2 so far Missed: friend (freind)"


def test_a_puzzle_can_be_set_and_its_hints_are_counted():
    room = Taught()
    work = room.set_work("sudoku", board="4x4")
    room.open("Ada", work).play("HINT")
    mark(room, work, "Bo")
    assert room.results(work) == {"Ada": "Begun, 1 hint", "Bo": "Marked by you", "Cy": "Not begun"}


def test_a_form_that_is_sent_twice_sets_one_lot():
    room = Taught()
    address = f"{room.path}work/set/"
    form = form_data(room.leader.get(address, {"game": "sums"}), "#set")
    first = room.leader.post(address, form).url
    after_back = form_data(room.leader.get(address, {"game": "sums"}), "#set")
    for again in (form, after_back):
        assert room.leader.post(address, again).url == f"{first}?already"
    room.leader.post(address, form | {"topic": "divide"})
    assert Work.objects.count() == 2
    Work.objects.update(created=timezone.now() - timedelta(days=1))
    assert "already" not in room.leader.post(address, form).url


def test_tables_are_read_as_a_teacher_types_them():
    assert [TABLES.read(typed) for typed in ("6 and 7", "6 & 7", "6, 7,")] == ["6-7"] * 3


def test_the_workbook_is_by_child_and_by_word_and_runs_no_formula():
    room = Taught("Ada\n=1+1")
    room.work_through("=1+1", room.set_spellings(), {0: "=HYPERLINK(1)"})
    book = openpyxl.load_workbook(io.BytesIO(room.leader.get(f"{room.path}results.xlsx").content))
    by_child, by_word = ([list(row) for row in tab.iter_rows(values_only=True)] for tab in book)
    assert by_child[1][0] == "=1+1"
    assert by_child[1][5:] == ["Finished", 3, 4, 0, "friend (=HYPERLINK(1))"]
    assert by_word[1][2:] == ["friend", "friend", 1, 1, "=HYPERLINK(1)", "=1+1"]
    assert all(cell.data_type != "f" for tab in book for row in tab.iter_rows() for cell in row)


def test_a_quiz_has_results_by_question_and_shows_no_child_anothers_name_or_score():
    room = Taught()
    for name in ("Ada", "Bo"):
        room.scan(name)
    leader = room.start("together", "team-trivia", board="sums", topic="times", tables="7")
    leader.post(move="NEXT", seat=1)
    question = store.load(leader.path.split("/")[2]).referee.state.question
    ada, bo = room.table("Ada"), room.table("Bo")
    ada.post(move=f"SAY {question.answer}")
    bo.post(move="SAY 999")
    for cue in ("REVEAL", "END"):
        leader.post(move=cue, seat=1)
        assert not re.search(r"\bBo\b|\b999\b", words(ada.get(), "body") + words(room.stage()))
        assert "Ada" not in bo.get().text + room.stage().text
        assert ada.get("record.txt").status_code == 404
    room.leader.get(room.path)
    asked = question.card.text.removesuffix(" = ?")
    assert room.results(Work.objects.get()) == {
        "Ada": "Finished: 1 of 1",
        "Bo": f"Finished: 0 of 1 Missed: {asked} (999)",
        "Cy": "Not begun",
    }


def test_a_list_is_set_from_its_page_and_deleting_it_deletes_the_results():
    room = Taught()
    page = room.leader.post("/make/", {"text": "otter\nbadger\nheron", "save": "1"}, follow=True)
    choose = room.leader.get(soup(page).select_one("#set-for-1")["href"])
    address = f"{room.path}work/set/{soup(choose).select_one('#set-spelling-practice')['href']}"
    form = form_data(room.leader.get(address), "#set")
    room.leader.post(address, form | {"board": "heard"})
    table = room.work_through("Ada", Work.objects.get(), {0: "oter"})
    assert [one.answer for one in items_of(table)] == ["otter", "badger", "heron"]
    copies.delete_list(VisitorList.objects.get())
    assert not any(model.objects.exists() for model in (Work, Piece, Match))


def test_a_year_of_work_adds_no_query_to_the_teachers_page_or_a_childs():
    room = Taught()
    child = room.scan("Ada")

    def queries():
        with CaptureQueriesContext(connection) as made:
            room.leader.get(room.path)
            child.get(f"{room.path}work/")
        return len(made)

    counts = [queries()]
    for _ in range(2):
        for _ in range(5):
            work = room.set_work("sums")
            mark(room, work, "Ada", 1)
        counts.append(queries())
    assert counts[1] == counts[2]
