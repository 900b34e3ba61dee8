"""Sitting down: starting a match, taking an invited seat, and coming back on another device."""

import contextlib
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.catalogue.finding import published_game
from games.material.content import Asker
from games.play import join_codes
from games.play.models import Match, Player
from games.play.people import PlayerForm
from games.play.setup import SetupForm
from games.play.state import seating, store
from games.play.state.actions import Overtaken
from games.play.state.match_state import MatchState
from games.play.views import solving
from games.rules import Refusal
from games.rules.wording import listed
from games.sheets.codes import BadCode, Code
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import limits
from games.web.waiting import waits

_read_or_post = require_http_methods(["GET", "HEAD", "POST"])


@_read_or_post
@never_cache
@limits.rate(limits.NEW_MATCHES, methods=("POST",))
@knows_the_visitor
@waits
async def set_up(request: HttpRequest, slug: str) -> HttpResponse:
    game = published_game(slug)
    if game.title.play is None:
        raise Http404
    if game.title.puzzle:
        return await solving.set_up(request, game)
    posted = request.method == "POST"
    form = SetupForm(
        game, (request.POST if posted else request.GET).dict(), posted, Asker.of(request)
    )
    if posted and not form.faults:
        match = form.start(visitor_of(request))
        if "replay" in request.POST:
            return redirect("position", match.pk, 0)
        return redirect(match)
    context = {"game": game, "form": form}
    return render(request, "play/setup.html", context, status=400 if form.faults else 200)


@require_safe
@never_cache
def join_by_code(request: HttpRequest) -> HttpResponse:
    """A printed sheet's code is taken too, since people do not tell the two apart."""
    typed = "".join(filter(str.isprintable, request.GET.get("code", "")[:300])).strip()
    if not typed:
        return render(request, "play/join_by_code.html")
    if refusal := limits.CODES.refusal(request):
        return refusal
    if room := join_codes.room_in(typed):
        return redirect("room", room)
    if invitation := join_codes.invitation_in(typed):
        return redirect("join", invitation)
    if address := join_codes.latecomers_address(typed):
        return redirect(address)
    with contextlib.suppress(BadCode):
        return redirect("code", Code.read(typed))
    return render(request, "play/join_by_code.html", {"typed": typed}, status=404)


@_read_or_post
@never_cache
@knows_the_visitor
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Only POST takes the seat, so a chat app that fetches the link for a preview cannot."""
    match_id = get_object_or_404(Match, invitation=token, mode=Match.Mode.INVITE).latest().pk
    visitor, posted = visitor_of(request), request.method == "POST"
    state = store.load(match_id)
    form, late_key = None, request.GET.get("late", "")

    def sit(state: MatchState) -> MatchState:
        nonlocal form
        seat = seating.seat_for_a_guest(state, late_key)
        if seat is None or visitor in state.devices:
            raise Overtaken
        form = PlayerForm(request.POST, state.match.title, seat.pen)
        return seating.sit(state, seat, form, visitor)

    if posted:
        try:
            state = store.rearrange(match_id, sit)
        except Refusal:
            state = store.load(match_id)
    match = state.match
    if visitor in state.devices:
        return redirect(match)
    here = [player for player in state.players.values() if player.seated]
    context: dict[str, Any] = {"match": match, "game": match.game, "here": here}
    seat = seating.seat_for_a_guest(state, late_key)
    if seat is None:
        context["takes_latecomers"] = seating.takes_latecomers(state)
        context["playing"] = listed(state.names[one] for one in state.contestants)
        return render(request, "play/taken.html", context, status=409 if posted else 200)
    context["form"] = form or PlayerForm(None, match.title, seat.pen)
    return render(request, "play/join.html", context, status=400 if posted else 200)


@_read_or_post
@never_cache
@knows_the_visitor
def come_back(request: HttpRequest, token: str) -> HttpResponse:
    """A private link. It leads to the latest game that its player is in."""
    seats = Player.objects.filter(token=token, seated=True, match__mode=Match.Mode.INVITE)
    latest = seats.select_related("match__game").order_by("-match__number").first()
    if latest is None:
        raise Http404
    visitor = visitor_of(request)
    if latest.devices.filter(visitor_id=visitor).exists():
        return redirect(latest.match)
    if request.method != "POST":
        return render(request, "play/come_back.html", {"player": latest, "game": latest.match.game})
    seating.come_back(list(seats.order_by("match__number")), visitor)
    return redirect(latest.match)
