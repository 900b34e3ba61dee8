import re

import pytest

from games.catalogue import shipped
from games.catalogue.models import ContentList, Theme
from games.titles.families.lettered.words import words_in
from tests.make.test_lists import printed, soup

pytestmark = pytest.mark.django_db


def test_there_are_24_with_40_usable_words_whose_clues_do_not_give_them_away():
    assert Theme.objects.public().count() >= 24
    for theme in Theme.objects.all():
        rows = theme.words.rows
        assert len(words_in({"words": rows}, 3, 13).usable) == len(rows) >= 40, theme
        assert not [row for row in rows if re.search(rf"(?i)\b{row['word']}\b", row["clue"])]


@pytest.mark.slow
def test_every_sheet_of_every_theme_can_be_printed(client):
    for theme in Theme.objects.all():
        page = soup(client.get(theme.get_absolute_url()))
        assert len(page.select(".activities .sheet")) == 7, theme


@pytest.mark.parametrize("query", ["dinosaur", "christmas word search", "diwalli", "1960s"])
def test_search_finds_a_theme(client, query):
    (found,) = soup(client.get("/", {"q": query})).select(".themes a")
    assert query[:4] in found["href"]
    assert found["href"] in client.get("/sitemap.xml").text


def test_a_crossword_is_one_press_from_its_page(client):
    sheet, key = printed(client, "/themes/space/", "crossword")
    assert (
        sum(row["clue"][:20] in sheet for row in Theme.objects.get(slug="space").words.rows) >= 10
    )
    assert "Answers: Space" in key


def test_a_host_adds_one_and_an_upgrade_keeps_their_changes(client, host):
    fields = {
        "name": "Zoo",
        "slug": "zoo",
        "blurb": "Our trip.",
        "group": "Trips",
        "age": 6,
        "order": 1,
    }
    animals = ContentList.objects.get(name="Animals")
    host.post("/admin/catalogue/theme/add/", {**fields, "words": animals.pk, "shown": "on"})
    Theme.objects.filter(slug="space").update(shown=False)
    shipped.load()
    assert soup(client.get("/themes/")).select_one(".themes a")["href"] == "/themes/zoo/"
    assert "Fit these words" in printed(client, "/themes/zoo/", "crossword")[0]
    assert client.get("/themes/space/").status_code == 404
