"""The projector's page. It has no controls, and only ever a spectator's view."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.drawing.picture import Scene
from games.rooms import running, scoring
from games.rooms.models import Activity, Room
from games.rooms.overview import Overview
from games.rules import LEADER
from games.titles.blocks import Table
from games.web import addresses


@require_safe
@gzip_page
@never_cache
def page(request: HttpRequest, token: str) -> HttpResponse:
    room = get_object_or_404(Room, stage_token=token, closed=False)
    running.catch_up_with(room.code)
    overview = Overview(room)
    rows = tuple(
        (str(place), member.name, str(points)) for place, member, points in overview.standings
    )
    context = {
        "room": room,
        "overview": overview,
        "link": addresses.absolute(request, room.get_absolute_url()),
        "join_at": addresses.absolute(request, reverse("join-by-code")).partition("://")[2],
        "podium": (Table(("Place", "Who", "Points"), rows, podium=True),),
        "rule": scoring.RULE,
    }
    is_together = overview.activity and overview.activity.format == Activity.Format.TOGETHER
    if is_together and overview.is_on and (state := overview.bouts[0].state):
        view = state.referee.view(LEADER if state.match.hosted else None)
        context |= {
            "state": state,
            "display": state.match.play.show(view, Scene(live=True), state.names),
        }
    return render(request, "rooms/stage.html", context)
