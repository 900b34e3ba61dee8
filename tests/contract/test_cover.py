"""Every game that has secret moves, on one device."""

import random

import pytest

from games.catalogue.models import Game
from games.play.state import store
from games.rules import LEADER, Refusal, Rules
from games.titles.registry import TITLES
from tests.pages import Table, form_data, soup
from tests.playing import TYPED, move_from_the_prompt

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def has_secret_moves(rules):
    return type(rules).is_private is not Rules.is_private


SECRETIVE = [key for key, one in TITLES.items() if one.play and has_secret_moves(one.play.rules)]


def state_of(table):
    return store.load(table.path.split("/")[2])


def at_a_secret_turn(key):
    fewest = max(2, TITLES[key].play.players[0])
    table = Table.start(Game.objects.get(title_key=key).slug, players=str(fewest))
    for _ in range(5):
        state = state_of(table)
        if private := [seat for seat in state.players_to_act if state.is_private(seat)]:
            return table, private[0]
        table.post(seat=LEADER, move="next")
    pytest.skip("Its usual board has no secret move.")


def test_the_games_with_secret_moves_are_found():
    assert {"grid-fleet-search", "charades", "team-trivia", "letter-hunt"} <= set(SECRETIVE)
    assert "four-in-a-row" not in SECRETIVE


def hide(table, page, **typed):
    button = soup(page).select_one("#hide")
    form = form_data(page, f"#{button['form']}") | typed | {"hide": button["value"]}
    assert table.post(**form).status_code == 302
    assert not soup(table.get()).select("#uncovered")


@pytest.mark.parametrize("key", SECRETIVE)
def test_hiding_a_half_made_move_keeps_it_for_its_owner_alone(key):
    table, seat = at_a_secret_turn(key)
    page = table.post(do="look", seat=seat)
    prompt = state_of(table).referee.prompt(seat)
    if prompt.pickable:
        page = table.post(**form_data(page, "#board-form") | {"press": min(prompt.pickable)})
    draft = form_data(page, "#board-form")["draft"]
    assert bool(draft) == bool(prompt.pickable)
    has_a_box = bool(soup(page).select(".entry [name=move][type=text], .entry textarea"))
    hide(table, page, **({"move": "zq17"} if has_a_box else {}))

    for other in set(state_of(table).contestants) - {seat}:
        theirs = table.post(do="look", seat=other)
        assert ("zq17" in theirs.text, form_data(theirs, "#board-form")["draft"]) == (False, "")
    page = table.post(do="look", seat=seat)
    assert ("zq17" in page.text, form_data(page, "#board-form")["draft"]) == (has_a_box, draft)
    assert seat in state_of(table).to_act


@pytest.mark.parametrize("key", SECRETIVE)
def test_the_page_knows_which_taps_end_a_secret_turn(key):
    table, seat = at_a_secret_turn(key)
    marks = soup(table.post(do="look", seat=seat)).select_one("#uncovered[data-secret]")
    referee = state_of(table).referee
    prompt = referee.prompt(seat)
    for button in prompt.buttons:
        pressed = referee.prompt(seat, (button.press,))
        is_played = pressed.move and not pressed.confirm and not button.types
        ends = bool(is_played) and seat not in referee.play(pressed.move, seat).to_act
        assert (button.press in marks["data-ending-presses"].split()) == ends
    sent = [move_from_the_prompt(referee, seat, random.Random(1))] if prompt.confirm else []
    for entry in prompt.entries:
        for typed in TYPED[entry.kind]:
            try:
                sent.append(referee.play(f"{entry.prefix} {typed}", seat))
            except Refusal:
                continue
    for after in sent:
        assert marks.has_attr("data-sending-ends") == (seat not in after.to_act)
