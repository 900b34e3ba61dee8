import re

import pytest
from django.core import serializers

from games.packs.models import Pack, PackedGame
from games.sheets.models import StoredRecipe
from tests import pdfs
from tests.pages import form_data, words

pytestmark = pytest.mark.django_db

CLASS = {"people": 28, "age": 8, "minutes": 45, "large": 1}


def make(client, **fields):
    response = client.post("/packs/", fields)
    assert response.status_code == 302, words(response)
    return response.url.rstrip("/")


def test_the_suggested_games_fit_the_time_and_looking_stores_nothing(client):
    for group in (
        CLASS,
        {"people": 7, "age": 30, "minutes": 60},
        {"people": 2, "age": 6, "minutes": 15},
    ):
        page = client.get("/packs/", group)
        assert form_data(page, "#plan")["games"]
        assert f"of your {group['minutes']}" in words(page, "#total")
    assert not Pack.objects.exists()


def test_a_class_gets_enough_sheets_with_spares_and_a_large_copy_of_the_same_sheet(client):
    pack = make(client, **{**CLASS, "minutes": 15}, games="tetrominoes")
    pdf = client.get(f"{pack}.pdf").content
    run, rota, scores, *sheets = pdfs.texts(pdf)
    assert "14, and 2 spare, 1 in large print" in " ".join(run.split())
    assert "If no piece fits" in run
    assert "Number 28" in rota
    assert "Total" in scores
    codes = pdfs.codes_in(pdf)[3:]
    assert len(sheets) == len(set(codes)) == 17
    assert codes[0][4:9] == codes[-1][4:9]
    assert pdfs.smallest_type(client.get(f"/s/{codes[-1]}.pdf").content) >= 16


def test_names_go_into_the_pdf_and_nowhere_else_and_the_link_brings_it_back_blank(client, four):
    pack = make(client, people=3, age=9, minutes=25, games="four-in-a-row")
    named = pdfs.texts(client.post(f"{pack}.pdf", {"names": "1. Zoë\r\n2. Łucja\r\n"}).content)
    assert re.search(r"Zoë.*is the referee", named[1], re.S)
    stored = [row for model in (Pack, PackedGame, StoredRecipe) for row in model.objects.all()]
    assert "Zo" not in serializers.serialize("json", stored)
    four.name, four.steps = "Changed", "Changed."
    four.save()
    blank = pdfs.texts(client.get(f"{pack}.pdf").content)
    assert "Zoë" not in "".join(blank)
    assert (blank[0], blank[3:]) == (named[0], named[3:])


@pytest.mark.slow
def test_keys_are_at_the_back_on_leaves_of_their_own(client):
    pack = make(client, people=7, age=30, minutes=90, games=["team-trivia", "word-search"])
    starts = [text.split(":")[0] for text in pdfs.texts(client.get(f"{pack}.pdf?sides=2").content)]
    first = min(n for n, start in enumerate(starts) if start in ("Host", "Answers"))
    assert first % 2 == 0
    assert all(start in ("Host", "Answers") or "is blank" in start for start in starts[first:])


@pytest.mark.parametrize(("names", "reason"), [("A, B, C", "3 names"), ("小明", "Change name 1")])
def test_bad_names_are_explained_and_kept(client, names, reason):
    pack = make(client, people=2, age=9, minutes=25, games="four-in-a-row")
    response = client.post(f"{pack}.pdf", {"names": names})
    assert reason in words(response, ".problem")
    assert form_data(response, "#pack")["names"] == names


@pytest.mark.parametrize(("people", "teams"), [(3, 2), (7, 2), (28, 7)])
def test_a_team_game_has_a_sheet_for_each_of_at_least_two_teams(client, people, teams):
    group = {"people": people, "age": 9, "minutes": 30, "chosen": 1, "games": "team-trivia"}
    assert f"In {teams} teams 23 {teams}, and" in words(client.get("/packs/", group), ".timetable")


def test_new_numbers_keep_the_ticks_unless_those_were_only_suggested(client):
    form = {**form_data(client.get("/packs/", CLASS), "#plan"), "update": "", "minutes": 15}
    assert form_data(client.post("/packs/", form), "#plan")["games"] == ["tetrominoes"]
    kept = form_data(client.post("/packs/", {**form, "games": ["hex"]}), "#plan")
    assert (kept["games"], kept["minutes"]) == (["hex"], "15")


def test_a_pack_that_could_not_be_printed_is_not_made(client, four):
    huge = client.post("/packs/", {"people": 90, "age": 9, "minutes": 300, "large": 3})
    assert "Untick a game" in words(huge, ".problem")
    four.steps = "Go \N{RIGHTWARDS ARROW}"
    four.save()
    refused = client.post("/packs/", {**CLASS, "games": "four-in-a-row"})
    assert words(refused, ".problem").startswith("Four in a row: ")
    assert not Pack.objects.exists()


def test_one_person_is_offered_no_game_for_pairs(client):
    page = client.get("/packs/", {"people": 1, "age": 9, "minutes": 30})
    assert "Word search" in words(page, ".picks")
    assert "Guess the word" not in words(page, ".picks")


def test_the_catch_up_is_the_shortest_game(client):
    pack = make(client, people=5, age=9, minutes=25, games=["tetrominoes", "nim"])
    assert "Catch-up: Nim" in pdfs.texts(client.get(f"{pack}.pdf").content)[1]
