from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.catalogue.finding import published_game
from games.catalogue.guides import render_guide
from games.catalogue.models import Board, Game, StoredPicture, Theme
from games.catalogue.search import Search

_MOST_SUGGESTIONS = 3


@require_safe
@gzip_page
@cache_control(private=True, no_cache=True)
def game_page(request: HttpRequest, slug: str) -> HttpResponse:
    game = published_game(slug)
    context = page_context(game, game.open_boards(), game.related.all())
    return render(request, "catalogue/game.html", {**context, "search": Search(request.GET)})


def page_context(game: Game, boards: list[Board], related: Iterable[Game]) -> dict[str, Any]:
    """The game and its boards need not be saved, so a host can preview changes."""
    others = list(Game.objects.published().exclude(pk=game.pk))
    chosen = {other.pk for other in related}
    alike = [other for other in others if other.style == game.style]
    parts = (
        ("guide", "The full guide", game.guide),
        ("tactics", "Tactics", game.tactics),
        ("groups", "With a group", game.groups),
    )
    return {
        "game": game,
        "boards": boards,
        "parts": [
            {"id": name, "heading": heading, "html": render_guide(text, game.title_key).html}
            for name, heading, text in parts
            if text
        ],
        "related": [other for other in others if other.pk in chosen] or others[:_MOST_SUGGESTIONS],
        "alike": alike,
    }


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    context = {"games": Game.objects.published(), "themes": Theme.objects.public()}
    return render(request, "catalogue/sitemap.xml", context, "application/xml")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "catalogue/robots.txt", content_type="text/plain")


@require_safe
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def picture(request: HttpRequest, digest: str) -> HttpResponse:
    return HttpResponse(bytes(get_object_or_404(StoredPicture, pk=digest).png), "image/png")
