"""A device can send anything, so a worker plays each game through before the site believes it."""

import json
import re
import time
from typing import Any, NamedTuple

from django.db.models import Model

from games.drawing.marks import MARKS, PENS
from games.drawing.picture import Scene
from games.engines.protocol import Grade, Level
from games.offline import records
from games.offline.records import Record
from games.pacing import Report
from games.play.models import Match, Player
from games.play.people import MOST_MEMBERS, plain_name
from games.play.state.capacity import MOST_ROWS
from games.play.state.match_state import Kind, MatchState
from games.rules import Refusal

_ON_ONE_DEVICE = (Kind.MOVE, Kind.RESIGN, Kind.TAKE_BACK, Kind.LEAVE, Kind.RETURN)
_MOST_SECONDS = 5
"""Of CPU. The web process has to replay it too."""

_MOST_IN_A_MATCH = 1000


class Unfit(Exception):
    """The message says why, for the person whose game it is."""


class Verdict(NamedTuple):
    is_solved: bool = False
    hints: int = 0
    boast: str = ""


def verdict_on(record: Record, report: Report) -> Verdict:
    """Raises Unfit."""
    if record.get("format") != records.FORMAT:
        raise Unfit("It was kept by a newer release than this site has.")
    began = time.thread_time()
    try:
        state = _opening(record)
        for row in records.rows_in(record):
            _require(row.kind in _ON_ONE_DEVICE and row.seat in state.players)
            _require(isinstance(row.text, str) and row.played.tzinfo is not None)
            _require(row.kind != Kind.TAKE_BACK or 0 <= int(row.text) <= len(state.referee.steps))
            try:
                state = state.after(row)
            except Refusal as refusal:
                raise Unfit(f"The referee refused move {row.number}. {refusal}") from refusal
            if time.thread_time() - began > _MOST_SECONDS:
                raise Unfit("It is too long to be checked.")
        return _verdict(state)
    except Unfit:
        raise
    except Exception as error:
        # Made-up terms can fail anywhere in a title's code.
        raise Unfit("It is damaged, or is no game that this site can play.") from error


def _require(holds: object) -> None:
    if not holds:
        raise ValueError


def _is_texts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(one, str) for one in value)


def _is_a_row(value: Any) -> bool:
    return isinstance(value, dict) and _is_texts(list(value.values()))


def _require_plain(row: Model, names: tuple[str, ...]) -> None:
    """That each column holds what the database can store."""
    for name in names:
        field, value = row._meta.get_field(name), getattr(row, name)
        if field.get_internal_type() != "JSONField":
            _require(type(field.to_python(value)) is type(value) and value is not None)  # type: ignore[union-attr]
            field.run_validators(value)  # type: ignore[union-attr]
            _require(not isinstance(value, int) or value >= 0)


def _opening(record: Record) -> MatchState:
    # PostgreSQL stores no NUL, and nothing stores half a character.
    _require(
        "\\u0000" not in json.dumps(record) and json.dumps(record, ensure_ascii=False).encode()
    )
    _require(re.fullmatch("[a-z0-9]{20}", record["id"]) and len(record["moves"]) <= 2 * MOST_ROWS)
    match, players = records.match_in(record), records.players_in(record)
    _require_plain(match, records.OF_A_MATCH)
    _require(match.mode in (Match.Mode.HOTSEAT, Match.Mode.COMPUTER) and match.created.tzinfo)
    _require(max(match.games, match.number, match.timer) <= _MOST_IN_A_MATCH)
    _require(match.edition <= match.play.rules.edition)
    _require(_is_texts(match.spent) and _is_a_row(match.asked_with))
    _require(
        all(isinstance(rows, list) and all(map(_is_a_row, rows)) for rows in match.content.values())
    )
    _require(_is_a_row(match.puzzle) if match.title.puzzle else match.puzzle is None)
    match.title.settle(match.options)
    _require([one.seat for one in players] == list(range(1, len(players) + 1)))
    for player in players:
        _check_player(player)
    if solving := records.solving_in(record):
        _require_plain(solving, records.OF_SOLVING)
        _require(solving.seconds < 2**31)
    _require(not match.puzzle or (solving and match.puzzle["grade"] in ("", *Grade)))
    return MatchState(match, {one.seat: one for one in players}, {}, match.opening(len(players)))


def _check_player(player: Player) -> None:
    _require_plain(player, records.OF_A_PLAYER)
    _require(player.name == plain_name(player.name) != "" and player.mark in MARKS)
    _require(player.pen <= PENS and player.level in ("", *Level))
    _require(_is_texts(player.members) and len(player.members) <= MOST_MEMBERS)
    _require(player.half_points <= 2 * _MOST_IN_A_MATCH)


def _verdict(state: MatchState) -> Verdict:
    match, view = state.match, state.referee.view(None)
    match.play.show(view, Scene(), state.names)
    if match.puzzle:
        return Verdict(state.referee.state.is_solved, state.referee.state.hints)
    boast = match.play.boast(view) if match.play.boast else ""
    return Verdict(bool(boast and (state.outcome is None or state.outcome.winners)), 0, boast)
