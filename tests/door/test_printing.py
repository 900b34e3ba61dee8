"""/print/, where every thing for everyone is finished as it stands."""

import pytest

from games.catalogue.models import ContentList
from games.door.things import WHO
from games.packs.booklets.dealt import all_on
from games.packs.booklets.keeping import plan_of
from games.packs.models import Booklet, Pack
from games.sheets.models import StoredRecipe
from tests import pdfs
from tests.pages import form_data, soup, words
from tests.rooms.teaching import Taught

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
    more = soup(page).select_one("#more")
    if more.name == "a":
        assert client.get(more["href"]).status_code == 200
    else:
        assert client.post(more["formaction"], form_data(page, "#printer")).status_code == 200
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


def test_typed_spellings_go_on_to_the_printer_and_to_a_named_copy_for_each_child():
    taught = Taught("Ada\nBo")
    form = form_data(taught.leader.get("/print/", {"for": "class"}), "#printer")
    form |= {"words": "otter\nheron"}
    buttons = soup(taught.leader.post("/print/", form))
    printer = taught.leader.post(buttons.select_one("#more")["formaction"], form)
    assert form_data(printer, "#printer")["words"].split() == ["otter", "heron"]
    named = taught.leader.post(buttons.select_one("#class-set-1")["formaction"], form)
    first, second, *_ = pdfs.texts(named.content)
    assert ("Ada" in first, "Bo" in second, "heron" in first) == (True, True, True)


def test_only_a_classs_leader_prints_its_names_and_others_are_led_to_their_own(client):
    page = client.get("/print/", {"for": "class"})
    assert soup(page).select_one("#to-a-class")["href"] == "/rooms/?for=class"
    refused = client.post(f"/print/?class={Taught().code}", form_data(page, "#printer"))
    assert refused.status_code == 404


@pytest.mark.slow
def test_coming_back_for_a_book_gives_the_next_and_pressing_twice_gives_the_same(client):
    def download(form):
        assert client.post("/print/?pdf", form).status_code == 200
        return Booklet.objects.count()

    form = form_data(client.get("/print/", {"for": "older"}), "#printer")
    assert [download(form), download(form)] == [1, 1]
    page = client.get("/print/", {"for": "older"})
    assert "not those of your last" in words(page, "#outcome")
    form = form_data(page, "#printer")
    assert [download(form), download(form)] == [2, 2]
    first, second = Booklet.objects.order_by("created")
    assert client.post("/print/?change", form).url == second.get_absolute_url()
    had, has = (set().union(*map(all_on, plan_of(one).books[0])) for one in (first, second))
    assert had
    assert had.isdisjoint(has)


def test_an_afternoon_for_older_adults_asks_about_their_own_time(client):
    form = form_data(client.get("/games/team-trivia/print/", {"age": 85}), "#printer")
    assert ContentList.objects.get(pk=form["trivia_list"]).name == "The 1960s"
