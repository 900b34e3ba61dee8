from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.friends import proposing
from games.play.models import Match
from games.play.state import catching_up, store
from tests.friends.pairs import FIRST_WINS, address_for_games, in_turn, pair, propose, scores, turns
from tests.pages import Table, soup, words
from tests.play.test_mine import link_of

pytestmark = pytest.mark.django_db


def test_the_header_counts_turns_and_my_games_leads_with_them():
    ada, bo = pair()
    ada.client.post("/games/hex/play/")
    ada.client.post("/games/hex/play/", {"mode": "invite"})
    page = ada.client.get("/mine/")
    assert (words(page, "#turns b"), turns(bo.client)) == ("1", 0)
    assert soup(page).select_one("main h2").text == "Your turn"
    assert words(page, ".mine h3") == "Four in a row Hex Hex"
    assert not soup(ada.get()).select("#turns")
    ada.play("A")
    assert (turns(ada.client), turns(bo.client)) == (0, 1)


@pytest.mark.slow
def test_a_request_waits_for_its_answer_as_a_turn_does():
    ada, bo = pair()
    bo.post(do="resign")
    assert turns(ada.client) == 0
    bo.post(do="rematch")
    assert "Bo asks for a rematch." in words(ada.client.get("/mine/"), "#your-turn")
    ada.post(do="agree")
    assert (turns(ada.client), turns(bo.client)) == (0, 1)


def test_the_count_is_one_query_with_no_replay_and_is_kept_from_caches(monkeypatch):
    ada, _ = pair()

    def counts(client, path, **headers):
        with CaptureQueriesContext(connection) as asked:
            client.get(path, headers=headers)
        return sum(">> p.seat" in one["sql"] for one in asked)

    assert counts(ada.client, ada.path + "changes?after=0", x_swap="1") == 0
    monkeypatch.delattr(store, "load")
    assert counts(ada.client, "/join/") == 1
    assert counts(ada.client, "/join/", x_swap="1") == counts(Client(), "/join/") == 0
    page = ada.client.get("/no-such-page/")
    assert (words(page, "#turns b"), "private" in page["Cache-Control"]) == ("1", True)


@pytest.mark.slow
def test_the_score_has_wins_and_draws_and_so_do_matches_from_before_the_upgrade():
    ada, bo = pair()
    in_turn(ada, bo, FIRST_WINS)
    drawn = pair("noughts-and-crosses", ada.client, bo.client)
    in_turn(*drawn, "A1 B2 C3 B1 B3 A3 C1 C2 A2")
    pair("hex", ada.client, bo.client)[0].play("A1")
    expected = (["You 1, Bo 0 · 1 draw"], ["You 0, Ada 1 · 1 draw"], 0, 1)

    def standing():
        return scores(ada.client), scores(bo.client), turns(ada.client), turns(bo.client)

    assert standing() == expected
    dates = list(Match.objects.values_list("updated", "revision"))
    Match.objects.update(awaited=0, winners=0)
    migration = import_module("games.play.migrations.0011_turns_and_reactions")
    migration.leave_to_be_worked_out(apps, SimpleNamespace(connection=connection))
    catching_up.work_out_standings()
    assert standing() == expected
    assert list(Match.objects.values_list("updated", "revision")) == dates


def test_a_stored_match_that_cannot_be_replayed_does_not_stop_the_upgrade():
    Table.start(mode="invite")
    Match.objects.update(awaited=None, title_key="gone")
    catching_up.work_out_standings()
    assert Match.objects.get().awaited == 0


@pytest.mark.slow
def test_every_game_for_two_starts_in_one_tap_and_is_among_the_friends_games():
    ada, bo = pair()
    form = soup(ada.client.get("/mine/")).select_one("#friends form")
    offered = {button["value"] for button in form.select(".kinds button")}
    assert {"hex", "pig", "grid-fleet-search", "guess-the-word"} <= offered
    assert not offered & {"sudoku", "team-trivia", "word-search"}
    for game in offered:
        path = ada.client.post(form["action"], {"game": game}).url
        state = store.load(path.split("/")[2])
        assert (state.names, state.everyone_is_here) == ({1: "Bo", 2: "Ada"}, True), game
        assert sorted(state.devices.values()) == [(1,), (2,)]
        assert path in bo.client.get("/mine/").text
        assert turns(bo.client) == (1 in state.to_act)
        bo.client.post(f"{path}delete/")
        assert Match.objects.count() == 1
    assert ada.client.post(form["action"], {"game": "sudoku"}).status_code == 400
    assert Client().post(form["action"], {"game": "hex"}).status_code == 404


@pytest.mark.slow
def test_only_a_few_unanswered_games_can_be_pushed_and_a_second_tap_starts_none():
    ada, bo = pair()
    paths = [propose(ada.client, game).url for game in ("hex", "hex", "nim", "sim")]
    assert paths[0] == paths[1]
    assert len(set(paths)) == proposing.MOST_UNANSWERED
    Table(paths[2], ada.client).post(do="resign")
    refused = propose(ada.client, "cram")
    assert (refused.status_code, "yet to move in 3 games" in words(refused)) == (409, True)
    assert propose(bo.client, "cram").status_code == 302
    Table(paths[0], bo.client).play("A1")
    assert propose(ada.client, "cram").status_code == 302


@pytest.mark.slow
def test_a_removed_friend_can_push_nothing_until_there_is_a_new_invitation():
    ada, bo = pair()
    in_turn(ada, bo, FIRST_WINS)
    address = address_for_games(bo.client)
    pushed = propose(bo.client, "hex").url
    remove = soup(ada.client.get("/mine/")).find("a", string="Remove this friend")["href"]
    assert soup(ada.client.get(remove)).h1.text == "Remove Bo?"
    assert scores(ada.client)
    for _ in range(2):
        assert ada.client.post(remove).status_code == 302
    assert (scores(ada.client), scores(bo.client)) == ([], [])
    assert ada.client.get(pushed).status_code == 404

    laptop = Client()
    laptop.post(bo.link("seat"))
    bo.post(do="rematch")
    assert turns(ada.client) == 0
    ada.post(do="agree")
    for client in (bo.client, laptop):
        assert client.post(address, {"game": "hex"}).status_code == 404
    pair("nim", ada.client, bo.client)
    assert scores(ada.client) == ["You 1, Bo 0"]


@pytest.mark.slow
def test_a_friend_on_several_devices_is_one_friend():
    ada, bo = pair()
    in_turn(ada, bo, FIRST_WINS)
    laptop, tablet = Client(), Client()
    laptop.post(bo.link("seat"))
    assert scores(ada.client) == ["You 1, Bo 0"]
    propose(ada.client, "hex")
    assert (turns(bo.client), turns(laptop)) == (1, 1)

    pair("nim", ada.client, tablet)[0].post(do="resign")
    assert scores(ada.client) == ["You 0, Bo 1", "You 1, Bo 0"]
    tablet.post(link_of(bo.client))
    assert (scores(ada.client), scores(tablet)) == (["You 1, Bo 1"], ["You 1, Ada 1"])
    assert turns(tablet) == 1


@pytest.mark.slow
def test_someone_who_is_forgotten_leaves_no_score_game_or_reaction():
    ada, bo = pair()
    bo.client.post(f"{bo.path}react/", {"reaction": "hello"})
    propose(bo.client, "hex")
    bo.client.post("/mine/forget/")
    assert (scores(ada.client), turns(ada.client), Match.objects.count()) == ([], 0, 1)
    assert not Match.objects.get().players.exclude(reaction="").exists()


@pytest.mark.slow
@pytest.mark.parametrize(("slug", "fields"), [("team-trivia", {}), ("pig", {"players": 3})])
def test_a_party_or_a_bigger_table_makes_no_friends(slug, fields):
    ada, bo = pair(slug, **fields)
    assert (scores(ada.client), scores(bo.client)) == ([], [])


def test_a_game_ends_with_the_running_score():
    ada, bo = pair()
    assert not ada.says("#running-score")
    bo.post(do="resign")
    assert ada.says("#running-score") == "So far: you 1, Bo 0."


def test_a_friend_who_stays_on_the_last_game_is_led_to_the_new_one():
    ada, bo = pair()
    in_turn(ada, bo, FIRST_WINS)
    changes = soup(ada.get()).select_one("#table")["data-changes"]
    assert ada.client.get(changes).status_code == 204
    chooser = bo.client.get(soup(bo.get()).select_one("#something-else")["href"])
    assert soup(chooser).select_one("#friends details[open]")
    newer = propose(bo.client, "nim").url
    assert soup(ada.client.get(changes)).select_one("#newer")["href"] == newer
