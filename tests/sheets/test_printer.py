import json
import re

import pytest

from games.catalogue.models import Game, SiteSettings
from games.sheets.habits import usual_paper
from games.web import pool
from tests import pdfs
from tests.pages import Table, form_data, soup, words

pytestmark = pytest.mark.django_db

PRINTER, PDF = "/games/tetrominoes/print/", "/games/tetrominoes/sheet.pdf"


def openings(pdf):
    return [
        tuple(re.findall(r"[1-4]\. ((?:[A-J]\d+-){3}[A-J]\d+)", text)) for text in pdfs.texts(pdf)
    ]


def test_twenty_eight_children_get_fourteen_different_sheets_with_legal_openings(
    client, tetrominoes
):
    response = client.get(PDF, {"players": 28})
    assert "no-store" in response["Cache-Control"]
    assert "tetrominoes-9x9-a4-14-copies.pdf" in response["Content-Disposition"]
    found = openings(response.content)
    assert len(set(found)) == len(set(pdfs.codes_in(response.content))) == 14
    assert {len(tetrominoes.title.play.start({}).play_all(moves).steps) for moves in found} == {4}


def test_two_requests_differ_and_copies_can_be_alike(client):
    first, second = (openings(client.get(PDF, {"copies": 3, "alike": 1}).content) for _ in range(2))
    assert first == first[:1] * 3
    assert first != second


def test_the_preview_is_the_sheet_that_is_downloaded_until_it_is_shuffled(client):
    page = client.get(PRINTER, {"copies": 2, "board": "8 X 8"})
    form, shown = form_data(page, "#printer"), words(page, ".sheet-preview")
    assert words(page, "#outcome") == "2 pages of A4: 2 copies, all different."
    pdf = client.post(PDF, form).content
    assert f"Sheet {pdfs.codes_in(pdf)[0]}" in shown
    assert all(move in shown for move in openings(pdf)[0])
    shuffled = client.post(PRINTER, {**form, "shuffle": ""}, headers={"X-Swap": "1"})
    assert pdfs.codes_in(pdf)[0] not in shuffled.text


def test_the_address_holds_the_choices_but_no_typed_text_and_no_seed(client):
    form = {
        **form_data(client.get(PRINTER), "#printer"),
        "players": "28",
        "large": "1",
        "names": "0",
    }
    assert client.post(PRINTER, form).url == f"{PRINTER}?paper=a4&players=28&names=0&large=1"
    titled = client.post(PRINTER, {**form, "title": "Class 4"})
    assert "Class" not in soup(titled).select_one("#printer")["data-address"]


@pytest.mark.parametrize(
    ("languages", "paper"),
    [
        ("en-US,en;q=0.9", "letter"),
        ("fr-CA", "letter"),
        ("en-GB,en-US;q=0.8", "a4"),
        ("de", "a4"),
        ("", "a4"),
    ],
)
def test_the_paper_follows_the_browsers_language(languages, paper):
    assert usual_paper(languages) == paper


def test_the_hosts_paper_comes_before_the_language(client):
    SiteSettings.objects.create(paper="letter")
    assert "of Letter" in words(
        client.get(PRINTER, headers={"Accept-Language": "de-DE"}), "#outcome"
    )


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"copies": 101}, "Copies must be a whole number from 1 to 100."),
        ({"copies": "many"}, "Copies must be a whole number from 1 to 100."),
        ({"players": 201}, "enough for 200 players"),
        ({"paper": "a3"}, "Paper must be a4 or letter."),
        ({"board": "7x7"}, "Choose 9x9, 8x8 or 10x10."),
        ({"large": "maybe"}, "must be 1 for yes or 0 for no"),
        ({"title": "Party 🎉"}, "cannot draw “🎉”"),
    ],
)
def test_a_bad_choice_is_explained(client, fields, reason):
    response = client.post(PDF, fields)
    assert response.status_code == 400
    assert reason in words(response, "#outcome")


def test_a_long_job_reports_its_progress(client):
    response = client.post(PDF, {"copies": 60}, headers={"Accept": "application/x-ndjson"})
    *steps, last = map(json.loads, response.getvalue().splitlines())
    percents = [step["percent"] for step in steps]
    assert percents == sorted(percents)
    assert any(0 < percent < 100 for percent in percents)
    assert last["pdf"].startswith("JVBER")


def test_a_full_queue_gets_a_clear_answer(client, monkeypatch):
    monkeypatch.setattr(pool, "PRINTERS", pool.Pool(workers=0, waiting=0, seconds=1))
    response = client.get(PDF)
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert "The printer is busy" in words(response)


@pytest.mark.parametrize("slug", ["tetrominoes", "four-in-a-row"])
@pytest.mark.parametrize("sheet", ["rules", "score", "plain"])
def test_the_other_sheets_are_one_page_and_the_rules_keep_the_spoiler(client, slug, sheet):
    pdf = client.get(f"/games/{slug}/sheet.pdf", {"sheet": sheet, "paper": "letter"}).content
    (text,) = pdfs.texts(pdf)
    assert "image" not in text


@pytest.mark.parametrize(
    ("slug", "sheet", "copies"),
    [("tetrominoes", "play", 14), ("tetrominoes", "puzzles-easy", 28), ("team-trivia", "", 7)],
)
def test_a_class_gets_a_copy_for_each_pair_child_or_team(db, slug, sheet, copies):
    assert pdfs.batch_for(Game.objects.get(slug=slug), sheet=sheet, players=28).copies == copies


@pytest.mark.parametrize(("sheet", "asked"), [("play", False), ("blanks", True)])
def test_words_are_asked_for_only_by_a_sheet_that_prints_them(db, client, sheet, asked):
    page = client.get("/games/guess-the-word/print/", {"sheet": sheet})
    assert bool(soup(page).select("#lists:not([hidden]) [name=words]")) == asked


def test_playing_from_a_players_code_does_not_give_away_the_typed_answers(db, client):
    chosen = {"sheet": "blanks", "words": "zyzzyva"}
    page = client.post("/games/guess-the-word/sheet.html", chosen).text
    table = Table.start("guess-the-word", sheet=re.search(r"Sheet (\w{10,})", page)[1])
    table.post(do="resign")
    assert "The word is" in table.get().text
    assert "ZYZZYVA" not in table.get().text


SPELLINGS = (
    "because, friend, people, school, children, parents, should, water, again, everybody, pretty, "
    "money, father, clothes, great"
)


@pytest.mark.parametrize("typed", [SPELLINGS, "play, played, playing, was, saw"])
def test_every_copy_of_a_word_search_has_every_word(db, typed):
    game = Game.objects.get(slug="word-search")
    batch = pdfs.batch_for(game, board="10x10", words=typed, copies=28)
    sheets = [sheet for _, sheet in batch._sheets(batch.seed, 28)]
    lists = {" ".join(part.text for part in sheet.blocks[1].blocks[1].blocks) for sheet in sheets}
    assert [sorted(one.split()) for one in lists] == [sorted(typed.upper().split(", "))]
    assert len({sheet.blocks[0] for sheet in sheets}) == 28


def test_a_bigger_board_and_a_word_left_out_are_announced_above_download(db, client):
    page = client.post("/games/word-search/print/", {"words": f"{SPELLINGS}, r2d2"})
    assert words(page, "#outcome .notice") == (
        "These words need more room than 10 × 10, so the board is 11 × 11. "
        "Left out: R2D2 (not just letters from one Latin, Greek or Cyrillic alphabet)."
    )


@pytest.mark.parametrize("sheet", ["play", "puzzle"])
def test_all_different_means_different_to_the_eye(db, sheet):
    batch = pdfs.batch_for(Game.objects.get(slug="noughts-and-crosses"), sheet=sheet, copies=100)
    examples = [one.blocks[1].blocks[1].blocks[1] for _, one in batch._sheets("a", 100)]
    marks = {tuple(spot.label.split(", ")[1] for spot in one.picture.spots) for one in examples}
    assert len(marks) == 100


@pytest.mark.parametrize("slug", ["team-trivia", "shared-budget-auction"])
@pytest.mark.parametrize(("players", "copies"), [(2, 2), (4, 2), (9, 3)])
def test_a_team_game_has_sheets_for_at_least_two_teams(db, slug, players, copies):
    assert pdfs.batch_for(Game.objects.get(slug=slug), players=players).copies == copies
