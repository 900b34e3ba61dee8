"""Turns what a viewer sees into a response."""

from html import escape
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import mark_safe

from games.play import join_codes
from games.play.models import Match
from games.play.screen import commentary
from games.play.screen.page import Unstored, screen_of
from games.play.screen.table import table_html
from games.play.solving import calendar, ending
from games.play.state import seating
from games.play.state.viewer import Viewer
from games.rules import LEADER
from games.web import addresses


def show(
    request: HttpRequest, viewer: Viewer, unstored: Unstored, status: int = 200
) -> HttpResponse:
    viewer = viewer.unranked()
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
        "room_code": match.room if viewer.mine else "",
    }
    if has_room and viewer.mine:
        context["invite_link"] = origin + reverse("join", args=[match.invitation])
        context["join_code"] = join_codes.code_of(match.invitation)
        context["join_at"] = _where_to_type(origin)
        context["reachable"] = bool(addresses.reachable(request))
    if viewer.leads and seating.takes_latecomers(state):
        context["late_code"] = join_codes.code_of(join_codes.late_key(state.players[LEADER]))
        context["join_at"] = _where_to_type(origin)
    if viewer.leads and match.by_invitation:
        context["leaders_link"] = origin + reverse("seat", args=[state.players[LEADER].token])
    if not match.started:
        context["guests"] = [state.players[seat] for seat in state.contestants]
        context |= {"headline": commentary.headline(viewer), "refusal": unstored.refusal}
        return render(request, "play/lobby.html", context, status=status)

    context["is_daily"] = calendar.is_a_heading(match.board_name)
    if context["is_daily"] and state.outcome:
        context["ending"] = mark_safe(ending.html(request, match))
    screen = screen_of(viewer, unstored)
    context["following"] = match.continued and Match.objects.filter(previous=match).first()
    context |= {"origin": origin, "nonce": request.csp_nonce}  # type: ignore[attr-defined]
    table = table_html(viewer, screen, context, request.META.get("HTTP_X_PARTS", "").split())
    title, is_a_swap = f"{screen.headline} · {match.game.name}", "HTTP_X_SWAP" in request.META
    # Parts are shared between matches and browsers, so these go in last. A script has its token.
    token = "" if is_a_swap else get_token(request)
    fields = (
        f'<input type="hidden" name="csrfmiddlewaretoken" value="{token}">'
        f'<input type="hidden" name="seen" value="{len(state.rows)}">'
    )
    table = table.replace("<!--fields-->", fields).replace("<here>", match.get_absolute_url())
    if is_a_swap:
        html = f"<!doctype html><title>{escape(title)}</title><main>{table}</main>"
        return HttpResponse(html, status=status)
    context |= {"title": title, "table": mark_safe(table), "board": screen.board}
    return render(request, "play/match.html", context, status=status)


def _where_to_type(origin: str) -> str:
    return origin.partition("://")[2] + reverse("join-by-code")
