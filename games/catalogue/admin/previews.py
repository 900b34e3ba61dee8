"""Seeing a page, a text or a board before it is saved. Nothing here writes."""

from typing import Any

from django.contrib.admin import ModelAdmin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html, strip_tags
from django.utils.safestring import SafeString

from games.catalogue.admin.forms import BoardFormSet, board_form
from games.catalogue.guides import render_guide
from games.catalogue.models import LONGEST_GUIDE, Game
from games.catalogue.templatetags.pictures import empty_board
from games.catalogue.views import page_context
from games.web.errors import problem


def page(admin: ModelAdmin[Game], request: HttpRequest, game: Game) -> HttpResponse:
    """The public page: as it is saved, or on POST, as the form has it."""
    saved = game if game.pk else None
    if request.method != "POST":
        if saved is None:
            return problem(request, 404, "Nothing to preview yet", "Use Preview on the form.")
        context = page_context(game, game.open_boards(), game.related.all())
        return render(request, "catalogue/game.html", {**context, "preview": True})

    form = admin.get_form(request, saved)(request.POST, instance=game)
    board_forms, _ = next(iter(admin.get_formsets_with_inlines(request, saved)))
    boards: BoardFormSet = board_forms(request.POST, instance=game)
    faults = [*_faults(form), *boards.non_form_errors()]
    faults += [fault for board in boards.forms for fault in _faults(board)]
    if faults:
        advice = "Your text is still in the other tab. Mend this there, and preview again."
        return problem(request, 422, "This page cannot be previewed yet", *faults, advice)
    context = page_context(game, boards.open_boards(), form.cleaned_data["related"])
    return render(request, "catalogue/game.html", {**context, "preview": True})


def text(admin: ModelAdmin[Game], request: HttpRequest, game: Game) -> HttpResponse:
    markdown = request.POST.get("text", "")
    if len(markdown) > LONGEST_GUIDE:
        return _notice(f"This can be up to {LONGEST_GUIDE:,} characters. It is {len(markdown):,}.")
    return HttpResponse(render_guide(markdown, game.title_key).html)


def board(admin: ModelAdmin[Game], request: HttpRequest, game: Game) -> HttpResponse:
    form = board_form(game.title)(request.POST)
    if not form.is_valid():
        return _notice(" ".join(str(error) for errors in form.errors.values() for error in errors))
    return HttpResponse(empty_board(game.title, form.instance.options))


def _notice(words: str) -> HttpResponse:
    return HttpResponse(format_html('<p class="notice problem">{}</p>', words))


def _faults(form: Any) -> list[str]:
    return [
        f"{form[name].label}: {strip_tags(error) if isinstance(error, SafeString) else error}"
        if name in form.fields
        else error
        for name, errors in form.errors.items()
        for error in errors
    ]
