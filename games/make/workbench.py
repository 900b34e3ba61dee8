"""The page that shows one list as every activity, and what is posted to it."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.text import slugify

from games.make import playing
from games.make.activities import ChoicesForm, ListSheet
from games.rules import BadOptions
from games.sheets import bundle, habits, models
from games.sheets.batch import Batch
from games.sheets.bundle import Bundle
from games.sheets.imprint import Imprint
from games.sheets.responses import FAULTS, explain, printed, with_nonce
from games.typesetting import PAPERS
from games.visitors.knowing import visitor_of
from games.web import limits, pool


async def respond(
    request: HttpRequest, choices: ChoicesForm, template: str, context: dict[str, Any]
) -> HttpResponseBase:
    """The address says what a POST is for: ?pdf, ?html or ?play, perhaps with one game."""
    faults, response = choices.faults, None
    if request.method == "POST" and not faults:
        try:
            response = await _done(request, choices)
        except BadOptions as error:
            faults = [str(error)]
        except pool.Interrupted:
            faults = ["The site is busy making puzzles. Try again in a moment."]
    response = response or await _page(request, choices, template, {**context, "faults": faults})
    if not choices.faults:
        habits.remember(
            request, response, choices.cleaned_data["paper"], choices.cleaned_data["sides"]
        )
    return response


async def _done(request: HttpRequest, choices: ChoicesForm) -> HttpResponseBase | None:
    asked = request.GET
    if "play" in asked:
        game = next((game for game in choices.games if game.title_key == asked["play"]), None)
        if game is None:
            raise BadOptions("That game cannot be made from this list. Choose another.")
        return limits.NEW_MATCHES.refusal_once(request) or redirect(
            await playing.start(choices, game, visitor_of(request))
        )
    if "pdf" not in asked and "html" not in asked:
        return None
    only = asked.get("pdf") or asked.get("html")
    wanted = [
        one
        for one in choices.activities()
        if (one.game.title_key == only if only else one.is_ticked)
    ]
    if not wanted:
        raise BadOptions("Tick at least one sheet to print.")
    if fault := next((f"{one.game}: {one.fault}" for one in wanted if one.fault), ""):
        raise BadOptions(fault)
    if refusal := limits.SHEETS.refusal_once(request):
        return refusal
    batches = tuple(
        _batch(request, one, models.store_if_room(one.game, one.form.recipe())) for one in wanted
    )

    job = Bundle(choices.title or batches[0].name, batches)
    name = "-".join(
        filter(None, (slugify(choices.title), wanted[0].game.slug if only else "sheets"))
    )
    return await printed(request, job, f"{name}.pdf", "html" not in asked)


def _batch(request: HttpRequest, activity: ListSheet, recipe_key: str) -> Batch:
    return activity.form.batch(recipe_key, Imprint.of(request))


async def _page(
    request: HttpRequest, choices: ChoicesForm, template: str, context: dict[str, Any]
) -> HttpResponse:
    activities = [] if choices.faults else choices.activities()
    sound = [one for one in activities if not one.fault]
    batches = [_batch(request, one, models.key_of(one.game, one.form.recipe())) for one in sound]
    try:
        glimpses = await pool.PRINTERS.submit(bundle.glimpses, batches)
    except FAULTS as error:
        context["faults"] = [*context["faults"], explain(error).advice]
    else:
        for one, glimpse in zip(sound, glimpses, strict=True):
            one.glimpse = glimpse._replace(picture=with_nonce(request, glimpse.picture))
    ticked = [one for one in activities if one.is_ticked and not one.fault]
    context |= {
        "form": choices,
        "activities": activities,
        "printed": ticked,
        "pages": bundle.pages_in([one.glimpse for one in ticked], choices.data["sides"] == "2"),
        "paper": PAPERS.get(choices.data["paper"]),
        "has_words": choices.words.kind == "words",
    }
    return render(request, template, context, status=400 if context["faults"] else 200)
