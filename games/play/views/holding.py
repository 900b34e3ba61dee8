"""Polls with no news, which are most requests, are dealt with ahead of all other middleware."""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from games.play.state import queries
from games.web import live
from games.web.waiting import Pause, parking_of

_POLL = re.compile(r"/m/(\w+)/changes\?after=([0-9]{1,9})(?:&wait=([0-9]{1,9}))?", re.ASCII)

View = Callable[[HttpRequest], HttpResponse]


def hold_quiet_requests(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        poll = _POLL.fullmatch(f"{request.path}?{request.META.get('QUERY_STRING', '')}")
        if poll and request.method == "GET" and not _was_woken(request):
            quiet = if_quiet(request, poll[1], int(poll[2]), int(poll[3] or 0))
            if quiet is not None:
                return quiet
        return get_response(request)

    return middleware


def _was_woken(request: HttpRequest) -> bool:
    parking = parking_of(request)
    return bool(parking and parking.waited_for and parking.waited_for.future.done())


def if_quiet(request: HttpRequest, match_id: str, after: int, wait: int) -> HttpResponse | None:
    """None if there is news. Where the server can, it holds the request, and then asks again."""
    parking = parking_of(request)
    if parking and parking.view:
        return None
    holds = parking and wait and not parking.waited_for
    # Listening comes first, or a move made just after the query would wake nobody.
    news = live.listen(match_id, after) if holds else None
    is_quiet = False
    try:
        is_quiet = queries.is_quiet(match_id, after)
    finally:
        if parking and news and is_quiet:
            parking.pause = Pause(news, min(wait, live.LONGEST_WAIT))
        elif news:
            news.cancel()
    return HttpResponse(status=204, headers={"Cache-Control": "no-store"}) if is_quiet else None
