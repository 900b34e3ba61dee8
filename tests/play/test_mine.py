from urllib.parse import urlsplit

import pytest
from django.test import Client

from tests.pages import Table, soup, words
from tests.play.test_solving import SMALL, solving_moves

pytestmark = pytest.mark.django_db


@pytest.fixture
def played(client):
    def begin(slug, **fields):
        return Table(client.post(f"/games/{slug}/play/", fields).url, client)

    begin("four-in-a-row", name1="Ada", name2="<b>Bo").play("A B A B A B A")
    puzzle = begin("sudoku", puzzle=SMALL)
    puzzle.play(" ".join(solving_moves(puzzle)))
    return begin("hex")


def link_of(client):
    return urlsplit(soup(client.get("/mine/")).select_one("#my-link")["value"]).path


def test_finished_and_unfinished_games_are_listed_with_results_and_reviews(client, played):
    page = client.get("/mine/")
    assert words(page, ".mine h3") == "Hex Sudoku Four in a row"
    assert all(part in words(page) for part in ("X’s turn", "Solved in 0:0", "Ada wins", "<b>Bo"))
    assert client.get(soup(page).find("a", string="Review")["href"]).status_code == 200
    assert not soup(Client().get("/mine/")).select(".mine, #my-link")


def test_a_private_link_brings_them_to_another_device_only_when_it_is_confirmed(client, played):
    other = Table(played.path)
    assert "3 games" in words(other.client.get(link_of(client)))
    assert other.post(move="A1").status_code == 403
    for _ in range(2):
        other.client.post(link_of(client))
    assert words(other.client.get("/mine/"), ".mine h3") == words(client.get("/mine/"), ".mine h3")
    assert other.post(move="A1").status_code == 302
    assert Client().post(link_of(client)[:-2] + "/").status_code == 404
