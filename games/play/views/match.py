"""A match's page and its poll, which lead to one of two screens."""

import re
from typing import Protocol

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_safe

from games.play.state import store
from games.play.state.viewer import Viewer
from games.play.views import holding, solving, table
from games.visitors.knowing import visitor_of
from games.web.errors import problem
from games.web.waiting import waits


class _Screen(Protocol):
    """A puzzle's, or a table's, where people take turns."""

    async def respond(self, request: HttpRequest, viewer: Viewer) -> HttpResponse: ...

    async def news(self, request: HttpRequest, viewer: Viewer) -> HttpResponse: ...


@require_http_methods(["GET", "HEAD", "POST"])
@gzip_page
@never_cache
@waits
async def page(request: HttpRequest, match_id: str) -> HttpResponse:
    viewer = _viewer(request, match_id)
    return await _screen_for(viewer).respond(request, viewer)


@require_safe
@gzip_page
@never_cache
@waits
async def changes(request: HttpRequest, match_id: str) -> HttpResponse:
    after, wait = request.GET.get("after", ""), request.GET.get("wait", "0")
    if after and not re.fullmatch("-?[0-9]{1,9}", after):
        return problem(request, 400, "That is not a revision", "“after” must be a whole number.")
    if not re.fullmatch("[0-9]{1,9}", wait):
        return problem(
            request, 400, "That is not a wait", "“wait” must be a whole number of seconds."
        )
    viewer = _viewer(request, match_id)
    match, calm = viewer.state.match, "calm" in request.GET
    if after and (match.turned if calm else match.revision) <= int(after) <= match.revision:
        # The middleware has dealt with any quiet poll that is worded as our pages word them.
        quiet = holding.if_quiet(request, match_id, int(after), int(wait), calm)
        if quiet is not None:
            return quiet
    return await _screen_for(viewer).news(request, viewer)


def _viewer(request: HttpRequest, match_id: str) -> Viewer:
    return Viewer.let_in(store.load(match_id), visitor_of(request))


def _screen_for(viewer: Viewer) -> _Screen:
    return solving if viewer.state.match.puzzle else table
