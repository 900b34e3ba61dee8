"""Two friends, each with a browser."""

from django.test import Client

from tests.pages import Table, soup, words

FIRST_WINS = "A B A B A B A"


def pair(slug="four-in-a-row", ada=None, bo=None, **fields):
    """Ada invites Bo, and is to start."""
    ada, bo = ada or Client(), bo or Client()
    started = ada.post(f"/games/{slug}/play/", {"mode": "invite", "name1": "Ada", **fields})
    first = Table(started.url, ada)
    assert bo.post(first.link("invite"), {"name": "Bo"}).status_code == 302
    return first, Table(first.path, bo)


def in_turn(first, second, moves):
    for number, move in enumerate(moves.split()):
        (first, second)[number % 2].play(move)


def turns(client):
    return int(words(client.get("/mine/"), "#turns b") or 0)


def scores(client):
    return [" ".join(one.text.split()) for one in soup(client.get("/mine/")).select(".score")]


def address_for_games(client):
    return soup(client.get("/mine/")).select_one("#friends form")["action"]


def propose(client, game):
    return client.post(address_for_games(client), {"game": game})
