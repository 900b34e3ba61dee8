import re

import pytest
from django.utils import timezone

from games.play.models import Match
from tests.pages import Table, soup, words

pytestmark = pytest.mark.django_db

FLEET = "A1-A3+C1-D1+F5-F6"
ROUTES = ("", "changes?after=0", "record.txt", "moves/1/", "moves/2/", "moves/4/")


def without_tokens(text):
    text = re.sub(r'(nonce|data-digest|name="csrfmiddlewaretoken" value)="[^"]*"', "", text)
    return re.sub(r"/(m|seat)/\w+", "", text)


def test_two_matches_that_differ_in_a_ship_not_yet_hit_look_the_same_to_the_others():
    seen = []
    for fleet in (FLEET, "A1-A3+C1-D1+E4-F4"):
        first = Table.start("grid-fleet-search", mode="invite", board="6x6")
        second, watcher = first.invite(), Table(first.path)
        first.play(fleet)
        second.play("B5-D5+B2-B3+E1-E2")
        first.play("B2")
        second.play("A1")
        first.play("F6")
        pages = [table.get(route).text for table in (second, watcher) for route in ROUTES]
        seen.append([without_tokens(page) for page in (*pages, second.post(move="A1").text)])
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("slug", "secrets", "then"),
    [
        ("guess-the-word", ("RABBIT", "PARROT"), "Z"),
        ("bulls-and-cows", ("8352", "9786"), ""),
        ("shared-budget-auction", ("3", "7"), ""),
    ],
)
def test_nothing_that_the_others_are_sent_depends_on_a_secret(slug, secrets, then):
    """The owner looks first, so that anything shared between viewers is theirs."""
    seen = []
    for secret in secrets:
        owner = Table.start(slug, mode="invite", players="2")
        Match.objects.update(seed="alike", updated=timezone.now())
        other, watcher = owner.invite(), Table(owner.path)
        owner.play(secret)
        other.play(then)
        pages = [
            table.client.get(table.path + route, headers=headers).text
            for route in ("", "changes?after=0", "record.txt", "moves/1/")
            for headers in ({}, {"X-Swap": "1", "X-Look": "1", "X-Seen": "1"})
            for table in (owner, other, watcher)
        ]
        pages = list(map(without_tokens, pages))
        seen.append((pages[::3], pages[1::3] + pages[2::3]))
    assert seen[0][0] != seen[1][0]
    assert seen[0][1] == seen[1][1]


def test_both_fleets_can_be_sent_from_forms_made_at_the_same_moment():
    first = Table.start("grid-fleet-search", mode="invite", board="6x6")
    second = first.invite()
    forms = [(table, {**table.form(), "move": FLEET}) for table in (first, second)]
    assert [table.post(**form).status_code for table, form in forms * 2] == [302, 302, 409, 409]


def test_one_device_is_covered_for_placing_and_then_shows_shots_only():
    table = Table.start("grid-fleet-search", board="6x6")
    assert "Pass the device" in table.says("#cover")
    assert not soup(table.get()).select("#board")
    half_made = table.post(seat=1, look=1, draft="A1", press="A3")
    assert half_made.status_code == 200, "A redirect would put the ship in the history."
    assert "A2, ship" in half_made.text
    assert "no-store" in half_made["Cache-Control"]
    table.play(f"{FLEET} {FLEET} B2")
    assert ", ship" not in table.get().text
    assert table.moves == ["1: B2"]
    assert "Ships: A1-A3" in table.post(do="look", seat=2).text


def test_going_back_to_a_private_page_shows_the_cover_again():
    table = Table.start("grid-fleet-search", board="6x6")
    old = {"seat": 1, "seen": 0, "look": 1, "draft": "A1", "press": "A3"}
    table.play(FLEET)
    response = table.post(**old)
    assert response.status_code == 409
    assert ", ship" not in response.text


def test_a_game_with_secrets_has_no_take_back_and_no_pasting(client):
    table = Table.start("grid-fleet-search").play("AUTO AUTO A1")
    assert table.post(do="take-back").status_code == 422
    response = client.post("/games/grid-fleet-search/play/", {"record": "AUTO"})
    assert "has secrets" in words(response, ".problem")


@pytest.mark.parametrize(
    ("slug", "moves", "secret"),
    [
        ("guess-the-word", "RABBIT E", "RABBIT"),
        ("bulls-and-cows", "8352 4071 1234", "4071"),
        ("grid-fleet-search", f"{FLEET} {FLEET} B2", "F5-F6"),
    ],
)
def test_giving_up_shows_the_secret_as_an_ordinary_ending_does(slug, moves, secret):
    board = {"board": "6x6"} if "fleet" in slug else {}
    for count in range(len(moves.split()) + 1):
        table = Table.start(slug, players="2", **board).play(" ".join(moves.split()[:count]))
        assert secret not in "".join(table.moves)
        table.post(do="resign", seat=2)
        assert "resigned" in table.says()
        assert table.get("record.html").status_code == 200
    assert secret in "".join(table.moves)
    assert secret in table.says("#play")


@pytest.mark.parametrize(
    ("slug", "moves", "secrets"),
    [
        ("guess-the-word", "RABBIT E", ("RABBIT", None)),
        ("bulls-and-cows", "8352 4071 1234", ("8352", "4071")),
        ("grid-fleet-search", f"{FLEET} B5-D5+B2-B3+E1-E2 A6", ("F5-F6", "B5-D5")),
    ],
)
def test_on_one_device_each_side_is_shown_only_to_whoever_says_it_is_theirs(slug, moves, secrets):
    board = {"board": "6x6"} if "fleet" in slug else {}
    table = Table.start(slug, players="2", **board).play(moves)

    def shown(**fields):
        drawn = words(table.post(**{**table.form("#board-form"), **fields}), "#play")
        return [secret for secret in secrets if secret and secret in drawn]

    assert shown(do="cover") == []
    assert words(table.post(do="cover"), "#cover h2") == "Who is looking?"
    for seat, secret in enumerate(secrets, 1):
        assert shown(do="look", seat=seat) == [secret] * bool(secret)
    assert table.post(do="look", seat=1, seen=1).status_code == 409
    assert Table(table.path).post(do="look", seat=1).status_code == 403
