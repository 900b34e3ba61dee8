"""From a quiz's page to its guests: a room, an invitation, or slides."""

import pytest
from django.test import Client

from games.titles.families.quiz.picture_rounds import questions
from games.titles.families.quiz.pictures import CLOSE_UP, SHADOW
from games.titles.team_trivia.marking import Verdict, verdict_on
from tests.make.quizzes import Built
from tests.pages import Table, form_data, soup, words
from tests.rooms.leading import Led
from tests.rooms.teaching import Taught

pytestmark = pytest.mark.django_db

OWN = "Which river runs through York? Ouse\nWhich bird has a red breast? Robin"


def test_a_room_that_is_opened_for_a_quiz_offers_that_one_and_not_a_newer():
    quiz = Built(text=OWN)
    Built(quiz.client)
    opened = quiz.client.post("/rooms/", form_data(quiz.client.get(quiz.path), "#for-a-room")).url
    for name in ("Ada", "Bo"):
        Client().post(opened, {"name": name})
    offered = soup(quiz.client.get(opened)).select_one("#our-quiz")["href"]
    started = quiz.client.post(f"{opened}next/", form_data(quiz.client.get(offered), "#next"))
    assert "York" in Table(started.url, quiz.client).play("NEXT").says("#panel")


def test_a_built_quiz_is_started_under_its_own_title_with_no_board_to_choose():
    quiz = Built(title="Gran’s do")
    board = quiz.client.post("/rooms/", follow=True)
    page = quiz.client.get(soup(board).select_one("#our-quiz")["href"])
    boards = soup(page).select("[name=board]")
    assert words(page, "h1") == "Gran’s do"
    assert boards
    assert all(one.find_parent(hidden=True) for one in boards)


def test_a_code_leads_to_the_stage_only_while_it_would_let_anyone_join(client):
    led = Led("Ada")
    assert client.post(led.path, {"watch": ""}).url == f"/rooms/stage/{led.room.stage_token}/"
    led.do("set locked 1")
    for one in (led, Taught(), Led(**{"for": "class"})):
        page = client.post(one.path, {"watch": ""})
        assert page.status_code == 400
        assert one.room.stage_token not in page.text


def test_a_guest_who_comes_late_types_the_code_and_scores_until_the_quiz_is_over():
    leader, ada, _ = Built(text=OWN).play("Ada", "Bo")
    leader.play("NEXT")
    ada.post(move="SAY Ouse")
    leader.play("REVEAL")
    late = Table(leader.path)
    link = late.client.get("/join/", {"code": leader.says("#late strong").split()[-1]}).url
    for closed in (link.partition("?")[0], link + "a"):
        assert late.client.post(closed, {"name": "Cy"}).status_code == 409
    assert late.client.post(link, {"name": "Cy"}).url == leader.path
    leader.play("NEXT")
    late.post(move="SAY Robin")
    leader.play("REVEAL END")
    assert leader.says("#headline") == "A win for Ada and Cy"
    assert Client().post(link, {"name": "Di"}).status_code == 409


def test_slides_show_each_question_and_then_its_answer_to_the_keeper_alone(client):
    quiz = Built(text=OWN)
    address, shown = soup(quiz.client.get(quiz.path)).select_one("#call-out")["href"], []
    assert client.get(address).status_code == 404
    while onward := soup(page := quiz.client.get(address)).select_one("#onward"):
        address = onward["href"]
        shown.append(words(page, "#panel"))
    assert shown == [
        "Which river runs through York?",
        "Which river runs through York? Ouse",
        "Which bird has a red breast?",
        "Which bird has a red breast? Robin",
    ]


def test_a_round_that_is_pasted_under_a_heading_has_that_name():
    quiz = Built()
    address = f"{quiz.path}edit/"
    form = form_data(quiz.client.get(address), "main form")
    saved = quiz.client.post(address, form | {"text": f"About the family\n\n{OWN}", "save": ""})
    assert saved.status_code == 302, words(saved)
    assert (quiz.rounds[-1].category, len(quiz.rounds[-1].rows)) == ("About the family", 2)


def test_a_pictures_bare_name_is_right():
    rows = [*questions(SHADOW), *questions(CLOSE_UP)]
    some = [row for row in rows if "some" in row["answer"].lower().partition(" ")[0]]
    assert some
    for row in some:
        name = row["answer"].partition(" / ")[0].partition(" ")[2]
        assert verdict_on(row["question"], row["answer"], name.upper()) is Verdict.RIGHT
