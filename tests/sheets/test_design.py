"""What makes a sheet a page from a puzzle book, and a set of them thrifty."""

import re

import pytest

from games.catalogue.models import Game
from tests import pdfs

pytestmark = pytest.mark.django_db


def batch(slug, **choices):
    return pdfs.batch_for(Game.objects.get(slug=slug), **choices)


def test_a_masthead_has_the_games_picture_its_hook_and_a_puzzles_grade(tetrominoes):
    pdf = pdfs.pdf_of(batch("tetrominoes", sheet="puzzles-easy"))
    assert tetrominoes.hook in pdfs.texts(pdf)[0]
    assert "Easy" in pdfs.texts(pdf)[0]
    assert pdfs.pixels(pdf).crop((55, 55, 120, 120)).getextrema()[0] < 100


def test_a_zero_has_no_slash():
    page = pdfs.pixels(pdfs.pdf_of(batch("hex", title="0", address="", names=0)), dpi=300)
    title = page.crop((420, 140, 560, 290)).point(lambda grey: 255 * (grey < 128))
    zero = title.crop(title.getbbox())
    assert zero.height > 60
    assert not zero.getpixel((zero.width // 2, zero.height // 2))


def test_keys_share_pages():
    job = batch("word-search", copies=28, paper="letter")
    _, (key,) = job.parts()
    assert len(key) <= 5
    assert job.preview()[1] == 28 + len(key)


@pytest.mark.parametrize(("sides", "blanks"), [(1, []), (2, [1, 3, 5])])
def test_blank_sides_are_only_for_printing_on_both(sides, blanks):
    job = batch("four-in-a-row", sheet="puzzle", copies=3, sides=sides)
    texts = pdfs.texts(pdfs.pdf_of(job))
    assert [at for at, text in enumerate(texts) if "is blank" in text] == blanks
    assert job.preview()[1] == len(texts) == 4 + len(blanks)


def test_a_copy_of_two_pages_needs_no_blank_side():
    job = batch("word-scramble", large=1, copies=3, sides=2, board="14-words", key=0)
    assert job.preview()[1] == len(job.document().pages) == 6


def test_a_fleets_two_large_grids_are_never_back_to_back():
    job = batch("grid-fleet-search", large=1, copies=2, sides=2)
    blanks = ["is blank" in text for text in pdfs.texts(pdfs.pdf_of(job))]
    assert blanks == [False, True] * 3 + [False]
    assert job.preview()[1] == 7


def test_a_table_starts_under_its_heading_and_goes_on_over_the_page():
    _, (script,) = batch("bingo", large=1, paper="letter").parts()
    assert [one for one in script[0] if one.kind == "cells"]
    assert not [one for page in script for one in page if getattr(one.part, "text", "") == "Notes"]


@pytest.mark.parametrize("cards", [1, 2, 4])
def test_bingo_has_a_different_card_for_every_player_however_many_share_a_page(cards):
    job = batch("bingo", board="3x3", players=100 * cards, boards=cards, key=0)
    texts = (
        one.part.text for page in job.document().pages for one in page if hasattr(one.part, "text")
    )
    assert job.copies == 100
    assert len(set(re.findall(r"Card code \S+", " ".join(texts)))) == 100 * cards


@pytest.mark.parametrize(("fresh", "different"), [(1, 4), (0, 1)])
def test_nims_boards_differ_unless_fresh_rows_are_off(fresh, different):
    boards = batch("nim", fresh=fresh).recipe.sheet("33333").blocks[0]
    assert len({picture.description for picture in boards.pictures}) == different


def test_frames_are_numbered_across_and_then_down():
    (page,) = batch("four-in-a-row", sheet="teaching", key=0).document().pages
    one, two, three, _ = (panel.box for panel in page if panel.kind == "heading")
    assert one.y == two.y < three.y
    assert one.x == three.x < two.x
