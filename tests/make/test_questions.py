import html

import pytest
from django.test import Client

from games.catalogue.models import ContentList
from games.lists.question_kinds import wording
from games.lists.supplied import supplied
from games.play.models import Match
from games.titles.team_trivia.answers import accepted
from games.titles.team_trivia.marking import Verdict, verdict_on

pytestmark = pytest.mark.django_db

ROWS = [row for rows in supplied("trivia").values() for row in rows]


def asked_on_paper(client, **fields):
    page = html.unescape(client.post("/games/team-trivia/sheet.html", fields).text)
    return {row["question"] for row in ROWS if row["question"] in page}


def test_every_question_is_different_and_each_accepts_its_own_answers():
    assert len(set(map(wording, ROWS))) == len(ROWS) >= 500
    for row in ROWS:
        for answer in accepted(row["answer"])[1:]:
            assert verdict_on(row["question"], row["answer"], answer.upper()) is Verdict.RIGHT, row


@pytest.mark.parametrize(
    ("age", "name"), [(6, "Trivia for children"), (11, "Family trivia"), (70, "Trivia for adults")]
)
def test_an_age_chooses_the_questions(client, age, name):
    suited = {row["question"] for row in ContentList.objects.get(name=name).rows}
    asked = asked_on_paper(client, age=age)
    assert len(asked) == 15
    assert asked <= suited


def test_a_browser_is_not_asked_again_what_it_has_printed_or_led(client):
    client.get("/games/team-trivia/print/")
    quizzes = [asked_on_paper(client, seed=digit * 7) for digit in "346"]
    assert asked_on_paper(client, seed="4" * 7) == quizzes[1]
    for _ in range(3):
        path = client.post("/games/team-trivia/play/").url
        for move in ("NEXT", "REVEAL") * 3:
            client.post(path, {"move": move, "seat": 1})
        questions = Match.objects.get(pk=path.split("/")[2]).opening(3).state.questions
        assert not {one.card.text for one in questions} & set().union(*quizzes)
        quizzes.append({one.card.text for one in questions[:2]})
    assert len(set().union(*quizzes)) == 3 * 15 + 3 * 2
    assert asked_on_paper(Client(), seed="3" * 7) == quizzes[0]
