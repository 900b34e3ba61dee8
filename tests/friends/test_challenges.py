from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.friends.models import Attempt, Challenge
from games.mine import clearing
from games.play.models import Match, Solving
from games.play.state import actions, store
from games.play.state.viewer import Viewer
from games.titles.registry import TITLES
from tests.make.test_lists import pasted
from tests.mine.test_deleting import MARK, NAMES, tables_with_the_mark
from tests.pages import Table, soup, words
from tests.play.test_mine import link_of
from tests.play.test_solving import SMALL, solving_moves
from tests.playing import random_game

pytestmark = pytest.mark.django_db


def state_of(table):
    return store.load(table.path.split("/")[2])


def solve(table):
    table.post(do="enter", move=" ".join(solving_moves(table)))
    return table


def give_up(table):
    table.post(move=state_of(table).referee.prompt(1, ("give-up",)).move)
    return table


def send(table):
    return table.client.post(soup(table.get()).select_one("#challenge")["action"]).url


def take_up(link, name=""):
    client = Client()
    return Table(client.post(link, {"name": name}).url, client)


@pytest.fixture
def ada():
    return solve(Table.start("sudoku", puzzle=SMALL))


def test_a_challenge_is_the_same_puzzle_fresh_and_both_times_show_once_both_are_done(ada):
    Solving.objects.update(seconds=83)
    link = send(ada)
    preview = Client().get(link)
    assert (preview.status_code, Match.objects.count()) == (200, 1)
    bo = take_up(link, "Bo")
    assert bo.client.post(link).url == bo.path
    assert state_of(bo).match.puzzle == state_of(ada).match.puzzle
    assert not state_of(bo).rows
    for page in (preview, bo.get(), bo.client.get(link)):
        assert "1:23" not in page.text
        assert state_of(ada).match.pk not in page.text
    assert words(ada.client.get(link), "#times").endswith("Bo Not finished yet")

    bo.post(do="hint")
    solve(bo)
    Solving.objects.filter(match=state_of(bo).match).update(seconds=61)
    hers, his = "Solved in 1:23, with no hints", "Solved in 1:01, with 1 hint"
    assert bo.says("#times") == f"You: {his} Your friend: {hers}"
    assert words(ada.client.get(link), "#times") == f"You {hers} Bo {his}"
    assert "1 friend has finished it" in words(ada.client.get("/mine/"), "#challenges")


@pytest.mark.slow
@pytest.mark.parametrize(
    "change", [{"finished": False}, {"room": "ABCDEF"}, {"is_set_work": True}, {"set_at": "/w/a/"}]
)
def test_only_ones_own_finished_puzzle_can_be_sent(ada, change):
    address = f"{ada.path}challenge/"
    assert Client().post(address).status_code == 404
    assert not soup(Table(ada.path).get()).select("#challenge")
    Match.objects.update(**change)
    assert ada.client.post(address).status_code == 409
    assert not Challenge.objects.exists()


@pytest.mark.slow
@pytest.mark.parametrize("key", [key for key, title in TITLES.items() if title.puzzle])
def test_every_puzzle_can_be_sent(key):
    first = give_up(Table.start(key))
    second = take_up(send(first))
    assert state_of(second).referee.view(None) == state_of(first).referee.after(0).view(None)
    assert "Your friend: Gave up after 0:0" in give_up(second).says("#times")


@pytest.mark.slow
@pytest.mark.parametrize("key", ["five-letters", "word-wheel", "word-search", "word-ladder"])
def test_a_word_game_for_one_can_be_sent_too(key):
    def finish(table, steps):
        state = state_of(table)
        moves = (actions.Action("move", step.text) for step in steps)
        actions.act(Viewer(state, *state.devices), *moves)
        return table

    first = Table.start(key)
    opening = state_of(first).referee
    steps = random_game(opening).steps
    second = take_up(send(finish(first, steps)))
    assert state_of(second).referee.state == opening.state
    assert finish(second, steps).says("#times").count(state_of(first).outcome.reason) == 2


@pytest.mark.slow
def test_a_challenge_follows_linked_devices_and_goes_with_whoever_is_forgotten(ada):
    link = send(ada)
    bo, cy, laptop = take_up(link, MARK), solve(take_up(link, "Cy")), Client()
    laptop.post(link_of(ada.client))
    assert MARK in words(laptop.get(link), "#times")
    assert MARK not in cy.client.get(link).text
    bo.client.post("/mine/forget/")
    assert tables_with_the_mark() == set()
    laptop.post("/mine/forget/")
    assert (cy.client.get(link).status_code, cy.get().status_code) == (404, 200)
    assert not Attempt.objects.exists()


@pytest.mark.slow
def test_a_challenge_and_every_go_at_it_go_with_the_list_that_made_it(client):
    path = pasted(client, NAMES)
    link = send(give_up(Table(client.post(f"{path}?play=word-scramble").url, client)))
    assert path.split("/")[2] not in take_up(link).get().text
    client.post(f"{path}delete/")
    assert (Match.objects.count(), Client().get(link).status_code) == (0, 404)


@pytest.mark.slow
def test_a_challenge_is_cleared_out_once_nobody_has_taken_it_up_for_long_enough(ada):
    link, long_ago = send(ada), timezone.now() - timedelta(days=40)
    Match.objects.update(updated=long_ago)
    clearing.clear_out(30)
    assert Client().get(link).status_code == 200
    Challenge.objects.update(used=long_ago)
    clearing.clear_out(30)
    assert (Client().get(link).status_code, Match.objects.count()) == (404, 0)


def todays_sudoku(client=None):
    client = client or Client()
    return Table(client.post("/daily/", {"game": "sudoku"}).url, client)


def test_a_challenge_on_a_days_puzzle_is_the_friends_one_go_at_it():
    link, other = (send(solve(todays_sudoku())) for _ in "ab")
    bo = solve(take_up(link, "Bo"))
    assert todays_sudoku(bo.client).path == bo.path
    Solving.objects.filter(match=state_of(bo).match).update(seconds=53)
    assert "You Solved in 0:53" in words(bo.client.post(other, follow=True), "#times")
    assert Match.objects.count() == 3
