"""The home page, all the games, and the ways to play together."""

import contextlib
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.catalogue import naming
from games.catalogue.models import Game, Theme
from games.catalogue.search import Search
from games.door import jobs, shelves, under_way
from games.packs import suiting
from games.play import join_codes
from games.rooms.models import Room
from games.rules.code_letters import ALPHABET
from games.sheets.codes import BadCode, Code, squeeze
from games.visitors.knowing import visitor_of

_MOST_ROOMS = 5
_SMALL = 4
"""The age that the shelf for small children is set out for."""


@require_safe
@gzip_page
@cache_control(private=True, no_cache=True)
def home(request: HttpRequest) -> HttpResponse:
    """Shelves, until something is searched for."""
    games = list(Game.objects.published())
    context = _found(request, games)
    if not context["search"].wanted:
        context |= {
            "leading": jobs.leading(games),
            "under_way": under_way.of(request),
            "featured": [game for game in games if game.featured],
            "rows": shelves.rows(games),
        }
    return render(request, "door/home.html", context)


@require_safe
@gzip_page
@cache_control(private=True, no_cache=True)
def all_games(request: HttpRequest) -> HttpResponse:
    return render(request, "door/all.html", _found(request, list(Game.objects.published())))


def _found(request: HttpRequest, games: list[Game]) -> dict[str, Any]:
    search = Search(request.GET)
    query, fitting = search.wanted.get("q", ""), search.narrow(shelves.best_known_first(games))
    age = search.wanted.get("age")
    if search.chosen_shelf and search.chosen_shelf.shipped_as == "small":
        age = age or _SMALL
        fitting.sort(key=lambda game: game.age)
    cards = [(game, _suited(game, age)) for game in fitting]
    context = {"search": search, "games": fitting, "cards": cards, "total": len(games)}
    if query:
        context |= {
            "themes": naming.themes_called(Theme.objects.public(), query),
            "jobs": jobs.called(query, games),
            "code": _code_in(query),
        }
    return context


def _suited(game: Game, age: int | None) -> str:
    """The end of its Play page's address."""
    if not (age and game.open_boards()):
        return ""
    return "?" + urlencode({"age": age, "board": suiting.boards_for(game, age)[0].key})


def _code_in(query: str) -> str:
    """By its look alone. Only /join/ tries a code, and it limits how often."""
    with contextlib.suppress(BadCode):
        return str(Code.read(query))
    typed = squeeze(query)
    is_as_long = len(typed) in (join_codes.LENGTH, join_codes.ROOM_LENGTH)
    return typed if is_as_long and set(typed) <= set(ALPHABET) else ""


@require_safe
@gzip_page
@cache_control(private=True, no_cache=True)
def together(request: HttpRequest) -> HttpResponse:
    games = shelves.best_known_first(Game.objects.published())
    pairs = [game for game in games if game.in_pairs and game.title.play and game.known > 1]
    visitor = visitor_of(request)
    rooms = Room.objects.of(visitor).filter(closed=False)[:_MOST_ROOMS] if visitor else []
    return render(
        request, "door/together.html", {"pairs": pairs[: shelves.IN_A_ROW], "rooms": rooms}
    )
