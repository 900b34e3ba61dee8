"""What the parent of a four-year-old looks for, and what the sheets then say."""

import pytest

from games.catalogue import naming
from games.catalogue.models import Game
from games.drawing.picture import Role
from games.titles.tracing import drawing
from games.titles.tracing.dealing import NAME, Deal, Item
from tests import pdfs
from tests.pages import words

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("query", ["4 year old", "games for my four-year-old", "age 4", "4yo"])
def test_an_age_finds_the_games_that_suit_it(query):
    games = list(Game.objects.published())
    assert naming.called(games, query) == [game for game in games if game.age <= 4] != []


def test_an_age_narrows_other_words_and_a_number_alone_is_no_age():
    games = list(Game.objects.published())
    assert naming.called(games, "maze for 4 year olds")[0].slug == "maze"
    assert naming.called(games, "four in a row")[0].slug == "four-in-a-row"


def test_a_theme_gives_one_age_for_its_words_and_another_for_its_pictures(client):
    said = words(client.get("/themes/dinosaurs/"), "#about")
    assert "The words are for ages 6 and up. The picture puzzles are for ages 3 and up." in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slug", "grade", "said", "unsaid"),
    [
        ("count-them", "easy", "Ring the number", "box"),
        ("count-them", "medium", "in the box", "Ring"),
        ("colour-by-number", "easy", "Grown-up: colour the little crayons first", "sum"),
    ],
)
def test_a_sheets_rules_are_of_what_is_on_it(slug, grade, said, unsaid):
    batch = pdfs.batch_for(Game.objects.get(slug=slug), grade=grade)
    text = " ".join(pdfs.texts(pdfs.pdf_of(batch))[0].split())
    assert said in text
    assert unsaid not in text


def test_a_name_is_first_traced_at_twice_the_size():
    page = drawing.page(Deal(NAME, [Item("Zoë")] * 5, ("sauropod",)))
    (ruled,) = (one.data for one in page.shapes if getattr(one, "role", None) is Role.GRID)
    levels = sorted({float(line.replace("L", " ").split()[1]) for line in ruled.split("M")[1:]})
    assert levels[2] - levels[1] >= 2 * (levels[5] - levels[4])
