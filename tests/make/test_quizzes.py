"""Building a quiz from rounds, and its pictures."""

import io
import re
from itertools import count

import pikepdf
import pytest
from django.test import Client
from PIL import Image

from games.catalogue import shipped
from games.catalogue.models import ContentList, SiteSettings
from games.lists.question_kinds import wording
from games.make.quiz import building, stock
from games.material import uploads
from games.material.models import Upload, VisitorList
from games.mine import copies
from games.sheets.models import StoredContent
from games.titles.families.quiz import pictures
from tests import pdfs
from tests.make.quizzes import Built, photo
from tests.pages import form_data, soup, words

pytestmark = pytest.mark.django_db

OWN = "Which river runs through York? Ouse\nHow many keys has a piano? 88"


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr(building, "token", map(str, count()).__next__)


def asked(quiz):
    return [wording(row) for row in quiz.stored.rows]


@pytest.mark.parametrize("audience", stock.AUDIENCES)
def test_one_press_gives_five_rounds_with_pictures_and_the_next_gives_other_questions(audience):
    first = Built(audience=audience)
    assert [len(one.rows) for one in first.rounds] == [6] * 5
    assert all(row.get("picture") and row["described"] for row in first.rounds[2].rows)
    assert len(set(asked(first))) == 30
    assert set(asked(first)).isdisjoint(asked(Built(first.client, audience=audience)))


def test_every_topic_makes_a_round_for_every_audience():
    drawing = stock.Stock([], stock.Chance("seed"))
    for topic in stock.NAMES:
        for audience in stock.AUDIENCES:
            assert len(drawing.drawn(stock.source_of(topic, audience, "mixed"), 8, ())) == 8, topic


def test_a_question_is_swapped_once_by_a_double_tap_and_rounds_are_moved_and_set():
    quiz = Built()
    before, form = asked(quiz), quiz.form | {"do": "swap 1 2"}
    quiz.client.post(f"{quiz.path}rounds/", form)
    after = asked(quiz)
    quiz.client.post(f"{quiz.path}rounds/", form)
    assert asked(quiz) == after
    assert [at for at in range(30) if before[at] != after[at]] == [8]
    names = [one.category for one in quiz.rounds]
    quiz.do("down 0")
    quiz.do("settings 0", name="Telly", seconds="45", answers="end")
    assert [one.category for one in quiz.rounds] == ["Telly", names[0], *names[2:]]
    first = quiz.rounds[0]
    assert (first.seconds, first.has_joker, first.is_held) == (45, False, True)


def test_a_pasted_round_joins_a_built_quiz_whose_other_rounds_stay_whole():
    quiz = Built(title="Friday")
    before, address = quiz.stored.rows, f"{quiz.path}edit/"
    form = form_data(quiz.client.get(address), "#paste") | {"text": OWN, "save": ""}
    assert quiz.client.post(address, form).status_code == 302
    assert quiz.stored.rows[:30] == before
    assert (quiz.rounds[5].category, len(quiz.rounds[5].rows)) == ("Mixed bag", 2)
    leader, _, _ = quiz.play("Ada", "Bo")
    assert leader.says(".heading-row").startswith("Friday 6 rounds")


def test_a_photo_is_turned_upright_shrunk_and_stripped():
    quiz = Built(text=OWN)
    assert quiz.upload(1, 0, answer="Granny").status_code == 302
    sent = Client().get(Upload.objects.get().get_absolute_url()).content
    kept = Image.open(io.BytesIO(sent))
    assert (kept.size, dict(kept.getexif())) == ((853, 1280), {})
    assert b"Acacia" not in sent
    assert max(kept.getpixel((400, 50))) < 20


@pytest.mark.parametrize(
    ("data", "fields", "cause"),
    [
        (b"<svg onload='x'/>", {"answer": "A"}, "not a whole PNG"),
        (photo()[:2000], {"answer": "A"}, "not a whole PNG"),
        (b"0" * (uploads.LARGEST_FILE + 100_000), {"answer": "A"}, "up to 15 MB"),
        (None, {"answer": ""}, "Type the answer"),
        (None, {"answer": "Granny", "described": "It is granny."}, "has the answer in it"),
    ],
    ids=["svg", "cut", "large", "unanswered", "given-away"],
)
def test_a_picture_that_cannot_be_used_is_refused_by_its_cause(data, fields, cause):
    assert cause in words(Built(text=OWN).upload(1, 0, data, **fields))
    assert not Upload.objects.exists()


def test_a_guest_is_told_nothing_of_a_picture_before_its_question_nor_its_answer_after():
    quiz = Built(text=OWN)
    quiz.upload(0, 1, answer="Granny", question="Who is this?", described="A lady in a hat")
    address = Upload.objects.get().get_absolute_url()
    leader, ada, _ = quiz.play("Ada", "Bo")
    for cue in ("NEXT", "NEXT", "REVEAL", "NEXT"):
        assert not re.search(f"{address}|Granny|lady", ada.get().text + ada.get("record.txt").text)
        leader.post(move=cue, seat=1)
    picture = soup(ada.get()).select_one("#panel img")
    assert (picture["src"], picture["alt"]) == (address, "A lady in a hat")
    assert "granny" not in ada.get().text.casefold()


def test_paper_has_blank_answer_sheets_a_handout_a_script_and_a_score_table():
    quiz = Built(text=OWN, name="Friday")
    quiz.upload(1, 0, answer="Granny")
    quiz.do("add", topic="flag", count="3")
    pdf = quiz.client.post(f"{quiz.path}?pdf").content
    pages = pdfs.texts(pdf)
    teams = " ".join(
        " ".join(page.split()) for page in pages if not re.search("Host:|Answers:", page)
    )
    leaders = " ".join(page for page in pages if re.search("Host:|Answers:", page))
    assert "Friday" in teams
    assert not re.search("York|Ouse|Granny", teams)
    assert all(row["described"] in teams for row in quiz.rounds[2].rows)
    assert all(one in leaders for one in ("York", "Ouse", "Granny", "Scores for each round"))
    opened = pikepdf.open(io.BytesIO(pdf))
    images = [
        one
        for one in opened.objects
        if isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Image"
    ]
    assert [one.ColorSpace for one in images] == ["/DeviceGray"]


def test_a_picture_goes_with_its_question_its_quiz_or_the_hosts_word(host):
    quiz = Built(text=OWN)
    for place in range(3):
        quiz.upload(1, place, answer=f"Cousin {place}")
    quiz.do("drop 1 0")
    assert Upload.objects.count() == 2
    quiz.client.post(f"{quiz.path}?pdf")
    one = Upload.objects.first()
    assert one.get_absolute_url() in host.get("/admin/material/upload/").text
    host.post(f"/admin/material/upload/{one.pk}/delete/", {"post": "yes"})
    assert one.pk not in repr([quiz.stored.rows, *StoredContent.objects.values_list("data")])
    assert Client().get(one.get_absolute_url()).status_code == 404
    copies.delete_list(VisitorList.objects.get())
    assert not Upload.objects.exists()


def test_the_host_can_turn_pictures_off():
    quiz = Built(text=OWN)
    quiz.upload(1, 0, answer="Granny")
    settings = SiteSettings.load()
    settings.visitors_pictures = False
    settings.save()
    assert quiz.client.get(f"{quiz.path}picture/0/0/").status_code == 404
    assert Client().get(Upload.objects.get().get_absolute_url()).status_code == 404
    assert "picture/" not in quiz.client.get(quiz.path).text


def test_stock_that_a_host_has_edited_is_what_is_drawn_and_outlasts_an_upgrade():
    theirs = [{"question": "Who runs this library?", "answer": "Pat", "category": "Local"}]
    ContentList.objects.filter(shipped_as="The 1960s").update(rows=theirs, shipped=[])
    shipped.load()
    assert Built(topic="The 1960s").rounds[0].rows[0]["answer"] == "Pat"


def test_a_decades_page_leads_to_its_questions(client):
    page = client.get("/themes/the-1970s/")
    assert int(re.search("[0-9]+", words(page, "#decade-questions"))[0]) >= 60
    quiz = Built(client, **form_data(page, "#decade-quiz"), audience="older")
    assert quiz.rounds[0].category == "The 1970s"
    assert not any(one.seconds for one in quiz.rounds)


def printed(quiz, **fields):
    pages = pdfs.texts(quiz.client.post(f"{quiz.path}?pdf", fields).content)
    return [" ".join(page.split()) for page in pages]


def test_the_script_says_that_a_pictures_words_are_not_to_be_read_out():
    quiz = Built(text=OWN)
    quiz.upload(1, 0, answer="Granny", described="A lady in a hat")
    warned = "Do not read this to the room. Tell only a guest who cannot see: A lady in a hat."
    assert warned in " ".join(printed(quiz))


def test_flags_come_only_when_asked_for_and_with_a_word_about_paper():
    lists = stock.Stock([], stock.Chance("seed"))
    for seed, audience in enumerate([*stock.AUDIENCES] * 3):
        lists.chance = stock.Chance(str(seed))
        assert "Flags" not in [one.category for one in lists.quiz(audience, "mixed", 1)]
    quiz = Built(text=OWN)
    quiz.do("add", topic="flag", count="1")
    assert "On paper each is described in words" in words(quiz.client.get(quiz.path), "#at-1")


def test_pasting_a_round_opens_at_the_box():
    quiz = Built(text=OWN)
    path, _, box = (
        soup(quiz.client.get(quiz.path)).select_one("#paste-round")["href"].partition("#")
    )
    assert soup(quiz.client.get(path)).find("textarea", id=box)["name"] == "text"


@pytest.mark.slow
def test_large_print_has_bigger_pictures_and_one_whole_score_table():
    quiz = Built()
    for topic in ("shadow", "Film"):
        quiz.do("add", topic=topic, count="2")
    (scores,) = (page for page in printed(quiz, large="1") if "Team 1 2" in page)
    assert "Scores for each round Team 1 2 3 4 5 6 7 Total" in scores
    small, large = (pictures.on_paper("shadow cat", "", {}, large) for large in (False, True))
    assert large.square_mm > 1.5 * small.square_mm


def test_a_near_answer_and_a_paper_teams_box_are_outside_the_drawer():
    leader, ada, _ = Built(text="What goes to space? Rocket").play("Ada", "Bo")
    for move in ("PAPER 3", "NEXT"):
        leader.post(move=move, seat=1)
    ada.post(move="moon rocket")
    leader.post(move="REVEAL", seat=1)
    assert leader.says("#pressing") == "Ada Right: “MOON ROCKET” Wrong"
    assert leader.says("#hosting .primary") == "Count as wrong, and go on"
    assert not soup(leader.get()).select("#drawer #host-form-mark_2_1")
    leader.post(**leader.form("#host-form"), press="mark_2_0")
    assert not soup(leader.get()).select("#pressing")
    leader.post(move="NEXT", seat=1)
    (box,) = soup(leader.get()).select("[name='box:ROUND 3']")
    assert box.find_parent(id="pressing")
    assert not box.find_parent("details")
