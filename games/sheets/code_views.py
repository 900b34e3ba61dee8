"""A printed sheet's page, and the same sheet again."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.sheets import codes, printing
from games.sheets.batch import Batch
from games.sheets.codes import BadCode
from games.sheets.habits import habits_of
from games.sheets.imprint import Imprint
from games.sheets.looking_up import public_sheet
from games.sheets.models import StoredRecipe
from games.sheets.responses import printed, refusal, with_nonce
from games.titles.blocks import CannotPrint
from games.typesetting import PAPERS
from games.web import limits, pool
from games.web.errors import problem
from games.web.waiting import waits


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "").strip()
    if not typed:
        return render(request, "sheets/find.html")
    try:
        return redirect("code", public_sheet(typed)[0])
    except BadCode as error:
        return _not_found(request, typed, error)


@require_safe
@never_cache
@limits.rate(limits.ANALYSIS)
@waits
async def page(request: HttpRequest, typed: str) -> HttpResponse:
    try:
        code, stored = public_sheet(typed)
        batch = Batch.again(code, stored.recipe, Imprint.of(request))
        picture = await pool.PRINTERS.submit(printing.printed_picture, batch)
    except (BadCode, CannotPrint) as error:
        return _not_found(request, typed, error)
    except pool.Interrupted as error:
        return refusal(request, error)
    context = {
        "code": code,
        "game": stored.game,
        "recipe": stored.recipe,
        "preview": with_nonce(request, picture),
        "numbers": range(1, stored.recipe.boards + 1),
        "other_paper": next(paper for paper in PAPERS.values() if paper.key != batch.recipe.paper),
    }
    return render(request, "sheets/code.html", context)


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def again(request: HttpRequest, typed: str, as_pdf: bool) -> HttpResponseBase:
    try:
        code, stored = public_sheet(typed)
    except BadCode as error:
        return _not_found(request, typed, error)
    paper = request.GET.get("paper", "").strip().lower()
    if paper and paper not in PAPERS:
        return problem(request, 400, "This sheet cannot be printed", "Paper must be a4 or letter.")
    batch = Batch.again(code, stored.recipe, Imprint.of(request), paper)
    batch = replace(batch, two_sided=habits_of(request).sides == "2")

    html_path = f"{reverse('code.html', args=[code])}?paper={batch.recipe.paper}"
    return await printed(request, batch, f"{stored.game.slug}-{code}.pdf", as_pdf, html_path)


def _not_found(request: HttpRequest, typed: str, error: Exception) -> HttpResponse:
    start = codes.squeeze(typed)[: codes.SHORT_KEY]
    like = StoredRecipe.objects.filter(key=start).first() if start.isalnum() else None
    context = {
        "typed": "".join(filter(str.isprintable, typed[:40])),
        "fault": error,
        "game": like.game if like and like.game.is_published else None,
    }
    return render(request, "sheets/find.html", context, status=404)
