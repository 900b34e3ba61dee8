"""The leader's pages: the board, every round so far, and choosing what comes next."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from games.catalogue.models import Game
from games.engines.protocol import Grade
from games.material.content import Asker
from games.rooms import changing, choosing, on_paper, orders, running, scoring
from games.rooms.choosing import NextForm
from games.rooms.classes import to_do
from games.rooms.models import Knock, Room
from games.rooms.overview import Overview, Shown
from games.rooms.roster import TEAMS, Roster
from games.rooms.views import downloads
from games.rooms.views.entering import as_it_now_is, led, read_or_post
from games.rules import BadOptions, Refusal
from games.web import addresses, limits, pool
from games.web.waiting import waits


def own_match(overview: Overview) -> str:
    """The address of the game that the leader is running, if any."""
    for shown in overview.bouts[:1]:
        is_theirs = shown.state and shown.state.match.hosted
        if is_theirs and (shown.bout.points is None or shown.bout.scored_at is not None):
            return reverse("match", args=[shown.bout.match_id])
    return ""


def _obeyed(request: HttpRequest, room: Room) -> str:
    """Why what was posted could not be done, if it could not."""
    try:
        if request.method == "POST":
            with changing.changing(room.code) as now:
                orders.obey(now, request.POST.dict())
    except Refusal as error:
        return str(error)
    return ""


def board(request: HttpRequest, room: Room) -> HttpResponse:
    if request.POST.get("do") == "delete":
        changing.delete(room)
        return redirect(f"{reverse('rooms')}?deleted")
    refusal = _obeyed(request, room)
    if request.method == "POST" and not refusal:
        return redirect(room)
    room = as_it_now_is(room)
    overview = Overview(room)
    context = {
        "room": room,
        "overview": overview,
        "faults": [refusal] * bool(refusal),
        "people": [
            {
                "standing": one,
                "status": overview.status_of(one.member),
                "has_a_device": overview.roster.visitors([one.member.pk]),
            }
            for one in sorted(overview.standings, key=lambda one: one.member.name.casefold())
        ],
        "own_match": own_match(overview) if overview.is_on else "",
        "has_a_keepsake": downloads.with_a_keepsake(room),
        "has_a_sheet": overview.activity and on_paper.has_a_sheet(overview.activity),
        "knocks": Knock.objects.filter(member__room=room, answer="").select_related("member"),
        "up_next_way": next(iter(choosing.ways_to_play(room.up_next)), "") if room.up_next else "",
        "set_work": to_do.for_the_teacher(room),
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


@read_or_post
@never_cache
def rounds(request: HttpRequest, code: str) -> HttpResponse:
    """Every result of one activity, which is the latest unless `game` gives its number."""
    room = led(request, code)
    running.catch_up_with(room.code)
    refusal = _obeyed(request, room)
    if request.method == "POST" and not refusal:
        return redirect(request.get_full_path())
    activities = list(room.activities.select_related("game"))
    asked = [one for one in activities if str(one.number) == request.GET.get("game")]
    activity, roster = next(reversed(asked or activities), None), Roster(room)
    context = {
        "room": room,
        "activities": activities,
        "activity": activity,
        "bouts": [Shown(bout, roster) for bout in activity.bouts.all()] if activity else [],
        "labels": scoring.LABELS.items(),
        "faults": [refusal] if refusal else [],
    }
    return render(request, "rooms/rounds.html", context, status=409 if refusal else 200)


@read_or_post
@never_cache
def cards(request: HttpRequest, code: str) -> HttpResponse:
    """Who has shouted, for the caller's screen."""
    room = led(request, code)
    refusal, overview = _obeyed(request, room), Overview(room)
    if request.method == "POST" and "X-Swap" not in request.headers:
        return redirect(own_match(overview) or room)
    context = {"room": room, "shown": next(iter(overview.bouts), None), "refusal": refusal}
    return render(request, "rooms/claims.html", context)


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
            if one.key == given.get("game") and way in choosing.ways_to_play(one)
        ),
        None,
    )
    if game is None:
        ways = [(key, label, choosing.shelf(games, key)) for key, label in choosing.WAYS.items()]
        return render(request, "rooms/games.html", {"room": room, "ways": ways})
    if is_posted and "announce" in given:
        with changing.changing(room.code) as now:
            now.up_next = game
        return redirect(room)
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
