"""Many grids at once: in a batch, a book, or from the command."""

import io
import json
from collections import Counter

import pytest
from django.core.management import call_command

from games.catalogue.models import Game
from games.packs.booklets.dealt import sheet_of
from games.puzzles import wear
from games.sheets.batch import Batch
from games.sheets.forms import PrintForm
from games.sheets.habits import Habits
from tests.packs.books import dealt
from tests.titles.quick_crossword.test_grids import numbered_words

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def book_of(only, age, pages, large=False):
    fields = {"age1": age, "level1": "hard", "pages": pages, "large": int(large), "folded": 0}
    return dealt(way="one", only=only, **fields).setting


def most_uses(sheets):
    return max(Counter(word for sheet in sheets for word in sheet.sparing).values())


def test_a_batch_and_a_book_pass_over_a_grid_that_would_wear_a_word_out(monkeypatch):
    """Chance alone seldom gives five uses, so the limit is lowered to one that it would break."""
    form = PrintForm(Game.objects.get(title_key="quick-crossword"), {}, Habits("a4"))
    assert form.is_valid()

    def uses():
        batch = [sheet for _, sheet in Batch(form.recipe(), "", "")._sheets("3467346", 10)]
        book = [sheet_of(leaf, False) for leaf in book_of("quick-crossword", 40, 16).plan.books[0]]
        return most_uses(batch), most_uses(book)

    assert uses()[0] > uses()[1] == 1
    monkeypatch.setattr(wear, "MOST_USES", 1)
    assert uses() == (1, 1)


@pytest.mark.parametrize(("board", "count"), [("13x13", 30), ("5x5", 365)])
def test_the_command_repeats_no_grid_and_no_word_too_often(board, count):
    out = io.StringIO()
    call_command("puzzle", "quick-crossword", board=board, count=count, seed="1", stdout=out)
    lines = map(json.loads, out.getvalue().splitlines())
    grids = [frozenset(numbered_words(one["solution"]).values()) for one in lines]
    assert len(set(grids)) == count
    assert max(Counter(word for grid in grids[-30:] for word in grid).values()) <= 4


def test_in_a_large_print_book_a_grid_faces_its_clues():
    book = book_of("quick-crossword", 50, 12, large=True).book(0)
    assert book.starts[:3] == [2, 4, 6]
    assert len(book.pages) == 12


@pytest.mark.parametrize(("age", "is_for_a_child"), [(9, True), (40, False)])
def test_a_childs_book_keeps_childrens_words_in_a_hard_criss_cross(age, is_for_a_child):
    leaf = book_of("crossword", age, 4).plan.books[0][0]
    assert ("children" in leaf.recipe.variations) == is_for_a_child
