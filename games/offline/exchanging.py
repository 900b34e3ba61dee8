"""A device sends the games that it has played, and is sent its visitor's others and the day's."""

import json
from datetime import date
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from games.offline import carrying, checking, joining, records
from games.play.models import DailyPuzzle
from games.play.solving import calendar, daily
from games.play.solving.record import record_of
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import limits, pool
from games.web.errors import problem
from games.web.waiting import waits

_OF_A_DAY = ("title_key", "grade", "options", "row", "lineup")


def _sent(request: HttpRequest) -> dict[str, Any] | None:
    """A service worker cannot read the CSRF cookie. No other site's page can send this type."""
    if request.content_type != "application/json":
        return None
    try:
        sent = json.loads(request.body)
    except (ValueError, RecursionError):
        return None
    return sent if isinstance(sent, dict) else None


def _unreadable(request: HttpRequest) -> HttpResponse:
    return problem(request, 400, "That request could not be read", "It must be a JSON object.")


@csrf_exempt
@require_POST
@never_cache
@limits.rate(limits.NEW_MATCHES)
@knows_the_visitor
@waits
async def receive(request: HttpRequest) -> HttpResponse:
    """One game. The answer has its id here, or why it is refused."""
    if (record := _sent(request)) is None:
        return _unreadable(request)
    try:
        verdict = await pool.THINKERS.submit(checking.verdict_on, record)
        if not (visitor := visitor_of(request)):
            raise checking.Unfit("The site’s disk is full.")
        return JsonResponse({"id": joining.join(record, verdict, visitor)})
    except checking.Unfit as unfit:
        return JsonResponse({"refused": str(unfit)}, status=422)
    except pool.Interrupted:
        return JsonResponse({"refused": "The site is busy."}, status=503)


@csrf_exempt
@require_POST
@gzip_page
@never_cache
@limits.rate(limits.ANALYSIS)
def news(request: HttpRequest) -> HttpResponse:
    """It is sent the stamps of the games that the device has, and gives those that differ."""
    if (had := _sent(request)) is None:
        return _unreadable(request)
    visitor, today = visitor_of(request), calendar.today(request)
    stamps = carrying.stamps_of(visitor)
    days = (today, min(date.fromordinal(today.toordinal() + 1), calendar.latest_day()))
    return JsonResponse(
        {
            "stamps": stamps,
            "games": [records.record_of(pk) for pk, one in stamps.items() if had.get(pk) != one],
            "on_time": sorted(record_of(visitor, today).on_time),
            "days": list(dict.fromkeys(days)),
        }
    )


@require_safe
@gzip_page
@never_cache
@limits.rate(limits.COPIES)
@waits
async def day(request: HttpRequest, typed: str) -> HttpResponse:
    """Every puzzle of today or a day beside it, as any visitor could start them."""
    latest = calendar.latest_day().toordinal()
    near = (date.fromordinal(latest - back) for back in range(3))
    if (wanted := next((one for one in near if str(one) == typed), None)) is None:
        raise Http404
    games = daily.games_of(wanted)
    try:
        for game in games:
            for grade in daily.grades_of(game):
                await daily.puzzle_of(wanted, game, grade)
            if game.title.puzzle is None:
                daily.word_game_of(wanted, game)
    except pool.Interrupted:
        return JsonResponse({"refused": "The site is busy."}, status=503)
    rows = DailyPuzzle.objects.filter(day=wanted, title_key__in=[one.title_key for one in games])
    return JsonResponse({"day": wanted, "puzzles": list(rows.values(*_OF_A_DAY))})
