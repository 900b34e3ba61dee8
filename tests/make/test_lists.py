"""A visitor's own list, from pasting it to deleting it."""

import io
import re

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client

from games.catalogue.models import ContentList, SiteSettings
from games.material.models import VisitorList
from games.play.models import Match
from tests import pdfs
from tests.contract.test_lettered import SPELLINGS
from tests.lists.tables import Editing
from tests.pages import words

pytestmark = pytest.mark.django_db

NUMBERED = "Week 4 spellings\n" + "\n".join(f"{n}. {one}" for n, one in enumerate(SPELLINGS, 1))
TOWN = [(f"What stands at number {n} in the High Street?", f"Shop {n}") for n in range(1, 21)]
QUIZ = "\n".join(map(" ".join, TOWN))


def pasted(client, text=NUMBERED, to="/make/", **fields):
    return Editing(client, to, text=text, **fields).save()


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def printed(client, path, only="", **fields):
    response = client.post(f"{path}?pdf={only}", fields)
    assert response["Content-Type"] == "application/pdf", soup(response).select(".problem")
    return pdfs.texts(response.content)


def for_players():
    return f"/w/{VisitorList.objects.get().for_players}/"


def test_a_paste_is_shown_at_once_as_seven_sheets_under_its_own_title(client):
    page = soup(client.get(pasted(client)))
    assert page.h1.text == "Week 4 spellings"
    assert {
        one["id"].removeprefix("activity-") for one in page.select(".activities li:has(.sheet)")
    } == {
        *("word-search", "crossword", "word-scramble", "bingo", "guess-the-word", "code-breaker"),
        "spelling-practice",
    }
    assert [row["word"] for row in VisitorList.objects.get().rows] == SPELLINGS


def test_sending_it_twice_keeps_it_once(client):
    assert pasted(client) == pasted(client)


@pytest.mark.parametrize(("letters", "case"), [("capitals", str.upper), ("small", str)])
@pytest.mark.parametrize("slug", ["word-search", "crossword"])
@pytest.mark.slow
def test_every_word_is_on_every_copy_in_the_chosen_letters(client, slug, letters, case):
    pages = printed(client, pasted(client), slug, players=3, letters=letters)
    assert len(set(pages[:3])) == 3
    assert all(case(word) in page for word in SPELLINGS for page in pages[:3])


def test_a_word_that_cannot_be_used_is_named_before_printing(client):
    page = soup(client.get(pasted(client, "otter, horse, tiger, fuzz, R2D2")))
    assert "FUZZ (there is nowhere to cross" in page.select_one("#activity-crossword").text
    assert "R2D2" in page.select_one("#activity-word-search .notice").text
    assert "at least 9" in page.select_one("#activity-bingo .notice").text


def test_a_quiz_is_known_by_its_questions_and_is_asked_whole_and_in_order(client):
    path = pasted(client, QUIZ)
    sheet = " ".join(printed(client, path))
    assert list(dict.fromkeys(re.findall("number ([0-9]+)", sheet))) == [
        str(n) for n in range(1, 21)
    ]
    assert client.post(f"{path}?play=team-trivia").status_code == 302
    state = Match.objects.get().opening(3).state
    assert [(one.card.text, one.answer) for one in state.questions] == TOWN


def test_numbers_to_guess_keep_their_order_too(client):
    text = "\n".join(f"How long is street {n}? {n}0 metres" for n in range(1, 26))
    client.post(f"{pasted(client, text, kind='estimates')}?play=closest-guess")
    questions = Match.objects.get().opening(3).state.questions
    assert [one.answer for one in questions] == [f"{n}0" for n in range(1, 26)]


def test_a_file_is_shown_and_only_then_kept(client):
    file = "Word;Meaning\nçay;A drink\nkedi;A pet\n".encode("cp1254")
    table = Editing(client, "/make/", file=file, save="")
    assert not VisitorList.objects.exists()
    table.save()
    assert VisitorList.objects.get().rows == [
        {"word": "çay", "clue": "A drink"},
        {"word": "kedi", "clue": "A pet"},
    ]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "Paste or type"),
        (
            "\n".join(f"word{chr(97 + n % 26)}{chr(97 + n // 26)}" for n in range(61)),
            "up to 60 words",
        ),
        ("cat\n" * 80_000, "up to 300 KB"),
    ],
    ids=["nothing", "many", "large"],
)
def test_too_little_or_too_much_is_refused_and_stays_in_the_box(client, text, why):
    response = client.post("/make/", {"text": text, "save": ""})
    assert (response.status_code, why in response.text) == (400, True)
    assert soup(response).select_one("#id_text").text.strip() == text.strip()


def test_nobody_else_can_find_it_or_use_it(client):
    path, other = pasted(client), Client()
    key = f"own-{VisitorList.objects.get().pk}"
    other.get("/make/")
    assert key in client.get("/games/crossword/print/").text
    for address in ("/", "/?q=week", "/sitemap.xml", "/mine/", "/make/", "/games/crossword/print/"):
        assert "Week 4" not in other.get(address).text
    assert [other.get(one).status_code for one in (path, f"{path}edit/")] == [404, 404]
    assert other.get(f"/games/crossword/sheet.pdf?words_list={key}").status_code == 400
    other.post(f"{path}delete/")
    assert VisitorList.objects.exists()


@pytest.mark.slow
def test_each_player_has_their_own_copy_and_cannot_reach_the_answers(client):
    path = pasted(client, "\n".join(f"{word} - A clue for it" for word in SPELLINGS))
    client.post(path, {"ticks": 1, "games": ["crossword"], "grade": "hard"})
    secrets = [path.split("/")[2], *(word.upper() for word in SPELLINGS)]
    for child in (Client(), Client()):
        offered = child.get(for_players())
        assert [one["value"] for one in soup(offered).select("main button")] == ["crossword"]
        assert child.post(for_players(), {"game": "word-search"}).status_code == 400
        match = child.post(for_players(), {"game": "crossword"}).url
        assert child.post(match, {"move": "GIVE UP"}).status_code == 422
        child.post(match, {"do": "enter", "move": "HINT HINT HINT"})
        shown = [offered, *(child.get(match + one) for one in ("", "record.txt", "moves/3/"))]
        assert not [one for one in secrets for page in shown if one in page.text]
    assert len({str(match.puzzle) for match in Match.objects.all()}) == 2


def test_sheets_and_matches_keep_their_words_when_the_list_is_changed(client):
    path = pasted(client)
    before = printed(client, path, "crossword")[0]
    match = client.post(f"{path}?play=word-search").url
    mended = {f"row-{SPELLINGS.index('island') + 1}-word": "tunnel"}
    assert Editing(client, f"{path}edit/").save(**mended) == path
    assert "TUNNEL" in printed(client, path, "crossword")[0]
    code = re.search("Sheet ([0-9A-Z]+)", before)[1]
    assert pdfs.texts(client.get(f"/s/{code}.pdf").content)[0] == before
    assert "ISLAND" in client.get(match).text


def test_a_host_can_read_and_remove_it_or_turn_the_feature_off(client, host):
    path = pasted(client, name="<b>Ours</b>")
    link, admin = for_players(), f"/admin/material/visitorlist/{VisitorList.objects.get().pk}/"
    assert "Wednesday" in host.get(f"{admin}change/").text
    assert "<b>Ours" not in host.get(f"{admin}change/").text + client.get(path).text
    SiteSettings(pk=1, visitors_lists=False).save()
    assert {client.get(one).status_code for one in ("/make/", path, link)} == {404}
    assert "/make/" not in client.get("/").text + client.get("/sitemap.xml").text
    assert "own-" not in client.get("/games/crossword/print/").text
    host.post(f"{admin}delete/", {"post": "yes"})
    assert not VisitorList.objects.exists()


def test_a_list_that_is_kept_from_visitors_is_for_hosts_alone(client, host):
    rows = [{"question": "Who won?", "answer": "We did", "category": ""}]
    ours = ContentList.objects.create(name="Staff do", kind="trivia", rows=rows, hosts_only=True)
    sheet = f"/games/team-trivia/sheet.html?trivia_list={ours.pk}"
    assert "Staff do" not in client.get("/games/team-trivia/print/").text
    assert [one.get(sheet).status_code for one in (client, host)] == [400, 200]
    start = {"trivia_list": ours.pk}
    assert [one.post("/games/team-trivia/play/", start).status_code for one in (client, host)] == [
        400,
        302,
    ]


@pytest.mark.parametrize("slug", ["word-search", "crossword", "guess-the-word", "bingo"])
@pytest.mark.slow
def test_the_command_prints_a_file_of_words_on_a_board_that_suits_them(tmp_path, slug):
    (tmp_path / "words.txt").write_text(NUMBERED)
    notes, out = io.StringIO(), tmp_path / "out.pdf"
    call_command("print", slug, "--words", tmp_path / "words.txt", "-o", out, stderr=notes)
    text = " ".join(pdfs.texts(out.read_bytes())).upper()
    assert all(word.upper() in text for word in SPELLINGS)
    assert "Left out the title" in notes.getvalue()


def test_the_command_refuses_words_that_it_would_ignore(tmp_path):
    (tmp_path / "words.txt").write_text(NUMBERED)
    for more in (["nim"], ["word-search", "--sheet", "rules"]):
        with pytest.raises(CommandError, match="leave out --words"):
            call_command("print", *more, "--words", tmp_path / "words.txt", "-o", "-")


def test_a_crossword_file_is_not_read_as_words(client):
    file = SimpleUploadedFile("a.ipuz", b'{"version": "http://ipuz.org/v2", "title": "Mine"}')
    assert "That is a whole crossword" in words(client.post("/make/", {"file": file}))
