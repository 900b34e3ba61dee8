"""Opening a crossword's file, to play it or print it large."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests import pdfs
from tests.pages import words
from tests.titles.quick_crossword.files import as_ipuz, as_puz, open_square

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

PATH = "/games/quick-crossword/open/"


def bring(client, source, **fields):
    return client.post(PATH, {"file": SimpleUploadedFile("one.puz", source), **fields}, follow=True)


@pytest.mark.parametrize("source", [as_puz(), as_ipuz()], ids=["puz", "ipuz"])
def test_it_is_played_to_the_end(client, source):
    page = bring(client, source)
    assert "Tiny · Zoë" in words(page, "#clues")
    assert b"BUY" not in page.content
    path = page.redirect_chain[-1][0]
    for move in ("1-ACROSS=CAT", "REVEAL-3-ACROSS", "1-DOWN=CAB", "2-DOWN=TOY"):
        page = client.post(path, {"move": move}, follow=True)
    assert "Solved with 1 hint" in words(page, "#message")


def test_the_largest_for_print_has_every_clue(client):
    text = " ".join(" ".join(pdfs.texts(bring(client, open_square(17), large=1).content)).split())
    assert all(f"number {number} (17)" in text for number in range(34))


def test_a_refusal_stands_beside_the_field(client):
    for page, said in (
        (bring(client, as_puz(solution_state=4)), "scrambled"),
        (bring(client, open_square(18), large=1), "too large for large print"),
        (client.post(PATH), "Choose a .puz or .ipuz file first"),
    ):
        assert page.status_code == 400
        assert said in words(page, "#bringing[open] #file-fault")
    assert client.post("/games/sudoku/open/").status_code == 404
