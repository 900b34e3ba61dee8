"""“Play on this board” gives what the sheet shows, and never its key."""

import re
from dataclasses import replace

import pytest

from games.catalogue.models import ContentList, Game
from games.play.models import Match
from games.sheets import models
from games.sheets.codes import Code
from games.sheets.forms import PrintForm
from games.sheets.habits import Habits
from games.titles.blocks import Table as Ruled
from tests.pages import Table, soup

pytestmark = pytest.mark.django_db


def printed(slug, version=None, **choices):
    game = Game.objects.get(slug=slug)
    form = PrintForm(game, choices, Habits())
    assert form.is_valid(), form.faults
    recipe = replace(form.recipe(), version=version or form.recipe().version)
    return str(Code(models.store(game, recipe), "CDFHJ")), recipe.sheet("CDFHJ")


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("typed", ["play, played, otter", ""])
def test_a_word_search_is_the_printed_one_and_giving_up_shows_no_answers(version, typed):
    rows = [{"word": f"{a}{b}{c}"} for a in "bcdfg" for b in "aeiou" for c in "lmnprstvwz"]
    long_list = ContentList.objects.create(name="Long", kind="words", rows=rows)
    code, sheet = printed("word-search", version, words=typed, words_list=long_list.pk)
    table = Table.start("word-search", sheet=code)
    on_paper = [spot.label for spot in sheet.blocks[0].pictures[0].spots]
    table.post(move="give up")
    assert "key has the rest" in table.says("#message")
    for route in ("", "moves/1/"):
        assert [spot["aria-label"] for spot in soup(table.get(route)).select(".spot")] == on_paper
        assert "is circled" not in table.get(route).text
    table.path = table.post(do="rematch").url
    assert [spot["aria-label"] for spot in soup(table.get()).select(".spot")] != on_paper


def test_categories_has_the_printed_letters_and_categories():
    code, sheet = printed("categories")
    table, grid = Table.start("categories", sheet=code), sheet.blocks[0]
    table.post(move="next", seat=1)
    assert table.says("#panel li") == " ".join(row[0] for row in grid.rows[:-1])
    assert table.says("#panel .block-heading")[-1] == grid.head[1][-1]


def test_an_auction_has_the_printed_lots():
    code, sheet = printed("shared-budget-auction")
    ledger = next(block for block in sheet.blocks if isinstance(block, Ruled))
    page = Table.start("shared-budget-auction", sheet=code, mode="invite").get().text
    assert re.findall(r"Lot \d+, (\d+) stars", page) == [row[1] for row in ledger.rows[1:-1]]


def test_a_quiz_or_a_tray_is_dealt_afresh():
    for slug in ("team-trivia", "closest-guess", "memory-tray"):
        Table.start(slug, sheet=printed(slug)[0])
    assert set(Match.objects.values_list("sheet_seed", flat=True)) == {""}
