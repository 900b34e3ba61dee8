"""Puzzle books, as a parent, a teacher and a club's leader make them."""

import io
import re
from itertools import pairwise

import pikepdf
import pypdfium2
import pytest
from bs4 import BeautifulSoup
from django.core import serializers
from django.core.management import CommandError, call_command

from games.catalogue.models import Game, Theme
from games.material.models import VisitorList
from games.packs.booklets.answers import answer_pages
from games.packs.booklets.dealt import sheet_of, words_on
from games.packs.booklets.hands import name_of
from games.packs.booklets.menu import puzzles
from games.packs.models import Booklet, Printout
from games.sheets.models import StoredRecipe
from games.titles.blocks import Text
from games.titles.registry import TITLES
from games.titles.title import HOW_HARD
from games.typesetting import PAPERS, Headings
from tests import pdfs
from tests.make.test_lists import pasted
from tests.packs.books import Making
from tests.pages import words

pytestmark = pytest.mark.django_db


def folded(pdf, first=0, sides=None):
    """Prints it on both sides, piles the sheets up, folds the pile, and reads it from the front."""
    printed = list(pypdfium2.PdfDocument(pdf))[first:][:sides]

    def halves(side):
        width, text = side.get_width(), side.get_textpage()
        assert width > side.get_height()
        return text.get_text_bounded(right=width / 2), text.get_text_bounded(left=width / 2)

    pages = []
    # The last sheet lies innermost. Each one before it wraps round what is folded already.
    for outside, inside in reversed(list(zip(printed[::2], printed[1::2], strict=True))):
        (back, front), (first_inner, last_inner) = halves(outside), halves(inside)
        pages = [front, first_inner, *pages, last_inner, back]
    return pages


def numbers_of(pages):
    return [int(re.findall(r"Page ([0-9]+)", page)[-1]) for page in pages]


@pytest.mark.parametrize("paper", ["a4", pytest.param("letter", marks=pytest.mark.slow)])
def test_a_folded_book_reads_in_order_and_its_contents_and_answers_agree(client, paper):
    making = Making(client, age1=6, name1="Zoë", pages=19, folded=1, paper=paper)
    pdf = making.pdf()
    cover, contents, *rest, back = pages = folded(pdf)
    assert "Zoë’s" in cover
    assert numbers_of(pages[1:-1]) == list(range(2, 20))
    assert contents.startswith("Contents")
    assert "Well done" in back
    for name, listed in re.findall(r"(?m)^([^\d\r\n]+?)(?: \(for two\))? ([0-9, ]+)\r?$", contents):
        for number in listed.split(", ") if name != "Page" else ():
            assert pages[int(number) - 1].startswith(name)
    answers = "".join(page for page in rest if page.startswith("Answers"))
    for number, leaf in enumerate(making.plan.books[0], 3):
        assert bool(re.search(rf"Page {number}(?!\d)", answers)) == bool(sheet_of(leaf).answers)
    assert pdfs.smallest_type(pdf) >= 8
    with pikepdf.open(io.BytesIO(pdf)) as opened, opened.open_outline() as outline:
        titles = [one.title for one in outline.root]
    assert (titles[:2], titles[-1]) == (["Cover", "Contents"], "Answers")


@pytest.mark.slow
def test_two_children_get_a_book_each_that_suits_them_and_grows_harder(client):
    making = Making(client, age1=6, age2=10, name1="Mia", name2="Sam", pages=24, folded=1)
    pdf = making.pdf()
    for book, age, name, first in zip(
        making.plan.books, (6, 10), ("Mia", "Sam"), (0, 12), strict=True
    ):
        pages = folded(pdf, first, 12)
        assert f"{name}’s" in pages[0]
        assert numbers_of(pages[1:-1]) == list(range(2, 24))
        games = [Game.objects.get(title_key=leaf.recipe.title_key) for leaf in book]
        kinds = [leaf.kind for leaf in book]
        assert max(game.age for game in games) <= age
        assert len(set(games)) >= 8
        assert any(game.in_pairs for game in games)
        assert all(one != other for one, other in pairwise(kinds))
        # A tiny board has only easy puzzles, wherever in the book chance puts it.
        graded = (leaf.recipe for leaf in book if leaf.recipe.grade)
        grades = [one.grade for one in graded if one.title.puzzle.grades(one.options)[1:]]
        assert set(grades[-4:]) != {"easy"}
        for at, leaf in enumerate(book):
            has_rules = "How to play" in pages[at + 2]
            if sheet_of(leaf, True) != sheet_of(leaf):
                assert has_rules == (leaf.kind not in kinds[:at]), (at, leaf.kind)


def test_a_page_is_swapped_dropped_or_moved_and_the_old_link_keeps_its_book(client):
    making = Making(client, age1=8, pages=12, folded=0)
    first, kinds, sent = making.form["booklet"], making.kinds, making.form
    assert making.press(press="later 0 0").kinds == [kinds[1], kinds[0], *kinds[2:]]
    assert making.press(press="drop 0 0").kinds == [kinds[0], *kinds[2:]]
    swapped = making.press(press="swap 0 1").kinds
    assert swapped[1] not in kinds[:4] or swapped[1] == kinds[1]
    assert [swapped[0], *swapped[2:]] == [kinds[0], *kinds[3:]]
    making.form = sent
    assert making.press(press="drop 0 0").kinds == kinds[1:]
    making.form = sent
    assert making.press(booklet=first).kinds == kinds


@pytest.mark.slow
def test_the_link_brings_it_back_with_no_name_and_again_has_the_same_kinds(client):
    making = Making(client, age1=7, name1="Wilhelmina", pages=6, folded=0)
    named, kinds = pdfs.texts(making.pdf()), making.kinds
    blank = pdfs.texts(client.get(f"/booklets/{making.form['booklet']}.pdf").content)
    assert ("Wilhelmina" in named[0], "belongs to" in blank[0], blank[1:]) == (
        True,
        True,
        named[1:],
    )
    stored = [row for model in (Booklet, StoredRecipe, Printout) for row in model.objects.all()]
    assert "Wilhelmina" not in serializers.serialize("json", stored)
    assert making.form["booklet"] in client.get("/mine/").text
    again = making.press(again="")
    assert again.kinds[:2] == kinds[:2]
    assert not set(pdfs.codes_in(again.pdf())[1:3]) & set(
        re.findall("Sheet (\\w+)", "".join(named))
    )


def test_a_pages_code_opens_its_very_puzzle(client):
    making = Making(client, way="one", only="sudoku", pages=6, folded=0)
    (leaf, *_), code = making.plan.books[0], pdfs.codes_in(making.pdf())[1]
    assert set(making.kinds) == {"sudoku"}
    match = client.post("/games/sudoku/play/", {"sheet": code})
    puzzle = TITLES["sudoku"].puzzle.read(leaf.recipe.sheet(leaf.seed).once[0])
    first = next(n for n, given in enumerate(puzzle.givens) if given)
    assert (
        f"{puzzle.places[first].name}, {puzzle.givens[first]}, given" in client.get(match.url).text
    )


@pytest.mark.parametrize(
    "way",
    [
        "journey",
        *(pytest.param(one, marks=pytest.mark.slow) for one in ("week", "club", "month", "one")),
    ],
)
def test_each_way_in_opens_on_a_finished_example_and_stores_nothing(client, way):
    page = client.get("/booklets/", {"way": way})
    assert len(BeautifulSoup(page.text, "html.parser").select("#spread .sheet")) == 2
    assert not Booklet.objects.exists()


@pytest.mark.slow
def test_a_week_has_five_days_at_three_levels_with_the_copies_that_were_asked_for(client):
    making = Making(client, way="week", age1=9, copies1=3, copies2=1, copies3=2)
    pages = pdfs.texts(making.pdf())
    assert sum("Tuesday" in page and not page.startswith("Answers") for page in pages) == 6
    for book, level in zip(making.plan.books, ("easy", "medium", "hard"), strict=True):
        assert [leaf.kind for leaf in book] == making.kinds
        assert {one.recipe.grade or one.recipe.options[HOW_HARD.key] for one in book} == {level}
    assert len(set(making.kinds)) == 5


@pytest.mark.slow
def test_a_club_has_twelve_pages_with_nothing_under_16_points(client):
    pdf = Making(client, way="club").pdf()
    assert (len(pdfs.texts(pdf)), pdfs.smallest_type(pdf) >= 16) == (12, True)


@pytest.mark.slow
def test_a_theme_or_ones_own_words_run_through_it_and_readers_can_share_a_book(client):
    pasted(client, "granny, caravan, Cornwall, picnic, seagull, harbour")
    space = Theme.objects.get(slug="space").words
    for key, rows in (
        (f"own-{VisitorList.objects.get().pk}", VisitorList.objects.get().rows),
        (space.pk, space.rows),
    ):
        making = Making(
            client, age1=7, age2=9, name2="Sam", together=1, pages=12, folded=0, words=key
        )
        (book,) = making.plan.books
        ours = {name_of(row["word"]) for row in rows}
        found = [word for leaf in book for word in words_on(leaf) if word in ours]
        assert len(set(found)) == len(found) >= min(len(ours) - 1, 16)
        assert "For Sam" in "".join(pdfs.texts(making.pdf()))


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"pages": 97}, "from 4 to 96"),
        ({"age1": 2}, "from 3 to 120"),
        ({"name2": "Sam"}, "Give Sam’s age"),
        ({"name1": "小明"}, "Change that name"),
        ({"pages": 96, "age2": 5, "age3": 5}, "192 pages between"),
    ],
)
def test_what_cannot_be_made_is_explained_and_stays_in_the_form(client, fields, why):
    making = Making(client, status=400, **fields)
    assert why in words(making.page, ".problem")
    assert all(making.form[name] == str(value) for name, value in fields.items())


def test_the_command_writes_a_book_for_each_age(tmp_path):
    out, quiet = tmp_path / "book.pdf", {"stdout": io.StringIO(), "stderr": io.StringIO()}
    call_command(
        "booklet", "--age", "4", "--age", "5", "--pages", "8", "--folded", "-o", out, **quiet
    )
    assert [numbers_of(folded(out.read_bytes(), first, 4)[1:-1]) for first in (0, 4)] == [
        [*range(2, 8)]
    ] * 2
    with pytest.raises(CommandError, match="from 4 to 96"):
        call_command("booklet", "--age", "6", "--pages", "0", "-o", out)


@pytest.mark.slow
@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("paper", [PAPERS["letter"], PAPERS["letter"].folded])
def test_the_answers_to_every_puzzle_fit_the_back_of_any_book(paper, large):
    headings = Headings(paper, large, "", in_a_book=True)
    for game in puzzles():
        sheet = pdfs.batch_for(game, large=int(large)).recipe.sheet("33333")
        pages = answer_pages(headings, [("Page 3", sheet)])
        printed = " ".join(one.part.text for page in pages for one in page if one.kind == "text")
        lists = (one.text for one in sheet.answers if isinstance(one, Text))
        assert bool(pages) == game.title.sheets[0].has_key, game
        assert set(" ".join(lists).split()) <= set(printed.split()), game
