"""Every link on every title's pages leads somewhere."""

import re
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest
from django.contrib.staticfiles import finders
from django.test import Client

from games.catalogue.models import Game
from games.play import computer
from games.play.state import actions, store
from games.play.state.viewer import Viewer
from games.puzzles import prompts
from games.rules import OpenRules, Turn
from games.rules.record import follow
from games.titles.registry import TITLES
from tests.pages import Table, words
from tests.playing import random_game

SHIPPED = [key for key, title in TITLES.items() if title.folder]
TAUGHT = [key for key in SHIPPED if TITLES[key].play and TITLES[key].play.lesson]

NEEDS_A_WORKER = re.compile(r"\.pdf|\.html|/review/|/puzzles/|/print/\?|^/daily/|^/s/")
POSITION = re.compile(r"/m/[^/]+/moves/\d+/")
LINK = re.compile(r'\s(?:href|src)="([^"]*)"')


def first_two_quickly(keys):
    return [*keys[:2], *(pytest.param(key, marks=pytest.mark.slow) for key in keys[2:])]


class Walk:
    """Opens each address once, and reads on from those that are the title's own."""

    def __init__(self, client, own, is_wanted, opened=()):
        self.client, self.own, self.is_wanted = client, re.compile(own), is_wanted
        self.opened, self.broken = set(opened), []
        client.raise_request_exception = False

    def open(self, address, found_on="the start"):
        if address in self.opened or not self.is_wanted(address):
            return
        self.opened.add(address)
        if address.startswith("/static/"):
            if not finders.find(urlsplit(address).path.removeprefix("/static/")):
                self.broken.append(f"404 at {address}, from {found_on}")
            return
        response = self.client.get(address, follow=True)
        if response.status_code != 200:
            self.broken.append(f"{response.status_code} at {address}, from {found_on}")
        elif self.own.fullmatch(address) and "html" in response["Content-Type"]:
            for link in thinned(list(links_on(response))):
                self.open(link, address)


def links_on(response):
    here = response.request["PATH_INFO"]
    for written in LINK.findall(response.text):
        link = urlsplit(urljoin(f"http://testserver{here}", unescape(written)))
        if link.netloc == "testserver":
            yield link._replace(scheme="", netloc="", fragment="").geturl()


def thinned(links):
    """A record links to each of its positions. The first, a middle one and the last will do."""
    positions = sorted(set(filter(POSITION.fullmatch, links)), key=lambda one: (len(one), one))
    kept = {*positions[:2], *positions[len(positions) // 2 :][:1], *positions[-1:]}
    return [link for link in links if link in kept or link not in positions]


def started(game, client):
    response = client.post(f"/games/{game.slug}/play/")
    assert response.status_code == 302, words(response, ".problem")
    return response.url


def finished(game, client):
    path = started(game, client)
    state = store.load(path.split("/")[2])
    if game.title.puzzle:
        Table(path, client).play("GIVE-UP")
    else:
        turns = [Turn(step.text, step.seat) for step in random_game(state.referee).steps]
        (browser,) = state.devices
        actions.act(Viewer(state, browser), *actions.as_actions(turns))
    assert store.load(state.match.pk).outcome
    return path


def walk(key, is_wanted, opened=(), with_matches=True):
    game, client = Game.objects.get(title_key=key), Client()
    starts = [game.get_absolute_url(), f"/games/{game.slug}/print/"]
    if game.title.play:
        starts.append(f"/games/{game.slug}/play/")
    if game.title.play and with_matches:
        starts += [started(game, client), finished(game, client)]
    # Every position lists the same links, and each puzzle links to endless others.
    own = (
        rf"/games/{game.slug}/(play/|print/|puzzles/|learn/(\d+/)?(\?show)?)?"
        r"|/m/[^/]+/(moves/0/|review/)?"
    )
    trip = Walk(client, own, is_wanted, {one for one in opened if not re.fullmatch(own, one)})
    for address in starts:
        trip.open(address)
    return trip


@pytest.fixture(scope="module")
def shared_pages():
    """Those that one title's walk has found sound, which the next need not open again."""
    return set()


def note_the_shared(trip, shared_pages):
    assert trip.broken == []
    shared_pages.update(trip.opened)


@pytest.mark.parametrize("key", first_two_quickly(SHIPPED))
def test_every_link_that_needs_no_worker(db, shared_pages, key):
    def is_quick(address):
        is_another_game = re.match(f"/games/(?!{key}/)[^/?]", address)
        return not (NEEDS_A_WORKER.search(address) or is_another_game)

    trip = walk(key, is_quick, shared_pages, with_matches=not TITLES[key].puzzle)
    note_the_shared(trip, shared_pages)
    assert f"/games/{key}/learn/1/?show" in trip.opened or key not in TAUGHT


@pytest.mark.slow
@pytest.mark.parametrize("key", SHIPPED)
def test_every_link(db, monkeypatch, shared_pages, key):
    monkeypatch.setattr(computer, "_REVIEW_SECONDS", 0.1)
    note_the_shared(walk(key, lambda address: True, shared_pages), shared_pages)


@pytest.mark.parametrize("key", first_two_quickly(TAUGHT))
def test_each_step_of_a_lesson_is_solved_by_pressing_its_solution(db, client, key):
    play = TITLES[key].play
    for number, exercise in enumerate(play.lesson, 1):
        path = f"/games/{key}/learn/{number}/"
        page = client.get(path)
        start = follow(play.start(exercise.options, content=exercise.content), exercise.position)
        steps = follow(start.referee, exercise.solution).referee.steps
        moves = (one for step in steps[len(start.referee.steps) :] for one in presses_for(step))
        for presses in moves:
            for press in presses:
                page = client.get(path, {**fields_of(page), "press": press})
            if 'id="confirm"' in page.text and fields_of(page)["draft"]:
                page = client.get(path, {**fields_of(page), "do": "confirm"})
        assert "Well done" in words(page, "#message"), path


def fields_of(page):
    """Read without a parser, which would take longer than the page does."""
    assert page.status_code == 200
    found = re.findall(r'name="(moves|draft)" value="([^"]*)"', page.text)
    return {name: unescape(value) for name, value in found}


def presses_for(step):
    """For each move. A puzzle's solution may join several, which are pressed one at a time."""
    if isinstance(step.before.rules, OpenRules):
        yield step.before.draft_of(step.text, step.seat)
        return
    for written in step.before.rules.parse(step.text):
        puzzle, key = step.before.state.puzzle, prompts.KEY + written.symbol.lower()
        if puzzle.entered_by == "trail":
            yield [written.place]
        elif puzzle.entered_by == "taps":
            yield [key, written.place]
        elif puzzle.entered_by == "number":
            yield [written.place, *(prompts.KEY + digit for digit in written.symbol)]
        else:
            yield [written.place, key]
