"""This browser's games and puzzles, taking them to another device, and forgetting them."""

from typing import Any

from django.core import signing
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods

from games.catalogue import keeping
from games.catalogue.models import Printout, VisitorList
from games.play.models import Device, Match
from games.play.screen import commentary
from games.play.state import store
from games.play.state.viewer import Viewer
from games.rules.wording import counted, listed
from games.web import addresses
from games.web.browsers import browser_of, forget_the_browser, remembers_the_browser
from games.web.errors import problem

_A_PAGE = 20
_read_or_post = require_http_methods(["GET", "HEAD", "POST"])


def _signer() -> signing.Signer:
    """A link needs the site's secret key, so a copy of the database gives no one a seat."""
    return signing.Signer(salt="my games", sep=".")


@_read_or_post
@gzip_page
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)
    if request.method == "POST" and request.POST.get("do") == "forget":
        with transaction.atomic():
            _tell_their_pages(browser)
            Device.objects.filter(browser=browser).delete()
            keeping.forget(browser)
        response = redirect(f"{reverse('mine')}?forgotten")
        forget_the_browser(response)
        return response
    matches = Match.objects.played_in(browser).select_related("game", "solving").defer("content")
    some = Paginator(
        matches.order_by("finished", "-updated").prefetch_related("game__boards"), _A_PAGE
    )
    shown = some.get_page(request.GET.get("page", "")[:6])
    context: dict[str, Any] = {
        "page": shown,
        "entries": [_entry(match, browser) for match in shown],
    }
    context["lists"] = VisitorList.objects.kept_by(browser)
    context["printouts"] = Printout.objects.filter(browser=browser)[:_A_PAGE]
    if some.count or keeping.has_any(browser):
        context["link"] = addresses.absolute(
            request, reverse("mine", args=[_signer().sign(browser)])
        )
    return render(request, "play/mine.html", context)


@_read_or_post
@never_cache
@remembers_the_browser
def bring(request: HttpRequest, token: str) -> HttpResponse:
    """Only POST brings them, so a chat app that fetches the link for a preview cannot."""
    try:
        theirs = _signer().unsign(token)
    except signing.BadSignature:
        theirs = ""
    ours, seats = browser_of(request), Device.objects.filter(browser=theirs)
    lists = VisitorList.objects.kept_by(theirs).count()
    if not (seats.exists() or keeping.has_any(theirs)):
        advice = "It is incomplete, or its games have been forgotten. Get a new one under My games."
        return problem(request, 404, "That link has no games", advice)
    if request.method != "POST" and theirs != ours:
        return render(
            request,
            "play/bring.html",
            {"count": Match.objects.played_in(theirs).count(), "lists": lists},
        )
    with transaction.atomic():
        copies = (
            Device(player_id=player, browser=ours)
            for player in seats.values_list("player", flat=True)
        )
        Device.objects.bulk_create(copies, ignore_conflicts=True)
        keeping.share(theirs, ours)
        if theirs != ours:
            _tell_their_pages(theirs)
    return redirect("mine")


def _tell_their_pages(browser: str) -> None:
    """A kept state knows who may move, so each must be read again."""
    Match.objects.played_in(browser).update(revision=F("revision") + 1)


def _entry(match: Match, browser: str) -> dict[str, Any]:
    if match.title.puzzle and (solving := getattr(match, "solving", None)):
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
    return {
        "match": match,
        "result": commentary.headline(Viewer(state, browser)),
        "about": listed(names) if 1 < len(names) <= 4 else match.board_name,
        "can_be_reviewed": state.can_be_reviewed,
    }
