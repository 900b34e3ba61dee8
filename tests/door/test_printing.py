"""/print/, where every thing for everyone is finished as it stands."""

import pytest

from games.door.things import WHO
from games.packs.models import Booklet, Pack
from games.sheets.models import StoredRecipe
from tests import pdfs
from tests.pages import form_data, soup, words

pytestmark = pytest.mark.django_db

EVERY = [(whose, thing.key) for whose, who in WHO.items() for thing in who.things]


@pytest.mark.slow
@pytest.mark.parametrize(("whose", "thing"), EVERY)
def test_each_thing_has_a_preview_a_page_of_its_own_and_the_pdf_that_was_shown(
    client, whose, thing
):
    page = client.get("/print/", {"for": whose, "thing": thing})
    assert page.status_code == 200, words(page, "#outcome")
    assert not any(model.objects.exists() for model in (Booklet, Pack, StoredRecipe))
    assert client.get(soup(page).select_one("#more")["href"]).status_code == 200
    few = {"people": 3} if WHO[whose].people else {}
    pdf = client.post("/print/?pdf", form_data(page, "#printer") | few).content
    heading = soup(page).select_one(".sheet-preview").get_text(" ").split()[0]
    assert heading in pdfs.texts(pdf)[0]
    assert not WHO[whose].large or thing == "afternoon" or pdfs.smallest_type(pdf) >= 16


def test_typed_spellings_are_on_a_copy_for_each_child_and_in_no_address(client):
    form = form_data(client.get("/print/", {"for": "class"}), "#printer")
    form |= {"words": "1. because\n2. friend", "people": 2}
    assert "friend" not in soup(client.post("/print/", form)).select_one("#printer")["data-address"]
    pages = pdfs.texts(client.post("/print/?pdf", form).content)
    assert ["friend" in page for page in pages] == [True, True]
    assert (
        "friend"
        not in client.get("/print/", {"for": "class", "words": "friend"}).text.split("<h2")[0]
    )


def test_other_people_start_from_what_suits_them_and_keep_the_paper(client):
    form = form_data(client.get("/print/", {"for": "class", "paper": "letter"}), "#printer")
    after = form_data(client.post("/print/", form | {"for": "adult"}), "#printer")
    assert (after["age"], after["thing"], after["paper"]) == ("35", "crossword", "letter")
    page = client.post("/print/", form | {"age": "two"})
    assert (page.status_code, "from 3 to 120" in words(page, "#outcome")) == (400, True)
