import random
import re

import pytest
from django.core import serializers

from games.catalogue.models import ContentList
from games.material.models import VisitorList
from games.packs import planning
from games.packs.models import Pack, PackedGame
from games.packs.rota import rota
from games.sheets.models import StoredRecipe
from tests import pdfs
from tests.make.test_lists import pasted
from tests.pages import form_data, soup, words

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


def test_a_class_gets_enough_sheets_with_spares_and_a_large_one(client):
    pack = make(client, **{**CLASS, "minutes": 15}, games="tetrominoes")
    pdf = client.get(f"{pack}.pdf").content
    run, rota, scores, *sheets = pdfs.texts(pdf)
    assert "13 ordinary, and 2 spare; 1 in large print" in " ".join(run.split())
    assert "If no piece fits" in run
    assert "Number 28" in rota
    assert "Total" in scores
    codes = pdfs.codes_in(pdf)[3:]
    assert len(sheets) == len(set(codes)) == 16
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
    pack = make(client, people=5, age=9, minutes=30, games=["tetrominoes", "nim"])
    assert "21 to 26 Catch-up: Nim" in " ".join(
        pdfs.texts(client.get(f"{pack}.pdf").content)[0].split()
    )
    assert "Catch-up: Nim" in pdfs.texts(client.get(f"{pack}.pdf").content)[1]


@pytest.mark.parametrize("people", [2, 5, 12, 27])
def test_every_table_has_a_board_that_both_can_read_whoever_needs_large_print(tetrominoes, people):
    rng = random.Random(people)
    for large in {0, 1, people // 2, people - 1, people}:
        group = planning.Group(people, 9, 60, large)
        (slot,) = planning.timetable(planning.slots([tetrominoes], group), people)
        planned, needing = rota(people, slot.rounds), set(rng.sample(range(1, people + 1), large))
        games = [pair for one in planned.rounds for pair in one.pairs] + list(planned.catch_up)
        in_large = sum(bool(needing & set(pair)) for pair in games)
        assert slot.sheets(group, large=True) >= in_large
        assert slot.sheets(group, large=False) * slot.games_a_sheet >= len(games) - in_large
        assert planning.minutes_of([slot], people) <= 60


def test_large_print_for_everyone_has_no_ordinary_copies_and_still_its_answers(client):
    pack = make(client, people=3, age=70, minutes=20, large=3, games="sudoku")
    pages = pdfs.texts(client.get(f"{pack}.pdf").content)
    assert [page.split()[0] for page in pages[1:]] == ["Sudoku"] * 4 + ["Answers:"]
    assert "Puzzle 2" not in "".join(pages[1:])


def test_each_games_board_list_and_rounds_are_chosen_and_questions_suit_the_age(client):
    pasted(client, "otter, heron, willow, badger")
    picks = {
        "hex-board": "7x7",
        "hex-rounds": 3,
        "crossword-words_list": f"own-{VisitorList.objects.get().pk}",
        "extra": "maze",
    }
    make(client, people=6, age=7, minutes=90, games=["hex", "crossword", "team-trivia"], **picks)
    made = {one.recipe.game.slug: one for one in PackedGame.objects.all()}
    assert (made["hex"].slot.rounds, made["hex"].recipe.recipe.board_name) == (3, "7 × 7, quick")
    assert len(made["crossword"].recipe.recipe.content["words"]) == 4
    assert (
        made["team-trivia"].recipe.recipe.content["trivia"]
        == ContentList.objects.get(name="Trivia for children").rows
    )
    assert (made["maze"].slot.minutes, made["maze"].slot.copies(Pack.objects.get().group)) == (0, 3)


@pytest.mark.slow
def test_ninety_names_of_thirty_characters_fit(client):
    names = [f"Wolfeschlegelsteinhausenberg{n:02}" for n in range(90)]
    pack = make(client, people=90, age=9, minutes=25, games="four-in-a-row")
    text = "".join(
        "".join(pdfs.texts(client.post(f"{pack}.pdf", {"names": "\n".join(names)}).content)).split()
    )
    assert all(text.count(name) >= 3 for name in names)


def test_changing_the_choice_keeps_each_games_board_list_and_rounds(client):
    picks = {
        "tetrominoes-board": "10x10",
        "tetrominoes-rounds": "2",
        "word-search-words_list": str(ContentList.objects.get(name="Space").pk),
    }
    pack = make(client, **CLASS, games=["tetrominoes", "word-search"], **picks)
    link = soup(client.get(f"{pack}/")).select_one("main a[href^='/packs/?']")["href"]
    assert form_data(client.get(link), "#plan").items() >= picks.items()
