"""Turns what a viewer sees into a response."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.urls import reverse

from games.play.models import Match
from games.play.screen import commentary
from games.play.screen.page import Unstored, parts_of, screen_of
from games.play.state import seating
from games.play.state.viewer import Viewer
from games.web import addresses


def show(
    request: HttpRequest, viewer: Viewer, unstored: Unstored, status: int = 200
) -> HttpResponse:
    state = viewer.state
    match = state.match
    origin = addresses.absolute(request, "")
    has_room = match.by_invitation and seating.free_seat(state) is not None
    context: dict[str, Any] = {
        "state": state,
        "viewer": viewer,
        "match": match,
        "game": match.game,
        "outcome": state.outcome,
        "has_room": has_room,
    }
    if has_room and viewer.mine:
        context["invite_link"] = origin + reverse("join", args=[match.invitation])
        context["reachable"] = bool(addresses.reachable(request))
    if match.started:
        screen = screen_of(viewer, unstored)
        there = request.headers.get("X-Parts", "").split()
        parts = parts_of(viewer, screen.at, origin)
        context |= vars(screen)
        context["parts"] = {one.id.replace("-", "_"): one.html(match.pk, there) for one in parts}
        context["following"] = match.continued and Match.objects.filter(previous=match).first()
    else:
        context["guests"] = [state.players[seat] for seat in state.contestants]
        context |= {"headline": commentary.headline(viewer), "refusal": unstored.refusal}
    template = "play/match.html" if match.started else "play/lobby.html"
    html = render_to_string(template, context, request)
    return HttpResponse(_filled_in(html, request, viewer), status=status)


def _filled_in(html: str, request: HttpRequest, viewer: Viewer) -> str:
    """These differ for every match or browser, so parts leave gaps. Escaped text has no "<"."""
    fields = (
        f'<input type="hidden" name="csrfmiddlewaretoken" value="{get_token(request)}">'
        f'<input type="hidden" name="seen" value="{len(viewer.state.rows)}">'
    )
    return html.replace("<!--fields-->", fields).replace(
        "<here>", viewer.state.match.get_absolute_url()
    )
