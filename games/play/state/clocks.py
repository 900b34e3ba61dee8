"""How much of a game's time has gone. None goes in a pause, or while a device is being passed."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from django.utils import timezone

from games.play.models import Match
from games.play.state import store
from games.play.state.match_state import Kind, MatchState
from games.rules import LEADER, Referee, Seat

_MOST_KEPT = 200


class Span(NamedTuple):
    """In seconds since 1970. One with no end is still going on."""

    start: float
    end: float | None = None


class Clock(NamedTuple):
    seconds: int
    since: datetime

    asked: tuple[Seat, ...]
    """The players who were to act as it began."""

    is_to_discuss: bool = False


class Reading(NamedTuple):
    left: int
    is_stopped: bool


def clock_of(state: MatchState) -> Clock | None:
    match, referee = state.match, state.referee
    if not (state.to_act and state.everyone_is_here):
        return None
    if seconds := referee.rules.clock(state.view(None)):
        since, to_act = state.once(_set_going, lambda: _set_going(state))
        return Clock(seconds, since, tuple(seat for seat in to_act if seat in state.contestants))
    if match.timer and not state.computer_seat:
        # By invitation, a match may have waited long for its guests.
        began = match.updated if match.by_invitation else match.created
        since = state.last_change.played if state.last_change else began
        return Clock(match.timer, since, state.players_to_act, is_to_discuss=True)
    return None


def _set_going(state: MatchState) -> tuple[datetime, tuple[Seat, ...]]:
    """The leader's last move that changed the clock, the round or who is to act."""

    def stage(referee: Referee) -> tuple[int, int, tuple[Seat, ...]]:
        return referee.rules.clock(referee.view(None)), referee.round, referee.to_act

    after = state.referee
    for row in (row for row in reversed(state.rows) if row.kind == Kind.MOVE):
        before = after.steps[-1].before
        if row.seat == LEADER and stage(before) != stage(after):
            return row.played, after.to_act
        after = before
    return state.match.updated, after.to_act


def read(state: MatchState, clock: Clock) -> Reading:
    """Where a device is passed, each player has the whole time, counted while they hold it."""
    running = [Span(clock.since.timestamp())]
    holds = _holds(state, clock)
    # Several who have never taken the device are playing on paper, against one clock.
    if _is_passed(state, clock) and (holds or len(clock.asked) == 1):
        whose = holds[-1][0] if holds else None
        if whose in state.to_act or not state.players_to_act:
            running = [span for seat, span in holds if seat == whose]
        else:
            running = []
    now, pauses = timezone.now().timestamp(), _pauses(state.match)
    gone = sum(_unpaused(span, pauses, now) for span in running)
    is_stopped = state.match.paused or all(span.end is not None for span in running)
    return Reading(max(0, clock.seconds - int(gone)), is_stopped)


def _is_passed(state: MatchState, clock: Clock) -> bool:
    """Whether all whose time it is must first be handed one and the same device."""
    visitors = {tuple(state.visitors_of(seat)) for seat in clock.asked}
    if len(visitors) != 1 or len(state.contestants) == 1:
        return False
    held = [state.devices[visitor] for visitor in visitors.pop()]
    if not all(len(seats) > 1 or (state.match.hosted and LEADER in seats) for seats in held):
        return False
    referee = state.referee
    return all(map(state.is_private, clock.asked)) or referee.rules.lingers(state.view(None))


def hand_to(state: MatchState, seat: Seat | None) -> MatchState:
    """This player now has the device, or with None, it has been covered."""

    def work(state: MatchState) -> MatchState:
        if (clock := clock_of(state)) is None:
            return state
        now = timezone.now().timestamp()
        holds: list[Any] = [
            (one, span.start, span.end or now) for one, span in _holds(state, clock)
        ]
        holds = [*holds[-_MOST_KEPT:], *([(seat, now, None)] if seat else [])]
        Match.objects.filter(pk=state.match.pk).update(holds=holds)
        return state.having(holds=holds)

    clock = clock_of(state)
    if clock is None or not _is_passed(state, clock) or seat not in (None, *state.players_to_act):
        return state
    return store.change(state, work)


def pauses_after(match: Match, is_paused: bool) -> list[Span]:
    """What to store as it is paused, or set going again."""
    now, pauses = timezone.now().timestamp(), _pauses(match)[-_MOST_KEPT:]
    if is_paused:
        return pauses if match.paused else [*pauses, Span(now)]
    return [Span(span.start, span.end or now) for span in pauses]


def _pauses(match: Match) -> list[Span]:
    pauses = [Span(*stored) for stored in match.pauses]
    if match.paused and not pauses:
        # It was made in a room that was already paused.
        return [Span(match.created.timestamp())]
    return pauses


def _holds(state: MatchState, clock: Clock) -> list[tuple[Seat, Span]]:
    since = clock.since.timestamp()
    return [(seat, Span(start, end)) for seat, start, end in state.match.holds if start >= since]


def _unpaused(span: Span, pauses: Iterable[Span], now: float) -> float:
    end = span.end or now
    overlaps = (min(end, one.end or now) - max(span.start, one.start) for one in pauses)
    return end - span.start - sum(overlap for overlap in overlaps if overlap > 0)
