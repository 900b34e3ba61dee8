"""The site's own routes. A view is imported when it is first asked for, if it can run here."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import include, path

from games.web.errors import problem

_HERE = (
    "games.door.pages.home",
    "games.door.pages.all_games",
    "games.catalogue.views.game_page",
    "games.play.views.starting.set_up",
    "games.play.views.match.",
    "games.play.views.lessons.",
    "games.play.views.review.",
    "games.play.views.records.position",
    "games.play.views.records.text",
    "games.play.views.daily.page",
    "games.mine.listing.",
)
_KEEPING = "games.offline.views.page"


def needs_a_signal(request: HttpRequest, **named: Any) -> HttpResponse:
    return render(request, "offline/needs_a_signal.html", status=503)


def _view(name: str) -> Callable[..., HttpResponse]:
    def lazily(request: HttpRequest, **named: Any) -> HttpResponse:
        response: HttpResponse = resolve_name(name)(request, **named)
        return response

    if name == _KEEPING:
        return lambda request: render(request, "offline/keep.html")
    return lazily if name.startswith(_HERE) else needs_a_signal


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = "It may be on the site. A game with other people in it always needs a signal."
    return problem(request, 404, "That is not on this device", advice)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = "Every move that you saw on the board is kept. Try again when you have a signal."
    return problem(request, 500, "Something went wrong on this device", advice)


urlpatterns = [
    *(
        path(route, _view(view), given, name)
        for route, name, view, given in settings.SITE["routes"]  # type: ignore[misc]
    ),
    path("admin/", include(([path("", needs_a_signal, name="index")], "admin"))),
]
handler404, handler500 = not_found, server_error
