"""Linking a device by the private link or the phrase, unlinking one, and renewing the link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.material.models import VisitorList
from games.mine import listing, merging
from games.play.models import Match
from games.rooms.models import Room
from games.visitors import links
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.visitors.models import Browser, Visitor
from games.web import limits
from games.web.errors import problem


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@knows_the_visitor
def bring(request: HttpRequest, token: str) -> HttpResponse:
    """Only POST links the device, so a chat app that fetches the link for a preview cannot."""
    link = links.with_token(token)
    if refusal := limits.WRONG_PHRASES.refusal(request, counts=link is None):
        return refusal
    if link is None:
        advice = "It is incomplete, or has been renewed, or its games have been forgotten."
        return problem(request, 404, "That link has no games", advice)
    theirs = link.visitor_id
    if request.method == "POST" or theirs == visitor_of(request):
        return _linked(request, theirs)
    context = {
        "games": Match.objects.played_in(theirs).count(),
        "lists": VisitorList.objects.kept_by(theirs).count(),
        "rooms": Room.objects.of(theirs).count(),
    }
    return render(request, "mine/bring.html", context)


@require_POST
@never_cache
@knows_the_visitor
def change(request: HttpRequest) -> HttpResponse:
    visitor, (verb, _, about) = visitor_of(request), request.POST.get("do", "").partition(" ")
    if verb == "recover":
        return _recover(request)
    if verb == "kept":
        Visitor.objects.filter(pk=visitor).update(has_kept_the_link=True)
        back = request.POST.get("back", "")
        is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
        return redirect(back if is_ours else "mine")
    if verb == "renew":
        links.renew(visitor)
        return _done("renewed")
    browsers = list(Browser.objects.filter(visitor=visitor))
    # With no device and no link, nobody could reach or delete what is left.
    has_a_way_back = browsers[1:] or Visitor.objects.filter(pk=visitor, has_kept_the_link=True)
    for browser in browsers:
        if verb == "unlink" and str(browser.pk) == about and has_a_way_back:
            browser.delete()
            return _done("unlinked")
    return redirect("mine")


def _recover(request: HttpRequest) -> HttpResponse:
    typed = "".join(char if char.isprintable() else " " for char in request.POST.get("phrase", ""))
    link = links.typed(typed[:300])
    if refusal := limits.WRONG_PHRASES.refusal(request, counts=link is None):
        return refusal
    if link:
        return _linked(request, link.visitor_id)
    fault = (
        f"Nobody here has that phrase or link. A phrase has {links.PHRASE_WORDS} words: "
        "check their spelling and their order."
    )
    return listing.show(request, {"typed": typed[:300], "fault": fault}, status=404)


def _linked(request: HttpRequest, visitor: str) -> HttpResponse:
    merging.merge(visitor_of(request), visitor)
    return _done("linked")


def _done(what: str) -> HttpResponse:
    return redirect(f"{reverse('mine')}?{what}")
