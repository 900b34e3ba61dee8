"""In every game with hints, doing what a hint lights up plays the move that it names."""

import random
import re

import pytest

from games.drawing.picture import Scene
from games.engines.protocol import Budget
from games.play.thinking import engine_of
from games.rules import OpenRules
from games.titles.registry import TITLES
from tests.pages import Table, form_data, soup, words
from tests.playing import random_game, start

HINTED = [key for key, title in TITLES.items() if title.play and title.play.has_hints]
NAMES = {1: "Ann", 2: "Bob"}


def positions(key, seed, most):
    """Spread over a game, and with its last, where there is most to win and to block."""
    steps = random_game(start(key, seats=2), seed).steps
    earlier = random.Random(seed).sample(list(steps), min(most, len(steps)))
    return [step.before for step in (*earlier, *steps[-2:])]


def ways_to_say(game, prompt):
    yield [prompt.read_back or prompt.move]
    if isinstance(game.rules, OpenRules):
        yield game.rules.picks(game.rules.parse(prompt.move))


def check_hints(key, seed, most):
    for game in positions(key, seed, most):
        seat = game.to_act[0]
        hint = engine_of(key).hint(game.view(seat), seat, NAMES, Budget(nodes=60))
        if not hint.places:
            continue
        prompt = game.prompt(seat, hint.draft)
        spots = TITLES[key].play.show(game.view(seat), Scene(prompt, seat), NAMES).picture.spots
        presses = {spot.name: spot.press for spot in spots}
        for place in hint.places:
            assert not prompt.move or prompt.confirm, f"More than a move is lit: {hint}"
            prompt = game.prompt(seat, (*prompt.draft, presses[place]))
            assert not prompt.refusal, hint
        assert prompt.move, hint
        assert any(
            all(re.search(rf"\b{re.escape(part)}\b", hint.words, re.IGNORECASE) for part in way)
            for way in ways_to_say(game, prompt)
        ), f"{prompt.move} is played: {hint}"


@pytest.mark.slow
@pytest.mark.parametrize("key", HINTED)
def test_pressing_what_is_lit_plays_the_move_that_is_named(key):
    for seed in (1, 2):
        check_hints(key, seed, 6)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slug", "record", "taps", "move"),
    [
        ("sos", "A1S E5S C1S E3O", "B1", "B1O"),
        ("order-and-chaos", "A1O F6O B1O F5X C1O E6X A6X D1O", "E1", "E1O"),
    ],
)
def test_the_page_is_ready_for_the_hinted_move(db, slug, record, taps, move):
    table = Table.start(slug, record=record)
    page = table.post(**table.form("#board-form"), do="hint")
    assert f"{move[-1]} in {taps}" in words(page, "#message")
    assert soup(page).select_one(".palette [aria-pressed=true]")["value"] == move[-1]
    table.post(**form_data(page, "#board-form"), press=taps)
    assert table.moves[-1] == move


@pytest.mark.slow
def test_a_half_made_move_gives_way_to_the_hint(db):
    table = Table.start("cram")
    page = table.post(**{**table.form("#board-form"), "draft": "A1", "do": "hint"})
    assert form_data(page, "#board-form")["draft"] == ""
