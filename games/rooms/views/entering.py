"""Opening a room, finding one by its code, and the private links."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.catalogue.models import SiteSettings
from games.material.models import VisitorList
from games.play.people import plain_name
from games.rooms import membership, seating
from games.rooms.changing import changing
from games.rooms.classes import register, to_do
from games.rooms.models import Bout, Leader, Member, Phone, Room
from games.rooms.roster import Roster
from games.rules import Refusal
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import limits
from games.web.errors import problem

read_or_post = require_http_methods(["GET", "HEAD", "POST"])

_LONGEST_NAME = 40


class TurnedAway(Exception):
    def __init__(self, response: HttpResponse) -> None:
        self.response = response


def find(request: HttpRequest, code: str) -> tuple[Room, bool]:
    """With whether this browser leads it. Raises TurnedAway.

    A closed room is as if it had never been. Only those who are not in a room count as guessing.
    """
    room, visitor = Room.objects.filter(pk=code.upper()).first(), visitor_of(request)
    if room and visitor and room.leaders.filter(visitor_id=visitor).exists():
        return room, True
    is_open = room is not None and not room.closed
    if (
        room
        and is_open
        and visitor
        and Phone.objects.filter(member__room=room, visitor_id=visitor).exists()
    ):
        return room, False
    if refusal := limits.WRONG_CODES.refusal(request, counts=not is_open):
        raise TurnedAway(refusal)
    if room is None or not is_open:
        raise TurnedAway(
            render(request, "play/join_by_code.html", {"typed": code[:20]}, status=404)
        )
    return room, False


def as_it_now_is(room: Room) -> Room:
    """Raises Http404 if it has just been deleted."""
    return get_object_or_404(Room, pk=room.code)


def where_to(room: Room, visitor: str) -> str:
    """Someone with work to do is shown it, and not pulled into a game that the class left going."""
    ours = room.members.filter(phones__visitor=visitor, present=True)
    has_work = any(not task.child.is_finished for one in ours for task in to_do.for_a_child(one))
    return room.work_url if has_work else room.get_absolute_url()


def led(request: HttpRequest, code: str) -> Room:
    """Raises Http404 for anyone but its leader."""
    visitor = visitor_of(request)
    if not visitor:
        raise Http404
    return get_object_or_404(Room, pk=code.upper(), leaders__visitor=visitor)


@read_or_post
@never_cache
@limits.rate(limits.NEW_ROOMS, methods=("POST",))
@knows_the_visitor
def open_a_room(request: HttpRequest) -> HttpResponse:
    if not (SiteSettings.load().visitors_rooms or request.user.is_staff):
        advice = "Ask the site’s host to open one for you. You can still join one by its code."
        return problem(request, 403, "Only a host can open a room here", advice)
    visitor = visitor_of(request)
    given = request.POST if request.method == "POST" else request.GET
    name = plain_name(given.get("title", "")[:200])[:_LONGEST_NAME]
    is_for_a_class, names, faults = given.get("for") == "class", request.POST.get("names", ""), []
    try:
        pupils = register.read(names) if is_for_a_class and names.strip() else []
    except Refusal as refusal:
        faults = [str(refusal)]
    if request.method != "POST" or faults:
        context = {
            "rooms": Room.objects.filter(leaders__visitor=visitor)[:10],
            "name": name,
            "names": names,
            "is_for_a_class": is_for_a_class,
            "faults": faults,
        }
        return render(request, "rooms/open.html", context, status=400 if faults else 200)
    with transaction.atomic():
        room = Room.objects.create(name=name, shows_rankings=not is_for_a_class)
        Leader.objects.create(room=room, visitor_id=visitor)
        if (quiz := request.POST.get("quiz", "")).isalnum():
            # The board offers its leader's latest.
            VisitorList.objects.kept_by(visitor).filter(pk=quiz).update(updated=timezone.now())
        if pupils:
            register.save(room, pupils)
            room.save()
    return redirect(f"{reverse('class', args=[room.code])}?saved" if pupils else room)


@read_or_post
@never_cache
@knows_the_visitor
def private_link(request: HttpRequest, token: str) -> HttpResponse:
    """Only POST uses it, so a chat app that fetches the link for a preview cannot."""
    member = Member.objects.filter(token=token, room__closed=False).select_related("room").first()
    room = member.room if member else get_object_or_404(Room, leaders_token=token)
    if request.method != "POST":
        others = room.members.filter(phones__visitor=visitor_of(request)).exclude(token=token)
        context = {"room": room, "member": member, "can_share": room.is_a_class and others.exists()}
        return render(request, "rooms/private_link.html", context)
    try:
        with changing(room.code) as room:
            if member:
                member = get_object_or_404(room.members, pk=member.pk)
                membership.take_over(member, visitor_of(request), "shares" in request.POST)
            else:
                Leader.objects.get_or_create(room=room, visitor_id=visitor_of(request))
                for bout in Bout.objects.filter(activity__room=room, points__isnull=True):
                    if bout.match and bout.match.hosted:
                        seating.reseat(bout, Roster(room))
    except Refusal as refusal:
        return problem(request, 409, "You cannot come back just now", str(refusal))
    return redirect(where_to(room, visitor_of(request)) if member else room)
