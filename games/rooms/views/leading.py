"""The leader's board, and all that the leader can do."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.catalogue.content import Asker
from games.catalogue.models import Game
from games.engines.protocol import Grade
from games.play import keepsakes
from games.play.models import Match
from games.play.state import pausing, store
from games.rooms import changing, choosing, membership, results, running, scoring
from games.rooms.choosing import NextForm
from games.rooms.models import Bout, Correction, Member, Room
from games.rooms.overview import Overview
from games.rooms.roster import TEAMS
from games.rooms.scoring import NEXT, PLAYED, WON
from games.rooms.views.entering import led, read_or_post
from games.rules import BadOptions, Refusal
from games.sheets.habits import habits_of
from games.sheets.responses import pdf_response
from games.titles.registry import TITLES
from games.typesetting import PAPERS
from games.web import addresses, limits, pool
from games.web.waiting import waits

Row = TypeVar("Row", Member, Bout)

_MOST_KEPT = 12
_SWITCHES = ("locked", "closed", "paused", "shows_rankings")
_RESULTS = {"first": [WON, PLAYED], "draw": [NEXT, NEXT], "second": [PLAYED, WON], "done": [WON]}


def own_match(overview: Overview) -> str:
    """The address of the game that the leader is running, if any."""
    for shown in overview.bouts[:1]:
        is_theirs = shown.state and shown.state.match.hosted
        if is_theirs and (shown.bout.points is None or shown.bout.scored_at is not None):
            return reverse("match", args=[shown.bout.match_id])
    return ""


def board(request: HttpRequest, room: Room) -> HttpResponse:
    refusal = ""
    if request.POST.get("do") == "delete":
        changing.delete(room)
        return redirect(f"{reverse('rooms')}?deleted")
    if request.method == "POST":
        try:
            with changing.changing(room.code) as now:
                _do(now, request.POST.dict())
            return redirect(room)
        except Refusal as error:
            refusal = str(error)
    room.refresh_from_db()
    overview = Overview(room)
    context = {
        "room": room,
        "overview": overview,
        "faults": [refusal] * bool(refusal),
        "people": [
            {
                "standing": one,
                "status": overview.status_of(one.member),
                "has_a_device": overview.roster.browsers([one.member.pk]),
            }
            for one in sorted(overview.standings, key=lambda one: one.member.name.casefold())
        ],
        "own_match": own_match(overview) if overview.is_on else "",
        "has_a_keepsake": _with_a_keepsake(room),
        "teams": list(enumerate(TEAMS, 1)),
        "levels": list(Grade),
        "rule": scoring.RULE,
        "link": addresses.absolute(request, room.get_absolute_url()),
        "join_at": addresses.absolute(request, reverse("join-by-code")).partition("://")[2],
        "private_link": addresses.absolute(
            request, reverse("room-link", args=[room.leaders_token])
        ),
    }
    return render(request, "rooms/board.html", context, status=409 if refusal else 200)


def _do(room: Room, form: Mapping[str, str]) -> None:
    """A button's value is a verb, and perhaps whom or what it is about, and how."""
    verb, about, how = [*form.get("do", "add").split(" ", 2), "", ""][:3]
    if verb == "set" and about in _SWITCHES:
        setattr(room, about, how == "1")
        if about == "paused":
            unfinished = Bout.objects.filter(activity__room=room, points__isnull=True).exclude(
                match=None
            )
            pausing.pause(list(unfinished.values_list("match", flat=True)), room.paused)
    elif verb == "add":
        membership.join(room, form.get("name", ""), "")
    elif verb == "teams" and (count := form.get("teams", "")) in map(
        str, (0, *range(2, len(TEAMS) + 1))
    ):
        running.form_teams(room, int(count))
    elif verb == "afresh":
        Correction.objects.filter(member__room=room).delete()
        changing.forget_the_games(room)
    elif verb in _WITH_THE_ROUND:
        _with_the_round(room, verb, about)
    elif verb == "bout":
        _with_a_bout(room, about, how)
    elif verb in _WITH_A_MEMBER and (member := _one_of(room.members.all(), about)):
        _WITH_A_MEMBER[verb](member, form)
    else:
        raise Refusal("That could not be done. They may have gone already.")


def _one_of(rows: QuerySet[Row], number: str) -> Row | None:
    return (
        rows.filter(pk=number).first()
        if number.isdecimal() and number.isascii() and len(number) < 10
        else None
    )


_WITH_THE_ROUND = ("next", "end", "podium")


def _with_the_round(room: Room, verb: str, stamp: str) -> None:
    overview = Overview(room)
    if stamp != overview.stamp:
        raise Refusal("The room had already moved on, so nothing more was done.")
    room.paused, room.is_over = False, verb == "podium"
    if activity := overview.activity:
        activity.room = room
        (running.next_round if verb == "next" else running.end)(activity)


def _with_a_bout(room: Room, number: str, how: str) -> None:
    bout = _one_of(Bout.objects.filter(activity__room=room), number)
    if (
        bout
        and how == "paper"
        and bout.points is None
        and bout.activity.is_in_pairs
        and bout.sides[1:]
    ):
        running.put_on_paper(bout)
    elif bout and len(_RESULTS.get(how, ())) == len(bout.sides):
        running.settle(bout, _RESULTS[how])
    else:
        raise Refusal("That game has moved on, so nothing was changed.")
    running.fill_in(room)


def _edit(member: Member, form: Mapping[str, str]) -> None:
    level, team = form.get("level", ""), form.get("team", "")
    member.level = level if level in list(Grade) else ""
    member.team = int(team) if team in map(str, range(len(TEAMS) + 1)) else 0
    membership.rename(member, form.get("name", member.name))


_WITH_A_MEMBER: Mapping[str, Callable[[Member, Mapping[str, str]], object]] = {
    "edit": _edit,
    "more": lambda member, form: Correction.objects.create(member=member, points=1),
    "less": lambda member, form: Correction.objects.create(member=member, points=-1),
    "free": lambda member, form: membership.free_the_name(member),
    "out": lambda member, form: membership.leave(member),
    "in": lambda member, form: membership.come_back(
        member, next((one.browser for one in member.phones.all()), "")
    ),
    "remove": lambda member, form: membership.remove(member),
}


@read_or_post
@never_cache
@limits.rate(limits.NEW_MATCHES, methods=("POST",))
@waits
async def choose(request: HttpRequest, code: str) -> HttpResponse:
    room, games, is_posted = (
        led(request, code),
        list(Game.objects.published()),
        request.method == "POST",
    )
    given = (request.POST if is_posted else request.GET).dict()
    way = str(given.get("way", ""))
    game = next(
        (
            one
            for one in games
            if one.slug == given.get("game") and way in choosing.ways_to_play(one)
        ),
        None,
    )
    if game is None:
        ways = [(key, label, choosing.shelf(games, key)) for key, label in choosing.WAYS.items()]
        return render(request, "rooms/games.html", {"room": room, "ways": ways})
    form, faults = NextForm(game, way, given, Asker.of(request), is_posted), []
    if is_posted:
        try:
            chosen = await form.chosen(room)
            with changing.changing(room.code) as now:
                # A form that is sent twice starts one game.
                if given.get("after", Overview(now).stamp) == Overview(now).stamp:
                    running.start(now, **chosen)
            return redirect(own_match(Overview(now)) or now)
        except (BadOptions, Refusal) as error:
            faults = [str(error)]
        except pool.Interrupted:
            faults = ["The site is busy making puzzles. Try again in a moment."]
    context = {
        "room": room,
        "game": game,
        "form": form,
        "faults": faults,
        "overview": Overview(room),
    }
    return render(request, "rooms/next.html", context, status=400 if faults else 200)


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def download(request: HttpRequest, code: str, kind: str) -> HttpResponseBase:
    overview = Overview(led(request, code))
    if kind == "csv":
        headers = {"Content-Disposition": content_disposition_header(True, "results.csv")}
        return HttpResponse(
            results.spreadsheet(overview), "text/csv; charset=utf-8", headers=headers
        )
    if kind != "pdf":
        raise Http404
    room, paper = overview.room, PAPERS[habits_of(request).paper]
    rows = tuple((place, member.name, points) for place, member, points in overview.standings)
    job = results.Results(room.name, timezone.localdate(), paper, rows, room.shows_rankings)
    return await pdf_response(request, job, "results.pdf")


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def keepsake(request: HttpRequest, code: str) -> HttpResponseBase:
    states = [store.load(one) for one in _with_a_keepsake(led(request, code))]
    if (job := keepsakes.of(states, PAPERS[habits_of(request).paper])) is None:
        raise Http404
    return await pdf_response(request, job, "keepsake.pdf")


def _with_a_keepsake(room: Room) -> list[str]:
    """Its latest such matches, the oldest first."""
    keys = [key for key, title in TITLES.items() if title.play and title.play.has_keepsake]
    found = Match.objects.filter(room=room.code, title_key__in=keys, finished=True)
    return list(found.order_by("-created").values_list("pk", flat=True)[:_MOST_KEPT])[::-1]
