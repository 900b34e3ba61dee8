"""Junk on every route and in every parser gets a clear refusal, and never a server error."""

import contextlib
import logging
import random
import re

import pytest
from django.urls import get_resolver
from hypothesis import given, settings
from hypothesis import strategies as st

from games.catalogue.guides import render_guide
from games.lists.errors import BadList
from games.lists.files import read_file
from games.lists.kinds import KINDS
from games.packs.models import Pack
from games.play.models import Match, Move
from games.rules.code_letters import ALPHABET
from games.sheets.codes import BadCode, Code
from games.titles.registry import TITLES
from games.web import limits
from paperplay.logs import HideTokens
from tests.pages import Table, words

JUNK = [
    "",
    "-1",
    "0",
    "2",
    "9" * 5000,
    "²",
    "\0",
    "a\0b",
    "🎉",
    "<'\">%s{}",
    "1e999",
    "NaN",
    "../..",
    "x" * 70,
]
FIELDS = [
    "q",
    "players",
    "age",
    "minutes",
    "style",
    "sheet",
    "was",
    "board",
    "paper",
    "sides",
    "grade",
    "puzzle",
    "number",
    "game",
    "page",
    "seconds",
    "boards",
    "copies",
    "alike",
    "names",
    "key",
    "large",
    "title",
    "seed",
    "words",
    "words_list",
    "code",
    "mode",
    "level",
    "starter",
    "games",
    "timer",
    "record",
    "name",
    "name1",
    "mark",
    "mark1",
    "members1",
    "move",
    "prefix",
    "press",
    "draft",
    "do",
    "seat",
    "seen",
    "look",
    "who",
    "after",
    "wait",
    "moves",
    "show",
    "people",
    "chosen",
    "text",
    "table",
    "shape",
    "kind",
    "save",
    "split",
    "find",
    "phrase",
]
COMMANDS = [
    "confirm",
    "enter",
    "unpick",
    "look",
    "hint",
    "resign",
    "return",
    "take-back",
    "rematch",
    "agree",
    "decline",
    "add",
    "remove",
    "start",
]
quickly = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def assert_served_or_clearly_refused(response, sent, where="main, #content"):
    """A refusal is one of ours, in whole sentences, with nothing of Python in it."""
    assert response.status_code in (200, 204, 302, 400, 403, 404, 405, 409, 422), sent
    if response.status_code == 405:
        assert response["Allow"]
    elif response.status_code >= 400:
        said = words(response, where)
        assert re.search(r"[A-Z“].* .* .*[.?]", said), (sent, said)
        assert not re.search(r"Traceback|\w(Error|Exception)|invalid literal|object at 0x", said), (
            sent
        )


def public_routes():
    for pattern in get_resolver().url_patterns:
        if str(pattern.pattern) != "admin/":
            yield from (f"/{one.pattern}" for one in getattr(pattern, "url_patterns", [pattern]))


@pytest.mark.parametrize("route", list(public_routes()))
@pytest.mark.slow
def test_junk_on_a_public_route_is_served_or_clearly_refused(db, route):
    rng = random.Random(route)
    table = Table.start("tetrominoes")
    table.client.post("/packs/", {"people": 2, "age": 9, "minutes": 15})
    match = Match.objects.get()
    real = {"slug": "tetrominoes", "match_id": match.pk, "number": "1", "grade": "easy"}
    real |= {"pack_id": Pack.objects.get().pk, "token": match.invitation}
    for attempt in range(14):

        def part(found, attempt=attempt):
            return (
                real.get(found[1], "x")
                if attempt > 3
                else rng.choice(JUNK[1:]).replace("\0", "%00")
            )

        path = re.sub(r"<\w+:(\w+)>", part, route)
        fields = {name: rng.choice(JUNK) for name in rng.sample(FIELDS, rng.choice([3, 30]))}
        send = rng.choice([table.client.get, table.client.post])
        assert_served_or_clearly_refused(send(path, fields), (path, fields))


@pytest.mark.parametrize("key", [key for key, title in TITLES.items() if title.play])
@pytest.mark.slow
def test_junk_sent_to_a_match_of_any_game_is_served_or_clearly_refused(db, key):
    rng = random.Random(key)
    tables = [Table.start(key)]
    if TITLES[key].play.rules.seats[-1] > 1:
        tables.append(Table.start(key, mode="invite"))
    for command in ["", "", *COMMANDS]:
        fields = {
            name: rng.choice(JUNK)
            for name in rng.sample(["move", "press", "draft", "who", "look"], 2)
        }
        stored = Move.objects.count()
        response = rng.choice(tables).post(do=command, seat=rng.choice(["", 1, 2, 9]), **fields)
        assert_served_or_clearly_refused(response, (command, fields), "#message.refusal")
        assert response.status_code == 302 or Move.objects.count() == stored, (command, fields)
    for table in tables:
        assert table.get().status_code == 200
        assert table.get("record.html").status_code in (200, 404)


@pytest.mark.parametrize("model", ["catalogue/game", "catalogue/contentlist", "play/match"])
def test_junk_on_the_hosts_routes_is_served_or_clearly_refused(host, four, model):
    rng = random.Random(model)
    routes = [
        "change/",
        "history/",
        "delete/",
        "history/1/",
        "change/preview/",
        "change/preview/board/",
    ]
    for pk in (four.pk, "x", "²", "9" * 30, "9" * 5000, "%00"):
        for route in routes:
            fields = {name: rng.choice(JUNK) for name in FIELDS}
            for send in (host.get, host.post):
                assert_served_or_clearly_refused(
                    send(f"/admin/{model}/{pk}/{route}", fields), (pk, route)
                )


@quickly
@given(st.one_of(st.text(max_size=20), st.text(ALPHABET, min_size=10, max_size=17)))
def test_a_code_is_read_back_exactly_or_refused(text):
    with contextlib.suppress(BadCode):
        assert Code.read(str(Code.read(text))) == Code.read(text)


@quickly
@given(
    st.sampled_from(list(TITLES)),
    st.dictionaries(
        st.sampled_from(
            ["moves", "board", "options", "mark", "refused", "numbers", "players", "viewer", "game"]
        ),
        st.one_of(
            st.text(max_size=8), st.sampled_from(["A1", "5x5", "rows=4", "2", "yes", "paper", "D"])
        ),
    ),
)
def test_a_figure_is_drawn_or_reported(key, lines):
    body = "\n".join(f"{name}: {value}" for name, value in lines.items())
    guide = render_guide(f"```board\n{body}\n```", key)
    assert guide.problems or "<figure>" in guide.html


@quickly
@given(st.sampled_from(list(KINDS)), st.binary(max_size=30), st.text('01,.;"\n\t|aE-', max_size=30))
def test_a_list_is_read_or_refused(kind, data, text):
    for file in (data, f"{','.join(KINDS[kind].names)}\n{text}".encode()):
        with contextlib.suppress(BadList):
            for row in read_file(file, KINDS[kind]).rows:
                assert [name for name in row if name != "clue"] == KINDS[kind].names


def test_a_large_body_is_refused(db, client):
    assert client.post("/games/tetrominoes/play/", {"record": "A" * 1_000_001}).status_code == 413


def test_past_the_rate_limit_the_answer_is_clear(db, client, monkeypatch):
    monkeypatch.setattr(limits.NEW_MATCHES, "a_minute", 0)
    response = client.post("/games/tetrominoes/play/")
    assert response.status_code == 429
    assert "new matches a minute" in words(response)


def test_an_unknown_host_is_told_what_to_set(db, client):
    response = client.get("/", headers={"Host": "elsewhere.example"})
    assert response.status_code == 400
    assert "PAPERPLAY_PUBLIC_URL" in words(response)


def test_the_log_holds_no_private_link():
    record = logging.makeLogRecord({"msg": "Error: %s", "args": ("/seat/abc123/",)})
    HideTokens().filter(record)
    assert record.getMessage() == "Error: /seat/…/"
