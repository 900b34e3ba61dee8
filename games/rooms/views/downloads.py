"""What a leader can print or download."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.play import keepsakes
from games.play.models import Match
from games.play.state import store
from games.play.state.match_state import MatchState
from games.rooms import on_paper, results
from games.rooms.models import Room
from games.rooms.overview import Overview
from games.rooms.roster import Roster
from games.rooms.views import reports
from games.rooms.views.entering import led
from games.sheets.habits import habits_of
from games.sheets.imprint import Imprint
from games.sheets.responses import printed
from games.titles.registry import TITLES
from games.typesetting import PAPERS
from games.web import limits
from games.web.waiting import waits

_MOST_KEPT = 12


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def download(request: HttpRequest, code: str, kind: str) -> HttpResponseBase:
    if kind == "xlsx":
        return reports.as_a_workbook(led(request, code), request.GET.get("work", ""))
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
    return await printed(request, job, "results.pdf")


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def keepsake(request: HttpRequest, code: str) -> HttpResponseBase:
    states = with_a_keepsake(led(request, code))
    if (job := keepsakes.of(states, PAPERS[habits_of(request).paper])) is None:
        raise Http404
    return await printed(request, job, "keepsake.pdf")


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def sheet(request: HttpRequest, code: str) -> HttpResponseBase:
    room = led(request, code)
    if (activity := room.current()) is None or not on_paper.has_a_sheet(activity):
        raise Http404
    job = on_paper.sheets(activity, Roster(room), habits_of(request), Imprint.of(request))

    return await printed(request, job, f"{activity.game.slug}.pdf")


def with_a_keepsake(room: Room) -> list[MatchState]:
    """Its latest such matches, finished or not, the oldest first."""
    keys = [key for key, title in TITLES.items() if title.play and title.play.has_keepsake]
    found = Match.objects.filter(room=room.code, title_key__in=keys).order_by("-created")
    states = map(store.load, found.values_list("pk", flat=True)[:_MOST_KEPT])
    return list(filter(keepsakes.has_anything, states))[::-1]
