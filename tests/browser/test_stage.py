"""Every game that a room plays together fits a projector, from its start to its winner."""

import random

import pytest
from django.test import Client
from playwright.sync_api import expect

from games.catalogue.models import Game
from games.play.state import actions, store
from games.play.state.actions import Action
from games.play.state.viewer import Viewer
from games.rooms import choosing
from games.titles.registry import TITLES
from tests.playing import move_from_the_prompt
from tests.rooms.leading import Led

pytestmark = [pytest.mark.slow, pytest.mark.django_db]

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
GUESTS = [
    "Ada",
    "Bartholomew",
    "Cy",
    "Di",
    "Ekaterina",
    "Flo",
    "Gus",
    "Hal",
    "Io",
    "Jo",
    "Kit",
    "Lu",
]
FOR_A_CROWD = [
    key
    for key, title in TITLES.items()
    if title.play and (title.play.rules.hosted or title.play.players[-1] > 2)
]
MOST_MOVES, MOST_LOOKS = 150, 6
CUT_OFF = """() => {
    const parts = document.querySelectorAll("html, #show, #shown > *, aside");
    const isCut = (one) =>
        one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1;
    return [...parts].filter(isCut).map((one) => one.id || one.tagName);
}"""


@pytest.fixture
def projector(device):
    """It is shown pages made from the test's own database. Its polls are never answered."""
    page, client = device(PROJECTOR, "http://localhost"), Client()

    def answer(route):
        path = route.request.url.removeprefix("http://localhost")
        if path.startswith("/static/"):
            response = client.get(path)
            route.fulfill(body=response.getvalue(), content_type=response["Content-Type"])
        elif "changes?" not in path:
            route.fulfill(body=page.showing, content_type="text/html")

    page.route("**/*", answer)
    return page


def look(page, led):
    page.showing = led.stage().content
    page.goto("/stage")
    page.evaluate("document.fonts.ready")
    assert page.evaluate(CUT_OFF) == []


def played_on(match_id, rng):
    """The match after each move. The guests move before the leader does."""
    for _ in range(MOST_MOVES):
        state = store.load(match_id)
        if not state.to_act:
            return
        is_patient = rng.random() < 0.95
        seat = rng.choice((is_patient and state.players_to_act) or state.to_act)
        if after := move_from_the_prompt(state.referee, seat, rng):
            move = Action("move", after.steps[-1].text, seat)
            yield actions.act(Viewer(state), move, as_computer=True).state


@pytest.mark.parametrize("guests", [5, 12])
@pytest.mark.parametrize("key", FOR_A_CROWD)
def test_a_game_for_everyone_fits_the_stage_and_ends_on_its_winner(projector, key, guests):
    game, led = Game.objects.get(title_key=key), Led(*GUESTS[:guests])
    assert "together" in choosing.ways_to_play(game)
    led.start("together", game.slug)
    looks = 0
    for state in played_on(led.overview.bouts[0].bout.match_id, random.Random(guests)):
        is_a_new_screen = state.rows[-1].seat == 1 and (state.match.hosted or looks < 2)
        if is_a_new_screen and looks < MOST_LOOKS:
            looks += 1
            look(projector, led)
    if led.overview.is_on:
        led.move_on("end")
    look(projector, led)
    expect(projector.locator("#winner")).to_be_in_viewport(ratio=1)
    expect(projector.locator("#scores li")).to_have_count(len(state.contestants))


@pytest.mark.parametrize("people", [5, 12, 40])
def test_gathering_pairs_a_race_and_the_podium_fit_the_stage(projector, people):
    led = Led(*(f"{GUESTS[number % 12]} {number}" for number in range(people)))
    look(projector, led)
    for way, slug in (("pairs", "cram"), ("alone", "five-letters")):
        led.start(way, slug)
        look(projector, led)
    led.move_on("podium")
    look(projector, led)
