"""Polls with no news, which are most requests, are dealt with ahead of all other middleware."""

import re

from django.http import HttpRequest, HttpResponse

from games.play.state import queries, store
from games.web import live
from games.web.handlers import Handler
from games.web.waiting import parking_of

_POLL = re.compile(
    r"/m/(\w+)/changes\?after=([0-9]{1,9})(&calm=1)?(?:&wait=([0-9]{1,9}))?", re.ASCII
)


def hold_quiet_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        poll = _POLL.fullmatch(f"{request.path}?{request.META.get('QUERY_STRING', '')}")
        if poll and request.method == "GET" and not _was_woken(request):
            quiet = if_quiet(request, poll[1], int(poll[2]), int(poll[4] or 0), bool(poll[3]))
            if quiet is not None:
                return quiet
        return get_response(request)

    return middleware


def _was_woken(request: HttpRequest) -> bool:
    parking = parking_of(request)
    return bool(parking and parking.waited_for and parking.waited_for.future.done())


def if_quiet(
    request: HttpRequest, match_id: str, after: int, wait: int, calm: bool
) -> HttpResponse | None:
    topic = store.calm_topic(match_id) if calm else match_id
    return live.held(request, topic, after, wait, lambda: queries.is_quiet(match_id, after, calm))
