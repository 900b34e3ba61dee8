import gzip
from urllib.parse import parse_qs, urlsplit

import pytest

from games.catalogue import shipped
from games.catalogue.models import Game, Shelf
from tests.pages import form_data, soup, words

pytestmark = pytest.mark.django_db


def shelves(client):
    return {
        shelf.h2.text: [tile.text for tile in shelf.select(".tiles strong")]
        for shelf in soup(client.get("/")).select(".shelf")
    }


def test_every_game_is_on_a_shelf_and_the_first_two_lead(client):
    found = shelves(client)
    assert list(found) == [
        "Puzzles",
        "For two",
        "Party",
        "Words",
        "For small children",
        "For school",
    ]
    assert not Game.objects.filter(shelves=None).exists()
    assert words(client.get("/"), ".featured h3") == "Tetrominoes Four in a row"
    assert "or Battleships" in words(client.get("/"))


def test_a_host_arranges_shelves_and_an_upgrade_leaves_them_alone(client, host):
    party = Shelf.objects.get(name="Party")
    path = f"/admin/catalogue/shelf/{party.pk}/change/"
    bingo = Game.objects.get(slug="bingo")
    changes = {"name": "Fridays", "order": 1, "games": [bingo.pk]}
    assert host.post(path, form_data(host.get(path), "#shelf_form") | changes).status_code == 302
    Shelf.objects.filter(name="Words").update(shown=False)
    for game in Game.objects.all():
        game.shipped["hook"] = "As an earlier release had it."
        game.save()
    shipped.load()
    found = shelves(client)
    assert next(iter(found.items())) == ("Fridays", ["Bingo"])
    assert "Words" not in found
    assert {"Team trivia", "Categories"} <= set(found["More games"])


@pytest.mark.slow
def test_an_upgrade_shelves_the_games_of_a_site_that_had_no_shelves(client):
    before = shelves(client)
    Shelf.objects.all().delete()
    for game in Game.objects.all():
        del game.shipped["shelves"]
        game.save()
    shipped.load()
    assert shelves(client) == before


@pytest.mark.parametrize("chosen", [{}, {"age": 5}, {"players": 1, "minutes": 15}, {"q": "quiz"}])
def test_no_filter_is_offered_that_finds_nothing(client, chosen):
    menus = soup(client.get("/games/", chosen)).select("#filters select")
    assert len(menus) == 4
    for menu in menus:
        offered = [option["value"] for option in menu.select("option")][1:]
        for value in {offered[0], offered[-1], *(offered if menu["name"] == "style" else ())}:
            assert 'class="card"' in client.get("/games/", {**chosen, menu["name"]: value}).text


def test_filters_carry_through_a_games_page_into_the_printer(client):
    link = soup(client.get("/?players=28&age=6")).select_one("#card-dots-and-boxes h3 a")["href"]
    printer = soup(client.get(link)).find("a", string="Print", class_="button")["href"]
    assert parse_qs(urlsplit(printer).query) == {"players": ["28"], "age": ["6"]}
    form = form_data(client.get(printer), "#printer")
    assert (form["copies"], form["board"]) == ("14", "3x3")


def test_the_chosen_paper_and_sides_carry_to_the_next_game_but_a_links_do_not(client):
    client.get("/games/hex/print/?paper=letter&sides=2")
    assert form_data(client.get("/games/nim/print/"), "#printer")["paper"] == "a4"
    client.post("/games/hex/print/", {"paper": "letter", "sides": 2})
    form = form_data(client.get("/games/nim/print/"), "#printer")
    assert (form["paper"], form["sides"]) == ("letter", "2")
    assert form_data(client.get("/packs/"), "#plan")["paper"] == "letter"


def test_the_home_page_is_light_with_sixty_games(client):
    originals = list(Game.objects.all())
    for number in range(60 - len(originals)):
        game = Game.objects.get(pk=originals[number % len(originals)].pk)
        on = list(game.shelves.all())
        game.pk, game.slug, game.name, game.featured = None, f"g{number}", f"Game {number}", False
        game.save()
        game.shelves.set(on)
    tiles = {str(tile) for tile in soup(client.get("/")).select(".tile-picture")}
    # The copies would compress away, so each different picture is counted for its share of sixty.
    pictures = len(gzip.compress("".join(sorted(tiles)).encode())) * 60 / len(tiles)
    page = len(client.get("/", headers={"Accept-Encoding": "gzip"}).content)
    assert max(pictures, page) < 90_000, "Fonts, styles and scripts need the other 60 KB."
