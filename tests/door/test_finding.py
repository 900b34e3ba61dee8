"""The header, the home page and search."""

import re
from collections import Counter

import pytest

from games.catalogue.models import Game, SiteSettings
from games.door import jobs
from tests.pages import Table, soup, words
from tests.rooms.leading import Led

pytestmark = pytest.mark.django_db


def links(response, selector):
    return [one["href"] for one in soup(response).select(selector)]


@pytest.mark.parametrize("path", ["/", "/games/sudoku/", "/daily/", "/together/", "/mine/"])
def test_every_page_has_the_same_five_links(client, path):
    found = links(client.get(path), ".masthead nav a")
    assert found == ["/games/", "/daily/", "/print/", "/together/", "/mine/"]


def test_a_game_shows_once_the_best_known_first_and_each_shelf_leads_to_the_rest(client):
    page = soup(client.get("/"))
    games = {game.get_absolute_url(): game for game in Game.objects.all()}
    shown = Counter(one["href"] for one in page.select(".tiles a, .card h3 a"))
    assert set(shown.values()) == {1}
    reached = set(shown)
    for shelf in page.select(".shelf"):
        known = [games[one["href"]].known for one in shelf.select(".tiles a")]
        assert known == sorted(known, reverse=True)
        assert len(known) <= 7
        rest = shelf.select_one(".shelf-label a")
        found = links(client.get(rest["href"]), ".card h3 a")
        assert f"See all {len(found)}" in rest.text
        reached.update(found)
    assert reached == set(games)


def test_what_is_under_way_comes_first_and_says_whose_turn_it_is():
    host = Table.start(mode="invite")
    guest = host.invite(name="Bo")
    assert words(host.client.get("/"), ".unfinished strong") == "Your turn: Four in a row"
    assert words(guest.client.get("/"), ".unfinished strong") == "Waiting: Four in a row"
    led = Led("Ada", title="Friday club")
    assert words(led.leader.get("/"), ".unfinished strong") == "Back to Friday club"


@pytest.mark.parametrize(
    ("query", "address"),
    [
        ("tournament", "/rooms/"),
        ("tournamnet", "/rooms/"),
        ("times tables", "/games/sums/print/?topic=times"),
        ("large print", "/print/?for=older"),
        ("pub quiz", "/quiz/"),
        ("colouring", "/games/colour-by-number/print/?board=free"),
        ("coloring pages", "/games/colour-by-number/print/?board=free"),
        ("christmas", "/themes/christmas/"),
    ],
)
def test_search_finds_what_the_site_can_do(client, query, address):
    assert links(client.get("/", {"q": query}), "#results a")[0] == address


def test_search_opens_a_rooms_code_and_a_sheets(client):
    led = Led("Ada")
    (code,) = re.findall(r"Sheet (\w+)", client.get("/games/hex/sheet.html").text)
    for typed, address in ((led.room.code.lower(), led.path), (code, f"/s/{code}/")):
        (link,) = links(client.get("/games/", {"q": typed}), "#open-code")
        assert client.get(link).url == address
    assert not links(client.get("/", {"q": "sudoku"}), "#open-code")


@pytest.mark.slow
def test_every_job_leads_somewhere_and_none_to_what_is_switched_off(client):
    for job in jobs.every(list(Game.objects.published())):
        assert client.get(job.address).status_code == 200, job
    SiteSettings.objects.update_or_create(pk=1, defaults={"visitors_lists": False})
    Game.objects.filter(slug="sums").update(status="draft")
    assert {"quiz", "words", "tables"}.isdisjoint(
        job.key for job in jobs.every(list(Game.objects.published()))
    )


def test_the_shelf_for_small_children_starts_with_the_youngest_games_on_their_first_boards(client):
    plays = links(client.get("/games/", {"shelf": "small"}), ".card .primary")
    ages = [Game.objects.get(slug=one.split("/")[2]).age for one in plays]
    assert ages == sorted(ages)
    maze = next(one for one in plays if "/maze/" in one)
    assert soup(client.get(maze)).select_one("[name=board][checked]")["value"] == "5x5"
