"""A visitor deletes something. Each page first says what will go with it."""

from collections.abc import Callable, Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.material.models import VisitorList
from games.mine import copies, forgetting
from games.play.models import Match
from games.sheets.models import StoredRecipe
from games.visitors.knowing import drop_the_cookie, visitor_of
from games.visitors.models import Browser
from games.web import addresses

_read_or_post = require_http_methods(["GET", "HEAD", "POST"])


def _asked_first(
    request: HttpRequest, heading: str, warnings: Sequence[str], delete: Callable[[], object]
) -> HttpResponse:
    if request.method != "POST":
        return render(request, "mine/delete.html", {"heading": heading, "warnings": warnings})
    delete()
    return _deleted()


def _deleted() -> HttpResponse:
    """Also for a form that is sent again, when there is nothing left to delete."""
    return redirect(f"{reverse('mine')}?deleted")


@_read_or_post
@never_cache
def own_list(request: HttpRequest, list_id: str) -> HttpResponse:
    if request.method == "POST" and not VisitorList.objects.filter(pk=list_id).exists():
        return _deleted()
    one = get_object_or_404(VisitorList.objects.kept_by(visitor_of(request)), pk=list_id)
    warnings = ["The list, and its link for players.", *copies.of_a_list(one).warnings()]
    return _asked_first(request, f"Delete “{one}”?", warnings, lambda: copies.delete_list(one))


@_read_or_post
@never_cache
def typed_sheet(request: HttpRequest, key: str) -> HttpResponse:
    if request.method == "POST" and not StoredRecipe.objects.filter(key=key).exists():
        return _deleted()
    made = copies.of_a_sheet(get_object_or_404(StoredRecipe, key=key, typist=visitor_of(request)))
    return _asked_first(request, "Delete what you typed?", made.warnings(), made.delete)


@_read_or_post
@never_cache
def match(request: HttpRequest, match_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    if request.method == "POST" and not Match.objects.filter(pk=match_id).exists():
        return _deleted()
    one = get_object_or_404(Match.objects.played_in(visitor), pk=match_id, room="")
    warning = (
        "Your name and your seat. The others keep the game, and if it is not over, you resign."
    )
    if forgetting.goes_whole(one, visitor):
        warning = "Its names and its moves, for everyone who played or watched."
    heading = f"Delete this game of {one.game}?"
    return _asked_first(request, heading, [warning], lambda: forgetting.forget_match(one, visitor))


@_read_or_post
@never_cache
def everything(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    ours = forgetting.Everything(visitor)
    if request.method == "POST":
        ours.forget()
        response = redirect(f"{reverse('mine')}?forgotten")
        drop_the_cookie(response)
        return response
    to_delete = list(ours.rooms_to_delete)
    context = {
        "games": Match.objects.played_in(visitor).count(),
        "lists": ours.lists,
        "warnings": dict.fromkeys(line for made in ours.copies for line in made.warnings()),
        "rooms": [
            (room, addresses.absolute(request, reverse("room-link", args=[room.leaders_token])))
            for room in to_delete
        ],
        "handed_over": [room for room in ours.rooms_led if room not in to_delete],
        "members": ours.members,
        "devices": Browser.objects.filter(visitor=visitor).count(),
    }
    return render(request, "mine/forget.html", context)
