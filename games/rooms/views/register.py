"""The teacher's page for a class's names, and what is printed with them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.catalogue.finding import published_game
from games.catalogue.models import Game
from games.engines.protocol import Grade
from games.material.content import Asker
from games.play.people import LONGEST_NAME, plain_name
from games.rooms import membership
from games.rooms.changing import changing
from games.rooms.classes import register
from games.rooms.classes.printouts import Cards
from games.rooms.models import Member, Room
from games.rooms.views.entering import as_it_now_is, led, read_or_post
from games.rules import Refusal
from games.sheets import codes, models
from games.sheets.batch import Batch
from games.sheets.bundle import Bundle
from games.sheets.forms import PrintForm
from games.sheets.habits import habits_of
from games.sheets.imprint import Imprint
from games.sheets.responses import printed, refusal
from games.titles.blocks import CannotPrint
from games.titles.title import HOW_HARD
from games.typesetting import PAPERS
from games.visitors.knowing import visitor_of
from games.web import addresses, limits
from games.web.waiting import waits


def in_order(room: Room) -> list[Member]:
    return sorted(room.members.all(), key=lambda one: one.name.casefold())


@read_or_post
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    room, form = led(request, code), request.POST
    faults, change = [], None
    try:
        if request.method == "POST":
            with changing(room.code) as now:
                change = _done(request, now)
            if change is None:
                return redirect(f"{request.path}?saved")
    except Refusal as error:
        faults = [str(error)]
    members = in_order(room)
    for member in members if faults else ():
        _take(member, request)
        member.name = form.get(f"name-{member.pk}", member.name)
    context = {
        "room": as_it_now_is(room),
        "members": members,
        "levels": list(Grade),
        "names": form.get("names", ""),
        "change": change,
        "faults": faults,
    }
    return render(request, "rooms/classes/register.html", context, status=400 if faults else 200)


def _done(request: HttpRequest, room: Room) -> register.Change | None:
    """A list that would delete someone is shown first."""
    form = request.POST
    if "names" in form:
        pupils = register.read(form["names"])
        change = register.Change.of(room, pupils, {})
        if not {str(one.pk) for one in change.leavers}.issubset(form.getlist("leaves")):
            return change
        renamed = {one.pk: form.get(f"now-{one.pk}", "") for one in change.leavers}
        chosen = [name for name in renamed.values() if name]
        if len(set(chosen)) < len(chosen) or not set(chosen).issubset(change.newcomers):
            raise Refusal("Two children cannot both take one name. Nothing was changed.")
        register.save(room, pupils, renamed)
    elif "taps" in form:
        room.names_can_be_tapped = form["taps"] == "1"
    else:
        for member in room.members.all():
            _take(member, request)
            membership.rename(member, form.get(f"name-{member.pk}", member.name))
    return None


def _take(member: Member, request: HttpRequest) -> None:
    level = request.POST.get(f"level-{member.pk}", member.level)
    group = request.POST.get(f"group-{member.pk}", member.group)
    member.level = level if level in list(Grade) else ""
    member.group = plain_name(group[:200])[:LONGEST_NAME]


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def cards(request: HttpRequest, code: str) -> HttpResponseBase:
    room = led(request, code)
    links = tuple(
        (one.name, addresses.absolute(request, reverse("room-link", args=[one.token])))
        for one in in_order(room)
    )
    if not links:
        raise Http404
    plan = Cards(str(room), PAPERS[habits_of(request).paper], links)
    return await printed(request, plan, "cards.pdf")


@require_POST
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def class_set(request: HttpRequest, code: str, slug: str) -> HttpResponseBase:
    return await named_copies(request, code, published_game(slug), request.POST.dict())


async def named_copies(
    request: HttpRequest, code: str, game: Game, fields: Mapping[str, Any]
) -> HttpResponseBase:
    """The printer's choices, with a named copy for each child at that child's level."""
    room = led(request, code)
    by_level: dict[str, list[str]] = {}
    for member in in_order(room):
        by_level.setdefault(member.level if game.title.has_levels else "", []).append(member.name)
    batches: list[Batch] = []
    for level, names in by_level.items():
        own = {"grade": level, HOW_HARD.key: level} if level else {}
        given = {**fields, **own, "players": "", "copies": len(names), "names": 1}
        given["children"] = 1
        # One seed would give each level the same small numbers, or the same pictures.
        given |= {"seed": codes.fresh_seed()} if batches and game.title.puzzle else {}
        form = PrintForm(game, given, habits_of(request), Asker.of(request))
        if not form.is_valid():
            return refusal(request, CannotPrint(" ".join(form.faults)))
        key = models.store_if_room(game, form.recipe(), visitor_of(request))
        batches.append(replace(form.batch(key, Imprint.of(request)), names=tuple(names)))
    if not batches:
        return refusal(request, CannotPrint("That class has no names yet."))
    return await printed(request, Bundle(game.name, tuple(batches)), f"{game.slug}-class-set.pdf")
