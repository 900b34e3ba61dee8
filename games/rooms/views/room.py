"""A room's own page, and the poll by which every device follows it."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.rooms import claims, membership, running, scoring
from games.rooms.changing import changing, topic
from games.rooms.classes import to_do
from games.rooms.models import Knock, Member, Room
from games.rooms.overview import Overview
from games.rooms.views import leading
from games.rooms.views.entering import TurnedAway, as_it_now_is, find, read_or_post, where_to
from games.rooms.views.register import in_order
from games.rules import Refusal
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import addresses, live
from games.web.errors import problem


@read_or_post
@gzip_page
@never_cache
@knows_the_visitor
def page(request: HttpRequest, code: str) -> HttpResponseBase:
    try:
        room, leads = find(request, code)
    except TurnedAway as away:
        return away.response
    running.catch_up_with(room.code)
    if leads:
        return leading.board(request, room)
    visitor, refusal, is_taken = visitor_of(request), "", False
    if "watch" in request.POST and room.can_be_watched:
        return redirect("stage", room.stage_token)
    if request.method == "POST":
        try:
            _done(request, room, visitor)
            is_playing = request.POST.get("do", "").startswith("shout")
            return redirect(room if is_playing else where_to(room, visitor))
        except Refusal as error:
            refusal, is_taken = str(error), isinstance(error, membership.NameTaken)
    room = as_it_now_is(room)
    membership.note_presence(room.code, visitor)
    overview = Overview(room)
    ours = overview.roster.on(visitor)
    typed = request.POST.get("name") or request.POST.get("tap", "")
    context: dict[str, Any] = {
        "room": room,
        "faults": [refusal] * bool(refusal),
        "is_taken": is_taken,
        "knock": Knock.objects.filter(visitor=visitor, member__room=room).first(),
        "typed": "".join(filter(str.isprintable, typed[:60])),
        "to_tap": [one for one in in_order(room) if one not in ours]
        if room.names_can_be_tapped
        else [],
    }
    if not any(one.present for one in ours):
        return render(
            request, "rooms/join.html", {**context, "ours": ours}, status=400 if refusal else 200
        )
    context |= {
        "overview": overview,
        "people": [_about(request, overview, one) for one in ours if one.present],
        "games": overview.games_on(visitor),
        "tablet": overview.roster.tablet(visitor)
        if len(overview.roster.users[visitor]) > 1
        else "",
        "rule": scoring.RULE,
    }
    return render(request, "rooms/member.html", context, status=400 if refusal else 200)


def _done(request: HttpRequest, room: Room, visitor: str) -> None:
    form = request.POST
    if "tap" in form:
        with changing(room.code) as room:
            membership.tap(room, form["tap"], visitor, "shares" in form)
        return
    if "name" in form:
        with changing(room.code) as room:
            (membership.knock if "knock" in form else membership.join)(room, form["name"], visitor)
        return
    verb, _, number = form.get("do", "").partition(" ")
    member = next(
        (one for one in room.members.filter(phones__visitor=visitor) if str(one.pk) == number), None
    )
    if member is None or verb not in ("leave", "shout"):
        raise Refusal("That could not be done from this device. Type your name to join.")
    with changing(room.code) as room:
        member = get_object_or_404(room.members, pk=member.pk)
        if verb == "leave":
            (membership.step_away if room.is_a_class else membership.leave)(member)
        else:
            _shout(Overview(room), member)


def _shout(overview: Overview, member: Member) -> None:
    shown = overview.bout_of(member.pk)
    state = shown.state if shown and shown.bout.points is None else None
    if not (shown and state and state.match.play.handout) or overview.room.paused:
        raise Refusal("There is no game to claim just now.")
    claims.shout(shown.bout, state, member.pk)


def _about(request: HttpRequest, overview: Overview, member: Member) -> dict[str, Any]:
    shown = overview.bout_of(member.pk)
    about = {
        "member": member,
        "standing": next(one for one in overview.standings if one.member == member),
        "team": overview.roster.name_of([member.pk], in_teams=True) if member.team else "",
        "bout": shown,
        "to_do": to_do.for_a_child(member),
        "link": addresses.absolute(request, reverse("room-link", args=[member.token])),
    }
    if (
        shown
        and shown.bout.points is None
        and (state := shown.state)
        and (handout := state.match.play.handout)
    ):
        view, number = state.referee.view(None), claims.card_number(shown.bout.activity, member.pk)
        card = handout.card(view, number)
        # A shout that won nothing is forgotten at the next call.
        verdicts = (
            one.verdict
            for one in claims.of(shown.bout, state)
            if one.member == member.pk and (one.verdict.rank or one.calls == handout.calls(view))
        )
        about["card"] = {
            "picture": card,
            "places": [
                (spot, _percentages(spot.box, card.width, card.height)) for spot in card.spots
            ],
            "match": state.match,
            "shout": handout.shout,
            "news": handout.news(view),
            "verdict": next(verdicts, None),
        }
    return about


def _percentages(box: tuple[float, float, float, float], width: float, height: float) -> str:
    x, y, across, down = box
    shares = {
        "left": x / width,
        "top": y / height,
        "width": across / width,
        "height": down / height,
    }
    return ";".join(f"{side}:{share:.2%}" for side, share in shares.items())


@require_safe
@never_cache
def changes(request: HttpRequest, code: str) -> HttpResponse:
    """204, or the room's revision and where this device should be."""
    after, wait = request.GET.get("after", "-1"), request.GET.get("wait", "0")
    if not (re.fullmatch("-?[0-9]{1,9}", after) and re.fullmatch("[0-9]{1,9}", wait)):
        return problem(
            request, 400, "That is not a poll", "“after” and “wait” must be whole numbers."
        )
    if quiet := live.if_it_ran_out(request):
        return quiet
    try:
        room, leads = find(request, code)
    except TurnedAway as away:
        return away.response
    visitor = visitor_of(request)
    membership.note_presence(room.code, visitor)
    unchanged = Room.objects.filter(pk=room.code, revision=int(after))
    if quiet := live.held(request, topic(room.code), int(after), int(wait), unchanged.exists):
        return quiet
    room = as_it_now_is(room)
    overview = Overview(room)
    address, others = overview.address_for(visitor)
    if leads:
        address, others = room.get_absolute_url(), [leading.own_match(overview)]
    return JsonResponse(
        {
            "revision": room.revision,
            "address": address,
            "others": others,
            "round": overview.stamp,
            "paused": room.paused and not leads,
            "knocks": leads and Knock.objects.filter(member__room=room, answer="").exists(),
        }
    )
