"""The printer page, and fresh sheets."""

from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods

from games.catalogue import sources
from games.catalogue.finding import published_game
from games.catalogue.models import Game
from games.material import asked
from games.material.content import Asker
from games.sheets import habits, models, printing
from games.sheets.batch import Batch
from games.sheets.forms import TYPED_TEXT, PrintForm
from games.sheets.imprint import Imprint
from games.sheets.responses import FAULTS, explain, printed, with_nonce
from games.typesetting import PAPERS
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import limits, pool
from games.web.waiting import waits

Response = TypeVar("Response", bound=HttpResponseBase)

_read_or_post = require_http_methods(["GET", "HEAD", "POST"])


@_read_or_post
@gzip_page
@never_cache
@limits.rate(limits.ANALYSIS)
@knows_the_visitor
@waits
async def printer(request: HttpRequest, slug: str) -> HttpResponse:
    form = _form(request, published_game(slug), fresh="shuffle" in request.POST)
    context = await _preview(request, form)
    if (
        request.method == "POST"
        and "preview" in context
        and _can_move_to_the_address(request, form)
    ):
        return _remembering(request, form, redirect(context["address"]))
    return _printers_page(request, form, context)


async def printer_with(request: HttpRequest, form: PrintForm) -> HttpResponse:
    """For choices that were made elsewhere, and that an address cannot carry."""
    return _printers_page(request, form, await _preview(request, form))


def _printers_page(request: HttpRequest, form: PrintForm, context: dict[str, Any]) -> HttpResponse:
    page = render(request, "sheets/printer.html", context, status=400 if form.errors else 200)
    return _remembering(request, form, page)


@_read_or_post
@never_cache
@limits.rate(limits.SHEETS)
@knows_the_visitor
@waits
async def sheet(request: HttpRequest, slug: str, as_pdf: bool) -> HttpResponseBase:
    game = published_game(slug)
    form = _form(request, game)
    if not form.is_valid():
        return render(request, "sheets/printer.html", await _preview(request, form), status=400)
    return _remembering(request, form, await printed_sheet(request, form, as_pdf))


async def printed_sheet(request: HttpRequest, form: PrintForm, as_pdf: bool) -> HttpResponseBase:
    game = form.game
    batch = _batch(request, form, models.store_if_room(game, form.recipe(), visitor_of(request)))

    def note_the_questions() -> None:
        if questions := batch.questions:
            origins = sources.column(*batch.recipe.sources)
            asked.remember(visitor_of(request), batch.seed, questions, origins)

    html_path = f"{reverse('sheet.html', args=[game.slug])}?{form.query()}"
    return await printed(
        request, batch, form.filename(), as_pdf, html_path, afterwards=note_the_questions
    )


def _remembering(request: HttpRequest, form: PrintForm, response: Response) -> Response:
    chosen = form.cleaned_data
    if "paper" in chosen and "sides" in chosen:
        habits.remember(request, response, chosen["paper"], chosen["sides"])
    return response


def _form(request: HttpRequest, game: Game, fresh: bool = False) -> PrintForm:
    given: dict[str, Any] = request.POST.dict() if request.method == "POST" else request.GET.dict()
    if request.method != "POST":
        # Typed text in an address would let a crawler store recipes without end.
        given = {name: value for name, value in given.items() if name not in TYPED_TEXT}
    if fresh or request.method != "POST":
        given.pop("seed", None)
    return PrintForm(game, given, habits.habits_of(request), Asker.of(request))


def _batch(request: HttpRequest, form: PrintForm, recipe_key: str) -> Batch:
    return form.batch(recipe_key, Imprint.of(request))


async def _preview(request: HttpRequest, form: PrintForm) -> dict[str, Any]:
    context: dict[str, Any] = {"game": form.game, "form": form}
    if form.is_valid():
        batch = _batch(request, form, models.key_of(form.game, form.recipe()))
        try:
            picture, pages = await pool.PRINTERS.submit(printing.preview, batch)
        except FAULTS as error:
            form.add_error(None, explain(error).advice)
        else:
            address = f"{reverse('printer', args=[form.game.slug])}?{form.query()}"
            context |= {
                "preview": with_nonce(request, picture),
                "paper": PAPERS[batch.recipe.paper],
                "pages": pages,
                "batch": batch,
                "address": address,
            }
    return context


def _can_move_to_the_address(request: HttpRequest, form: PrintForm) -> bool:
    """With no script to update the address, a redirect does. It would lose typed text."""
    return "X-Swap" not in request.headers and not form.has_typed_text
