"""The projector's page. It has no controls, and only ever a spectator's view."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.drawing.picture import Scene
from games.play.screen import commentary
from games.play.screen.clock import timer_of
from games.play.state.match_state import MatchState
from games.play.state.viewer import Viewer
from games.rooms import running, scoring
from games.rooms.models import Activity, Room
from games.rooms.overview import Overview, Shown
from games.rooms.scoring import WON
from games.rules import LEADER
from games.rules.wording import listed
from games.titles.blocks import Table
from games.web import addresses

_MOST_NAMED = 3
_MOST_ON_THE_PODIUM = 15
"""More could not be read from the back. The results have everyone."""


@require_safe
@gzip_page
@never_cache
def page(request: HttpRequest, token: str) -> HttpResponse:
    room = get_object_or_404(Room, stage_token=token, closed=False)
    running.catch_up_with(room.code)
    overview = Overview(room)
    rows = tuple(
        (str(place), member.name, str(points))
        for place, member, points in overview.standings[:_MOST_ON_THE_PODIUM]
    )
    context = {
        "room": room,
        "overview": overview,
        "link": addresses.absolute(request, room.get_absolute_url()),
        "join_at": addresses.absolute(request, reverse("join-by-code")).partition("://")[2],
        "podium": (Table(("Place", "Who", "Points"), rows, podium=True),),
        "rule": scoring.RULE,
        "moment": "end" if room.is_over else f"round {overview.stamp}",
        "up_next": None if overview.is_on or room.is_over else room.up_next,
        "then": _then(overview),
    }
    if overview.activity and not room.is_over:
        context["winner"] = _winner(overview)
        if overview.activity.format == Activity.Format.TOGETHER:
            for shown in overview.bouts:
                context |= _game(shown, shown.state) if shown.state else {}
    return render(request, "rooms/stage.html", context)


def _then(overview: Overview) -> str:
    """Between games, if the leader has not said what is next."""
    room, activity = overview.room, overview.activity
    if activity is None or overview.is_on or room.is_over or room.up_next:
        return ""
    if overview.has_another_round:
        return f"Up next: round {activity.round + 1}"
    return "Up next: the leader is choosing a game"


def _game(shown: Shown, state: MatchState) -> dict[str, Any]:
    """Everyone's game: its board or its question, whose turn it is, its clock and its scores."""
    state = Viewer(state).unranked().state
    unranked = state.match.is_unranked
    referee, is_on = state.referee, shown.bout.points is None
    view = referee.view(LEADER if state.match.hosted else None)
    scores = referee.rules.scores(referee.view(None))
    # A game that was cut short would still ask for a turn, and a card may not be the winner's.
    is_misleading = (
        not is_on and state.match.hosted and (not state.outcome or state.match.play.handout)
    )
    in_order = sorted(state.contestants, key=lambda seat: -scores.get(seat, 0) * state.match.hosted)
    scene = Scene(live=True, unranked=unranked)
    display = None if is_misleading else state.match.play.show(view, scene, state.names)
    return {
        "moment": commentary.moment(state) if is_on else "end",
        "shown": shown,
        "state": state,
        "display": display,
        "turn": commentary.headline(Viewer(state)) if is_on and state.players_to_act else "",
        "timer": timer_of(state) if is_on else None,
        "players": [
            {
                "player": state.players[seat],
                "score": scores.get(seat),
                "is_to_act": is_on and seat in state.to_act,
                "has_answered": is_on and seat in state.may_move and seat not in state.to_act,
            }
            for seat in (() if unranked else in_order)
        ],
    }


def _winner(overview: Overview) -> str:
    """Of a game for everyone, a race, or a tournament that has ended."""
    activity = overview.activity
    assert activity is not None
    if overview.room.hides_results:
        return "" if overview.is_on else "Well played, everyone!"
    if activity.is_in_pairs:
        earned = scoring.earned(activity.bouts.all())
        if overview.is_on or overview.has_another_round or not overview.room.shows_rankings:
            return ""
        best = max(earned.values(), default=0)
        winners = [overview.roster.name_of([one]) for one in earned if earned[one] == best]
        if activity.format == Activity.Format.KNOCKOUT:
            left = running.still_in(activity, overview.roster)
            winners = [overview.roster.name_of([one]) for one in left]
    elif activity.is_a_race or activity.format == Activity.Format.TOGETHER:
        sides = (side for shown in overview.bouts for side in shown.sides)
        winners = [name for name, points in sides if points == WON]
        if not winners and not overview.is_on:
            return "Well played, everyone!"
    else:
        return ""
    if len(winners) > _MOST_NAMED:
        return f"{len(winners)} share the win!"
    if winners[1:]:
        return f"{listed(winners)} win!"
    return f"{winners[0]} wins!" if winners else ""
