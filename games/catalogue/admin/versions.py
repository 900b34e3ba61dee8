"""A page's history: the list, one version compared, going back, and the shipped text."""

from itertools import zip_longest
from typing import Any

from django.contrib.admin import ModelAdmin
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from games.catalogue import history, shipped
from games.catalogue.models import ContentList, Game
from games.rules.wording import listed

_OVERTAKEN = "Another host has just changed this. Check the differences again first."


def listing(admin: ModelAdmin[Game], request: HttpRequest, game: Game) -> HttpResponse:
    revisions = list(game.revisions.all())
    rows = [
        {
            "revision": revision,
            "changed": listed(map(history.label, history.changed(before.page, revision.page)))
            if before
            else "",
        }
        for revision, before in zip_longest(revisions, revisions[1:])
    ]
    return _render(admin, request, game, "history", title=f"History of {game}", rows=rows)


@transaction.atomic
def version(admin: ModelAdmin[Game], request: HttpRequest, game: Game, number: int) -> HttpResponse:
    revision = get_object_or_404(game.revisions, pk=number)
    if request.method == "POST" and history.snapshot(game) == history.reverted(revision):
        return redirect("admin:catalogue_game_change", game.pk)
    if confirmed(admin, request, game):
        history.revert(revision, request.user.get_username())
        return _done(admin, request, game, "That version is back. The newer ones stay in History.")
    before = game.revisions.filter(pk__lt=number).first()
    return _render(
        admin,
        request,
        game,
        "version",
        title=f"A version of {game}",
        revision=revision,
        made=history.compare(before.page, revision.page) if before else [],
        undone=history.compare(history.snapshot(game), history.reverted(revision)),
        action="Go back to this version",
    )


@transaction.atomic
def shipped_text(admin: ModelAdmin[Game], request: HttpRequest, game: Game) -> HttpResponse:
    if not game.shipped:
        raise Http404
    if confirmed(admin, request, game):
        shipped.restore(game, request.user.get_username())
        return _done(admin, request, game, "The shipped text is back. Yours stays in History.")
    return _render(
        admin,
        request,
        game,
        "version",
        title=f"The shipped text of {game}",
        undone=history.compare(
            history.snapshot(game), {name: game.shipped[name] for name in history.TEXT}
        ),
        action="Restore the shipped text",
    )


def latest(subject: Game | ContentList) -> str:
    return str(subject.revisions.values_list("pk", flat=True).first())


def confirmed(admin: ModelAdmin[Any], request: HttpRequest, subject: Game | ContentList) -> bool:
    if request.method != "POST":
        return False
    if request.POST.get("latest", latest(subject)) != latest(subject):
        admin.message_user(request, _OVERTAKEN, "warning")
        return False
    return True


def _done(admin: ModelAdmin[Game], request: HttpRequest, game: Game, words: str) -> HttpResponse:
    admin.message_user(request, words)
    return redirect("admin:catalogue_game_change", game.pk)


def _render(
    admin: ModelAdmin[Game], request: HttpRequest, game: Game, page: str, **context: Any
) -> HttpResponse:
    context |= {**admin.admin_site.each_context(request), "game": game, "latest": latest(game)}
    context |= {"subject": game, "opts": admin.opts}
    return render(request, f"admin/catalogue/{page}.html", context)
