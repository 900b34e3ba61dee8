"""What one friend does to another: proposing a game, parting, reacting and challenging."""

from typing import Any

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.catalogue.models import Game
from games.friends import challenges, friendships, proposing, reacting
from games.friends.models import Challenge
from games.material.content import Asker
from games.play.models import Match
from games.play.people import LONGEST_NAME, plain_name
from games.play.solving import calendar
from games.play.state import store
from games.play.state.actions import NotYours
from games.play.state.viewer import Viewer
from games.rules import Refusal
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.visitors.models import Visitor
from games.web import addresses, limits
from games.web.errors import problem

_read_or_post = require_http_methods(["GET", "HEAD", "POST"])


@require_POST
@never_cache
@limits.rate(limits.NEW_MATCHES)
def propose(request: HttpRequest, match_id: str) -> HttpResponse:
    visitor, heading = visitor_of(request), "That game was not started"
    game = Game.objects.published().called(request.POST.get("game", ""))
    if game is None or not proposing.is_for_two(game):
        return problem(request, 400, heading, "Go back, and choose one of the games for two.")
    with transaction.atomic():
        # Two requests at once would each find room for one more.
        Visitor.objects.select_for_update().filter(pk=visitor).first()
        if (friend := friendships.friend_in(match_id, visitor)) is None:
            advice = "They are not among your friends now. To play them, send a new invitation."
            return problem(request, 404, heading, advice)
        try:
            return redirect(proposing.propose(friend, game, Asker.of(request)))
        except Refusal as refusal:
            return problem(request, 409, heading, str(refusal))


@_read_or_post
@never_cache
def remove(request: HttpRequest, match_id: str) -> HttpResponse:
    friend = friendships.friend_in(match_id, visitor_of(request))
    if friend is None:
        return redirect("mine")
    if request.method != "POST":
        return render(request, "friends/remove.html", {"friend": friend})
    friendships.remove(friend)
    return redirect(f"{reverse('mine')}?removed")


@require_POST
@never_cache
def react(request: HttpRequest, match_id: str) -> HttpResponse:
    viewer = Viewer.let_in(store.load(match_id), visitor_of(request))
    is_from_a_script = "HTTP_X_SWAP" in request.META
    try:
        reacting.react(viewer, request.POST.get("reaction", ""))
    except Refusal as refusal:
        status = {NotYours: 403, reacting.TooSoon: 429}.get(type(refusal), 422)
        if is_from_a_script:
            return HttpResponse(str(refusal), "text/plain; charset=utf-8", status)
        return problem(request, status, "That was not sent", str(refusal))
    return HttpResponse(status=204) if is_from_a_script else redirect(viewer.state.match)


@require_POST
@never_cache
def send_challenge(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match.objects.played_in(visitor_of(request)), pk=match_id)
    if not challenges.can_be_sent(match):
        advice = (
            "Only a finished puzzle can be sent, and not one from a room or that was set for you."
        )
        return problem(request, 409, "That cannot be a challenge", advice)
    return redirect(challenges.send(match))


@_read_or_post
@never_cache
@limits.rate(limits.NEW_MATCHES, methods=("POST",))
@knows_the_visitor
def challenge(request: HttpRequest, token: str) -> HttpResponse:
    """Only POST starts the puzzle, so a chat app that fetches the link for a preview cannot."""
    one = get_object_or_404(Challenge.objects.select_related("match__game"), pk=token)
    visitor, game = visitor_of(request), one.match.game
    context: dict[str, Any] = {"game": game, "grade": (one.match.puzzle or {}).get("grade", "")}
    if challenges.is_from(one, visitor):
        context["link"] = addresses.absolute(request, one.get_absolute_url())
        context["results"] = challenges.for_the_sender(one)
        return render(request, "friends/sent.html", context)
    attempt = challenges.attempt_by(one, visitor)
    if not (attempt or game.is_published):
        raise Http404
    if request.method == "POST":
        name = plain_name(request.POST.get("name", "")[:LONGEST_NAME])
        match = challenges.take_up(one, visitor, name)
        return redirect(one if match.finished else match)
    context |= {
        "attempt": attempt,
        "is_daily": calendar.is_a_heading(one.match.board_name),
        "results": challenges.for_the_taker(attempt) if attempt else [],
        "longest_name": LONGEST_NAME,
    }
    return render(request, "friends/challenge.html", context)
