"""Reads and writes matches. The database is the truth: a kept state is checked before each use."""

import threading
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from cachetools import LRUCache
from django.db import IntegrityError, connection, transaction
from django.http import Http404
from django.utils import timezone

from games.play.models import Device, Match, Move, Player
from games.play.state import queries, standing
from games.play.state.match_state import MatchState, StoredMove
from games.web import live

_KEPT_ROWS = 40_000
"""About 50 MB. A match counts as its rows, its lists' rows and ten more."""


def _weight(state: MatchState) -> int:
    return 10 + len(state.rows) + sum(map(len, state.match.content.values()))


_kept: LRUCache[str, MatchState] = LRUCache(_KEPT_ROWS, _weight)
_lock = threading.Lock()

at_the_end_in_a_room: list[Callable[[str], None]] = []
"""Each is given the room's code, after any change to a match of its that is over."""


def load(match_id: str) -> MatchState:
    with _lock:
        known = _kept.get(match_id)
    if known and queries.is_unchanged(known.match):
        return known
    return _keep(read(match_id, known))


def read(match_id: str, known: MatchState | None = None) -> MatchState:
    """From the database, with models of its own. Only rows that `known` lacks are replayed."""
    # The match comes first, so that its revision is never newer than its rows.
    match = Match.objects.select_related("game").filter(pk=match_id).order_by().first()
    if match is None:
        raise Http404
    players = {player.seat: player for player in Player.objects.filter(match=match)}
    if match.started and not players:
        # It was deleted between the two queries.
        raise Http404
    devices: dict[str, tuple[int, ...]] = defaultdict(tuple)
    seated = Device.objects.filter(player__match=match).values_list("visitor", "player__seat")
    for visitor, seat in sorted(seated):
        devices[visitor] += (seat,)

    if known and known.rows and known.referee.setup.seats == len(players):
        rows = _rows(match, len(known.rows))
        if rows[:1] == [known.rows[-1]]:
            state = replace(known, match=match, players=players, devices=dict(devices), told={})
            return _replayed(state, rows[1:])
    # A lobby may not have enough guests yet. Its referee is never asked anything.
    opening = match.opening(max(len(players), match.play.rules.seats[0]))
    return _replayed(MatchState(match, players, dict(devices), opening), _rows(match, 1))


def change(state: MatchState, work: Callable[[MatchState], MatchState]) -> MatchState:
    """Stores what `work` makes of the match, all or nothing.

    If someone else got in first, the work is done again, on the match as it now is.
    """
    try:
        with transaction.atomic():
            after = _write(state, work(state))
    except (_Overtaken, IntegrityError):
        with transaction.atomic():
            queries.lock(state.match.pk)
            state = read(state.match.pk, state)
            after = _write(state, work(state))
    return _publish(after)


def rearrange(match_id: str, work: Callable[[MatchState], MatchState]) -> MatchState:
    """As `change`, for work that alters players or devices. It is given models of its own."""
    with transaction.atomic():
        queries.lock(match_id)
        state = read(match_id)
        # Read again, since the work has changed more than the state knows of.
        after = read(match_id, _write(state, work(state)))
    return _publish(after)


def lately_changed() -> list[tuple[str, int]]:
    lately = Match.objects.filter(updated__gt=timezone.now() - timedelta(seconds=5))
    found = lately.order_by().values_list("pk", "revision", "turned")
    return [one for pk, now, turned in found for one in ((pk, now), (calm_topic(pk), turned))]


def calm_topic(match_id: str) -> str:
    return f"{match_id} calm"


def announce(match_id: str, revision: int) -> None:
    """A change that is news to everyone, crowd or not. They hear once it is committed."""
    for topic in (match_id, calm_topic(match_id)):
        connection.on_commit(partial(live.announce, topic, revision))


def tell_of_deletion(instance: Match, **signal: object) -> None:
    announce(instance.pk, instance.revision + 1)


class _Overtaken(Exception):
    pass


def _write(before: MatchState, after: MatchState) -> MatchState:
    after = after.having(
        revision=before.match.revision + 1,
        turned=before.match.turned
        if after.only_sealed_since(before)
        else before.match.revision + 1,
        updated=timezone.now(),
        finished=after.outcome is not None,
        computer_to_move=after.computer_seat is not None,
        **standing.columns(after),
    )
    match = after.match
    if not queries.update(match, before.match.revision):
        raise _Overtaken
    # A full puzzle that is started again has had its rows deleted.
    stored = len(before.rows) if len(before.rows) <= len(after.rows) else 0
    queries.insert(match, after.rows[stored:])
    return after


def _publish(state: MatchState) -> MatchState:
    """Kept first, so that those who are woken find it."""
    _keep(state)
    match = state.match
    connection.on_commit(partial(live.announce, match.pk, match.revision))
    connection.on_commit(partial(live.announce, calm_topic(match.pk), match.turned))
    for listener in at_the_end_in_a_room if match.room and match.finished else ():
        connection.on_commit(partial(listener, match.room))
    return state


def _keep(state: MatchState) -> MatchState:
    with _lock:
        if _weight(state) < _KEPT_ROWS:
            _kept[state.match.pk] = state
    return state


def _rows(match: Match, first: int) -> list[StoredMove]:
    found = Move.objects.filter(match=match, number__gte=first).values_list(*StoredMove._fields)
    return [StoredMove(*columns) for columns in found]


def _replayed(state: MatchState, rows: list[StoredMove]) -> MatchState:
    for row in rows:
        state = state.after(row)
    return state
