"""Every sheet of every title fits A4 and Letter, in ordinary and in large print."""

import pickle
from itertools import combinations

import pytest

from games.catalogue.models import Game
from games.sheets import kinds
from games.sheets.forms import LONGEST_TITLE
from games.titles.registry import TITLES
from games.typesetting.lettering import MM_A_POINT
from games.typesetting.panels import MARGIN
from tests import pdfs
from tests.fixtures import deals

SHIPPED = [key for key, title in TITLES.items() if title.folder]
WIDEST_TITLE = "W" * LONGEST_TITLE
every_title = pytest.mark.parametrize("key", SHIPPED)


def overlap(one, other):
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return across > 0.05 and down > 0.05


@every_title
@pytest.mark.parametrize("large", [0, 1])
@pytest.mark.slow
def test_every_sheet_is_laid_out_inside_the_margins_with_nothing_overlapping(db, key, large):
    game = Game.objects.get(title_key=key)
    for kind in kinds.offered(game).values():
        boards = game.open_boards() if kind.uses_board else game.open_boards()[:1]
        for board, paper in ((board, paper) for board in boards for paper in ("a4", "letter")):
            choices = {"sheet": kind.key, "board": board.key, "paper": paper, "large": large}
            batch = pdfs.batch_for(game, title=WIDEST_TITLE if paper == "a4" else "", **choices)
            document = batch.document()
            if not large:
                assert len(batch.parts()[0][0]) == 1, choices
            assert batch.preview()[1] == len(document.pages), choices
            for page in document.pages:
                for box in (panel.box for panel in page):
                    assert min(box.x, box.y) >= MARGIN, choices
                    assert box.x + box.width <= document.paper.width - MARGIN, choices
                    assert box.y + box.height <= document.paper.height - MARGIN, choices
                for figure in (panel.part for panel in page if panel.kind == "figure"):
                    if room := figure.picture.text_room:
                        points = figure.square_mm * room / MM_A_POINT
                        assert points > (16 if large else 8) - 0.05, choices
                solid = [panel for panel in page if panel.kind != "ornament"]
                assert not any(overlap(a.box, b.box) for a, b in combinations(solid, 2)), choices


@every_title
@pytest.mark.slow
def test_a_sheet_and_its_pages_can_be_sent_to_another_worker(db, key):
    game = Game.objects.get(title_key=key)
    for kind in kinds.offered(game).values():
        batch = pdfs.batch_for(game, sheet=kind.key)
        for sent in (batch.recipe.sheet("33333"), batch.preview()[0]):
            assert pickle.loads(pickle.dumps(sent)) == sent, kind.key


def sizes(batch):
    """Of the squares of each figure, of the rows to write in, and of the largest words."""
    panels = [panel for page in batch.parts()[0][0] for panel in page]
    figures = {p.part.picture.description: p.part.square_mm for p in panels if p.kind == "figure"}
    rows = [min(p.part.heights[1:]) for p in panels if p.kind == "cells"]
    return figures, rows, max(p.points for p in panels if p.kind != "pagetitle")


@every_title
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.slow
def test_nothing_is_smaller_in_large_print(db, key, paper):
    game = Game.objects.get(title_key=key)
    for board in game.open_boards():
        for count in {min(game.title.sheets[0].boards_a_page, default=1), ""}:
            choices = {"board": board.key, "paper": paper, "boards": count, "key": 0}
            usual, large = (sizes(pdfs.batch_for(game, large=n, **choices)) for n in (0, 1))
            assert usual[0].keys() & large[0].keys() or large[1], choices
            for name in usual[0].keys() & large[0].keys():
                assert large[0][name] >= usual[0][name] - 0.02, (choices, name)
            assert min(large[1], default=99) >= min(usual[1], default=0) - 0.02, choices
            assert usual[2] <= 16


@every_title
@pytest.mark.parametrize(("paper", "large", "least"), [("letter", 0, 8), ("a4", 1, 16)])
@pytest.mark.slow
def test_the_printed_ink_and_type_keep_to_the_layout(db, key, paper, large, least):
    game = Game.objects.get(title_key=key)
    pdf = pdfs.pdf_of(pdfs.batch_for(game, paper=paper, large=large, title=WIDEST_TITLE))
    assert pdfs.smallest_type(pdf) >= least
    for page in range(len(pdfs.texts(pdf))):
        assert min(pdfs.margins_mm(pdfs.pixels(pdf, page))) >= MARGIN - 0.3


@every_title
@pytest.mark.slow
def test_a_batch_of_a_fresh_sheet_differs_from_the_next(db, key):
    game = Game.objects.get(title_key=key)
    recipe = pdfs.batch_for(game).recipe
    assert recipe.fresh
    assert recipe.sheet("33333") == recipe.sheet("33333")
    sheets = [recipe.sheet(seed) for seed in ("33333", "44444", "66666", "77777")]
    assert any(sheet != sheets[0] for sheet in sheets)


@pytest.mark.parametrize("name", deals.MAKERS)
def test_a_sheet_is_dealt_as_it_always_was(name):
    assert deals.dealt(name) == (deals.FOLDER / f"{name}.json").read_text()
