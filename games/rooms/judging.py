"""What each side gets from a bout: by its match, or by the leader. Call these inside `changing`."""

from django.db.models import Max, Min

from games.play.state import actions, pausing, store
from games.play.state.match_state import MatchState
from games.rooms import claims, scoring
from games.rooms.classes import pieces
from games.rooms.models import Activity, Bout
from games.rooms.scoring import NEXT, PLAYED, WON


def score(bout: Bout) -> None:
    """From its match, which is over. A later change to the match scores it again."""
    assert bout.match_id
    state = store.load(bout.match_id)
    _record(bout, _points(bout, state), state.match.revision)


def settle(bout: Bout, points: list[int]) -> None:
    """By the leader, whose word is final. Its match stops where it is."""
    if bout.match_id:
        actions.send_what_is_unsent(bout.match_id)
    _stop(bout, points)


def settle_as_it_stands(bout: Bout) -> None:
    """A game for two that is unfinished is a draw."""
    if bout.match_id:
        _stop(bout, _points(bout, actions.send_what_is_unsent(bout.match_id)))
    else:
        _stop(bout, [NEXT] * len(bout.sides))


def put_first(bout: Bout) -> None:
    """In a race. Whoever was first is then second."""
    others = bout.activity.bouts.exclude(pk=bout.pk)
    bout.place = others.aggregate(best=Min("place", default=1))["best"] - 1
    settle(bout, [WON])


def _stop(bout: Bout, points: list[int]) -> None:
    _record(bout, points, None)
    pausing.pause([bout.match_id] if bout.match_id else [], True)


def _record(bout: Bout, points: list[int], revision: int | None) -> None:
    activity = bout.activity
    if activity.format != Activity.Format.ALONE or points != [WON]:
        bout.place = None
    elif bout.place is None:
        bout.place = activity.bouts.aggregate(last=Max("place", default=0))["last"] + 1
    bout.points, bout.scored_at = points, revision
    bout.save()
    pieces.copy_from(bout)
    if activity.is_a_race:
        finishers = activity.bouts.exclude(place=None)
        best = finishers.aggregate(best=Min("place", default=0))["best"]
        finishers.filter(place=best).update(points=[WON])
        finishers.exclude(place=best).update(points=[NEXT])


def _points(bout: Bout, state: MatchState) -> list[int]:
    activity, outcome = bout.activity, state.outcome
    if state.match.play.handout:
        return claims.points(bout, state)
    if activity.format == Activity.Format.ALONE:
        if outcome and outcome.winners:
            return [WON]
        return [PLAYED if state.rows else 0]
    seats = state.contestants
    if outcome:
        points = scoring.points_for([outcome.ranks[seat - 1] for seat in seats])
    elif activity.is_in_pairs or not state.rows:
        points = [NEXT if activity.is_in_pairs else 0] * len(seats)
    else:
        scores = state.referee.rules.scores(state.referee.view(None))
        points = scoring.points_for([-scores.get(seat, 0) for seat in seats])
    # Playing the computer is never worth less than a bye.
    return [max(NEXT, points[0])] if activity.is_in_pairs and not bout.sides[1:] else points
