"""The list of a room's work, as its teacher or a child sees it, and setting more."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from games.catalogue.models import Game
from games.material.content import Asker
from games.rooms import choosing, membership
from games.rooms.changing import changing
from games.rooms.classes import pieces, setting, to_do
from games.rooms.models import Room
from games.rooms.overview import Overview
from games.rooms.views.entering import TurnedAway, as_it_now_is, find, led, read_or_post
from games.rules import BadOptions, Refusal
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import limits, pool
from games.web.waiting import waits


@read_or_post
@never_cache
@knows_the_visitor
def page(request: HttpRequest, code: str) -> HttpResponse:
    try:
        room, leads = find(request, code)
    except TurnedAway as away:
        return away.response
    if leads:
        context = {"room": room, "set_work": to_do.for_the_teacher(room, most=None)}
        return render(request, "rooms/classes/all_work.html", context)
    visitor, faults = visitor_of(request), []
    if request.method == "POST":
        try:
            return _opened(request, room, visitor)
        except Refusal as error:
            faults = [str(error)]
    overview = Overview(as_it_now_is(room))
    ours = [one for one in overview.roster.on(visitor) if one.present]
    if not ours:
        return redirect(room)
    shown: dict[str, Any] = {
        "room": overview.room,
        "overview": overview,
        "people": [{"member": one, "to_do": to_do.for_a_child(one)} for one in ours],
        "faults": faults,
    }
    return render(request, "rooms/classes/my_work.html", shown, status=409 if faults else 200)


def _opened(request: HttpRequest, room: Room, visitor: str) -> HttpResponse:
    number, _, whose = request.POST.get("open", "").partition(" ")
    with changing(room.code) as now:
        ours = now.members.filter(phones__visitor=visitor)
        member = next((one for one in ours if str(one.pk) == whose), None)
        work = next((one for one in to_do.open_in(now) if str(one.pk) == number), None)
        if member is None or work is None:
            raise Refusal("That work is not open now. Ask your teacher.")
        membership.note_presence(room.code, visitor)
        return redirect(pieces.open_for(work, member, visitor))


@read_or_post
@never_cache
@limits.rate(limits.NEW_MATCHES, methods=("POST",))
@waits
async def set_some(request: HttpRequest, code: str) -> HttpResponse:
    room, is_posted = led(request, code), request.method == "POST"
    games = list(Game.objects.published())
    given: dict[str, Any] = (request.POST if is_posted else request.GET).dict()
    game = next(
        (one for one in choosing.shelf(games, "alone") if one.key == given.get("game")), None
    )
    if game is None:
        context = {"room": room, "shelves": setting.shelves(games)}
        return render(request, "rooms/classes/choose.html", context)
    form, faults = setting.WorkForm(room, game, given, Asker.of(request), is_posted), []
    if is_posted:
        try:
            work = await form.work(room)
            with changing(room.code):
                work.stamp = setting.stamp_of(given)
                if not (twin := setting.twin_of(work)):
                    setting.require_room(room)
                    work.save()
            return redirect(f"{twin.get_absolute_url()}?already" if twin else work)
        except (BadOptions, Refusal) as error:
            faults = [str(error)]
        except pool.Interrupted:
            faults = ["The site is busy making puzzles. Try again in a moment."]
    shown = {"room": room, "game": game, "form": form, "faults": faults}
    return render(request, "rooms/classes/set.html", shown, status=400 if faults else 200)
