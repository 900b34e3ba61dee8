"""Every title, by every way that a room offers it, with people who lack a phone of their own."""

from dataclasses import replace

import pytest

from games.catalogue.models import Game
from games.play.state import store
from games.puzzles import progress
from games.rooms import choosing, on_paper
from games.rules import Referee
from games.rules.protocol import Printed
from games.sheets.habits import Habits
from games.sheets.imprint import Imprint
from games.titles.registry import TITLES
from tests import pdfs
from tests.pages import soup, words
from tests.rooms.leading import Led

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

PLAYED = [key for key, title in TITLES.items() if title.play and title.folder]


def mixed_room():
    """Ada has a phone, Bo and Cy share a tablet, and Di has nothing."""
    led = Led("Ada", "Bo")
    led.join("Cy", led.phones["Bo"])
    led.do("add", name="Di")
    return led


def has_a_way_to_play(led, name):
    """On a device that is sent to their game, through the leader, or on paper."""
    member, overview = led.number(name), led.overview
    shown = overview.bout_of(member)
    if shown.where == "on paper" or shown.state.match.play.handout:
        return bool(soup(led.leader.get(led.path)).select("#on-paper"))
    state = shown.state
    if state.match.hosted and name == "Di":
        return name in state.names.values()
    seat = next(at for at, side in enumerate(shown.bout.sides, 1) if member in side)
    browsers = [one for one, seats in state.devices.items() if seat + state.match.hosted in seats]
    sent_to = (overview.address_for(browser) for browser in browsers)
    return any(state.match.get_absolute_url() in (first, *rest) for first, rest in sent_to)


@pytest.mark.parametrize("key", PLAYED)
def test_everyone_can_play_it_and_any_result_can_be_corrected(key):
    game, led = Game.objects.get(title_key=key), mixed_room()
    ways = choosing.ways_to_play(game)
    assert ways
    for way in ways:
        led.start(way, game.slug)
        for name in ("Ada", "Bo", "Cy", "Di"):
            assert has_a_way_to_play(led, name), f"{name}, {way}"
        for name in ("Ada", "Bo"):
            assert led.table(name).get().status_code == 200
        assert game.name in words(led.stage(), "h1")
        led.move_on("end")
        assert led.stage().status_code == 200
        before, bout = led.points, led.overview.bout_of(led.number("Di")).bout
        place = next(at for at, side in enumerate(bout.sides) if led.number("Di") in side)
        how = {"alone": "done", "pairs": ("first", "second")[place % 2]}.get(way, "points")
        order = f"bout {bout.pk} {how}"
        assert soup(led.leader.get(f"{led.path}rounds/")).select(f"[value='{order}']")
        led.do(order, **{f"side-{place}": "3"})
        assert led.points["Di"] == before["Di"] - bout.points[place] + 3


@pytest.mark.parametrize("key", PLAYED)
def test_whoever_is_on_paper_gets_the_rooms_own_game(key):
    game, led = Game.objects.get(title_key=key), mixed_room()
    for way in choosing.ways_to_play(game):
        led.start(way, game.slug)
        overview = led.overview
        if not on_paper.has_a_sheet(overview.activity):
            assert led.leader.get(f"{led.path}sheet.pdf").status_code == 404
            continue
        assert game.name in pdfs.texts(led.leader.get(f"{led.path}sheet.pdf").content)[0]
        job = on_paper.sheets(overview.activity, overview.roster, Habits(large=True), Imprint())
        assert job.document().pages
        recipe = job.batches[0].recipe
        referee = store.load(overview.bout_of(led.number("Ada")).bout.match_id).referee
        assert recipe.options == referee.setup.options
        if game.title.puzzle:
            dealt = recipe.kind.makers[recipe.version].deal(recipe.order("any"))
            assert dealt == referee.setup.content[progress.KIND]
        elif way != "pairs" and recipe.kind.open_deal:
            # This is the match that the sheet's own code would start.
            printed = replace(referee.setup, printed=Printed(recipe.seed, recipe.version))
            assert Referee.start(referee.rules, printed).view(None) == referee.view(None)
