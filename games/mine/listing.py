"""My games: a visitor's matches, lists, rooms, sheets and books, and their devices."""

from typing import Any

from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.friends import turns
from games.material.models import VisitorList
from games.packs.models import Printout
from games.play.models import Match
from games.play.screen import commentary
from games.play.state import store
from games.play.state.viewer import Viewer
from games.rooms.models import Leader, Room
from games.rules.wording import counted, listed
from games.sheets.models import StoredRecipe
from games.visitors import links
from games.visitors.knowing import cookie_of, knows_the_visitor, visitor_of
from games.visitors.models import Browser
from games.web import addresses

_A_PAGE = 20
_WORDS_SHOWN = 4


@require_safe
@gzip_page
@never_cache
@knows_the_visitor
def page(request: HttpRequest) -> HttpResponse:
    return show(request, {})


def show(request: HttpRequest, context: dict[str, Any], status: int = 200) -> HttpResponse:
    visitor = visitor_of(request)
    matches = Match.objects.played_in(visitor).select_related("game", "solving").defer("content")
    in_order = matches.order_by("finished", "-updated").prefetch_related("game__boards")
    awaiting = list(in_order.filter(pk__in=turns.awaiting(cookie_of(request)))[:_A_PAGE])
    in_order = in_order.exclude(pk__in=[match.pk for match in awaiting])
    shown = Paginator(in_order, _A_PAGE).get_page(request.GET.get("page", "")[:6])
    led = Leader.objects.filter(visitor=visitor).values("room")
    typed = StoredRecipe.objects.filter(typist=visitor).select_related("content", "game")
    things: dict[str, Any] = {
        "awaiting": [_entry(match, visitor) for match in awaiting],
        "entries": [_entry(match, visitor) for match in shown],
        "lists": VisitorList.objects.kept_by(visitor),
        "rooms": Room.objects.of(visitor).filter(Q(closed=False) | Q(pk__in=led))[:_A_PAGE],
        "printouts": Printout.objects.filter(visitor=visitor)[:_A_PAGE],
        "sheets": [(one, _words_on(one)) for one in typed.order_by("-pk")[:_A_PAGE]],
    }
    browsers = list(Browser.objects.filter(visitor=visitor).select_related("visitor"))
    has_a_link = (any(things.values()) or browsers[1:]) and not settings.ON_DEVICE
    if has_a_link and (link := links.of(visitor)):
        context |= {
            "link": addresses.absolute(request, link.get_absolute_url()),
            "phrase": link.phrase,
            "browsers": browsers,
            "this_one": next((one for one in browsers if one.cookie == cookie_of(request)), None),
        }
    return render(request, "mine/mine.html", {**context, **things, "page": shown}, status=status)


def _words_on(stored: StoredRecipe) -> str:
    recipe = stored.recipe
    words = [row["word"] for row in recipe.content.get("words", ()) if row.get("typed")]
    return ": ".join(filter(None, (recipe.heading, ", ".join(words[:_WORDS_SHOWN]))))


def _entry(match: Match, visitor: str) -> dict[str, Any]:
    if match.puzzle and (solving := getattr(match, "solving", None)):
        result = "Given up" if match.finished else "Not finished yet"
        if solving.solved_on:
            help = f", with {counted(solving.hints, 'hint')}" * bool(solving.hints)
            result = f"Solved in {solving.time}{help}"
        return {
            "match": match,
            "result": result,
            "about": f"{solving.grade.capitalize()} · {match.board_name}".strip(" ·"),
        }
    state = store.load(match.pk)
    names = [state.names[seat] for seat in state.contestants]
    viewer = Viewer(state, visitor)
    is_asked = state.offer and state.offer.seat not in viewer.mine
    return {
        "match": match,
        "result": (is_asked and commentary.request(viewer)) or commentary.headline(viewer),
        "about": listed(names) if 1 < len(names) <= 4 else match.board_name,
        "can_be_reviewed": state.can_be_reviewed,
    }
