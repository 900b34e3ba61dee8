"""The games that a device has stored, put into its database and taken out again.

The browser's store is the truth. Each thing in it has a stamp, which changes whenever it does.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from django.db import connection, transaction

from games.catalogue.models import Game
from games.offline import records
from games.offline.records import Record
from games.play.models import DailyPuzzle, Device, Match, Player, Solving
from games.play.solving import record as streaks
from games.play.state import queries
from games.web.tokens import token

VISITOR = "device"

Kept = Mapping[str, Any]
"""Has an `id`, a `stamp`, and a `game`, a `day` or the days that were `on_time`."""

_STATES = """
    SELECT m.id, m.revision, s.seconds
    FROM play_match m LEFT JOIN play_solving s ON s.match_id = m.id
"""


class Holding:
    def __init__(self) -> None:
        self.stamps: dict[str, str] = {}
        self._states: dict[str, tuple[object, ...]] = {}
        self._changes = 0

    def take(self, things: Sequence[Kept], gone: Sequence[str]) -> None:
        if not (things or gone):
            return
        games = [one["game"] for one in things if "game" in one]
        with transaction.atomic():
            Match.objects.filter(pk__in=[*gone, *(game["id"] for game in games)]).delete()
            _restore(games)
            for one in things:
                if "day" in one:
                    _restore_a_day(one["day"])
                elif "on_time" in one:
                    streaks.ON_TIME_ELSEWHERE.clear()
                    streaks.ON_TIME_ELSEWHERE.update(map(date.fromisoformat, one["on_time"]))
        self.stamps = {pk: one for pk, one in self.stamps.items() if pk not in gone}
        self.stamps |= {one["id"]: one["stamp"] for one in things}
        self._changed_ids()

    def changed(self) -> list[Kept]:
        """The games that have been begun or played since this was last asked."""
        found: list[Kept] = []
        for pk in self._changed_ids():
            self.stamps[pk] = token()
            found.append({"id": pk, "stamp": self.stamps[pk], "game": records.record_of(pk)})
            _note_what_it_follows(found[-1]["game"])
        return found

    def _changed_ids(self) -> list[str]:
        if self._changes == (changes := connection.connection.total_changes):
            return []
        with connection.cursor() as cursor:
            states = {pk: tuple(state) for pk, *state in cursor.execute(_STATES).fetchall()}
        before, self._states, self._changes = self._states, states, changes
        return [pk for pk, state in states.items() if before.get(pk) != state]


def _restore(stored: Iterable[Record]) -> None:
    """One whose game the host has put away stays in the store, and is not shown."""
    games = dict(Game.objects.values_list("title_key", "pk"))
    stored = [one for one in stored if one["match"]["title_key"] in games]
    matches = [records.match_in(one, (*records.OF_A_MATCH, *records.SO_FAR)) for one in stored]
    players: list[Player] = []
    for record, match in zip(stored, matches, strict=True):
        match.game_id = games[match.title_key]
        for player in records.players_in(record):
            player.match = match
            players.append(player)
    Match.objects.bulk_create(matches)
    Player.objects.bulk_create(players)
    Device.objects.bulk_create(
        Device(player=one, visitor_id=VISITOR) for one in players if not one.level
    )
    Solving.objects.bulk_create(filter(None, map(records.solving_in, stored)))
    for record, match in zip(stored, matches, strict=True):
        queries.insert(match, records.rows_in(record))
        _note_what_it_follows(record)
    _link_up()


_follows: dict[str, str] = {}
"""Replacing a game unlinks the one after it, and either may arrive first."""


def _note_what_it_follows(record: Record) -> None:
    if before := record["match"]["previous"]:
        _follows[record["id"]] = before


def _link_up() -> None:
    links = dict(Match.objects.values_list("pk", "previous"))
    for pk, before in _follows.items():
        if pk in links and before in links and before not in links.values():
            Match.objects.filter(pk=pk).update(previous=before)
            links[pk] = before


def _restore_a_day(given: Mapping[str, Any]) -> None:
    DailyPuzzle.objects.filter(day=given["day"]).delete()
    DailyPuzzle.objects.bulk_create(
        DailyPuzzle(day=given["day"], **one) for one in given["puzzles"]
    )
