"""/print/: who it is for, a finished thing for them, its first page, and its PDF."""

from dataclasses import asdict
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods

from games.catalogue.models import Game
from games.catalogue.search import Search
from games.door.choices import Choices
from games.door.shelves import best_known_first
from games.door.things import Sort
from games.material.content import Asker
from games.packs import planning
from games.packs.booklets import keeping, making, tasks
from games.packs.booklets.form import WishForm
from games.packs.booklets.setting import Setting
from games.packs.booklets.views import download_of
from games.packs.forms import drafted, make_pack
from games.packs.run_sheet import Part, RunSheet
from games.packs.views import printed_pack
from games.rooms.views.register import named_copies
from games.rules.wording import counted, listed
from games.sheets import habits, models, printing
from games.sheets.forms import PrintForm
from games.sheets.imprint import Imprint
from games.sheets.responses import FAULTS, explain, with_nonce
from games.sheets.views import printed_sheet, printer_with
from games.titles.blocks import CannotPrint
from games.typesetting import PAPERS
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import limits, pool
from games.web.waiting import waits

_WANTED = ("pdf", "change", "class")
"""What a POST's address can ask for, besides the preview."""


class Preview(NamedTuple):
    picture: str
    summary: str

    address: str
    """Of the page that has all its choices. Empty if only the form can carry them there."""

    can_be_named: bool = False


@require_http_methods(["GET", "HEAD", "POST"])
@gzip_page
@never_cache
@limits.rate(limits.SHEETS)
@knows_the_visitor
@waits
async def page(request: HttpRequest) -> HttpResponseBase:
    is_posted, usual = request.method == "POST", habits.habits_of(request)
    afresh = {"words": "", "seed": "", "opened_at": ""}
    given = request.POST.dict() if is_posted else {**request.GET.dict(), **afresh}
    wanted = next((one for one in _WANTED if is_posted and one in request.GET), "")
    games = list(Game.objects.published())
    form = Choices(given, usual, games)
    context: dict[str, Any] = {"form": form}
    response = None
    if form.is_valid():
        make = {Sort.SHEET: _sheet, Sort.BOOK: _book, Sort.PACK: _pack}[form.chosen.sort]
        try:
            made = await make(request, form, wanted)
        except FAULTS as error:
            form.add_error(None, explain(error).advice)
        else:
            if isinstance(made, Preview):
                context["preview"] = made._replace(picture=with_nonce(request, made.picture))
                context["address"] = f"{request.path}?{urlencode(form.query())}"
            else:
                response = made
    if response is None:
        if "X-Swap" not in request.headers:
            context |= {"games": best_known_first(games), "search": Search(request.GET)}
        response = render(request, "door/print.html", context, status=400 if form.errors else 200)
    if "paper" in form.cleaned_data:
        habits.remember(request, response, form.cleaned_data["paper"], usual.sides)
    return response


async def _sheet(request: HttpRequest, form: Choices, wanted: str) -> Preview | HttpResponseBase:
    game = form.game
    sheet = PrintForm(game, form.for_a_sheet(), habits.habits_of(request), Asker.of(request))
    if not sheet.is_valid():
        raise CannotPrint(" ".join(sheet.faults))
    if wanted == "change":
        return await printer_with(request, sheet)
    if wanted == "class":
        return await named_copies(request, request.GET["class"], game, form.for_a_sheet())
    if wanted == "pdf":
        return await printed_sheet(request, sheet, as_pdf=True)
    batch = sheet.batch(models.key_of(game, sheet.recipe()), Imprint.of(request))
    picture, pages = await pool.PRINTERS.submit(printing.preview, batch)
    copies = f": {batch.copies} copies" if batch.copies > 1 else ""
    answers = ", with the answers" if batch.with_key else ""
    summary = " ".join(
        (f"{game.name}, on {counted(pages, 'page')}{copies}{answers}.", *sheet.notices)
    )
    address = f"{reverse('printer', args=[game.slug])}?{sheet.query()}"
    return Preview(
        picture, summary, "" if sheet.has_typed_text else address, sheet.kind.can_be_named
    )


async def _book(request: HttpRequest, form: Choices, wanted: str) -> Preview | HttpResponseBase:
    """It is the day's example, or follows on from the last like it that this visitor printed."""
    fields, imprint = form.for_a_book(), Imprint.of(request)
    wished = WishForm(fields, habits.habits_of(request), Asker.of(request))
    if not wished.is_valid():
        raise CannotPrint(" ".join(wished.faults))
    if last := keeping.last_printed(
        visitor_of(request), wished.wish, form.cleaned_data["opened_at"]
    ):
        plan, address = await making.following(wished, last, imprint), ""
    else:
        plan = await making.dealt(wished, str(timezone.localdate()), imprint)
        address = f"{reverse('booklets')}?{urlencode(fields)}"
    if wanted == "change":
        return redirect(keeping.store(plan)[0])
    if wanted == "pdf":
        booklet, plan = keeping.store(plan)
        return await download_of(request, booklet, Setting(plan, imprint=imprint), as_pdf=True)
    setting = Setting(keeping.with_keys(plan), imprint=imprint)
    spread = await pool.PRINTERS.submit(tasks.spread, (setting, 0, None, 1))
    folding = " Print on both sides, flipped on the short edge, and fold." * plan.wish.folded
    fresh = " Its puzzles are not those of your last." * bool(last)
    pages = spread.pages + setting.pages_of_copies
    copies = f" With everyone’s copies, it is about {pages} pages." * bool(plan.wish.month)
    return Preview(spread.pictures[0], f"{plan.wish}.{fresh}{copies}{folding}", address)


async def _pack(request: HttpRequest, form: Choices, wanted: str) -> Preview | HttpResponseBase:
    group, paper = form.group, form.cleaned_data["paper"]
    games = planning.suggested(planning.fitting(form.games.values(), group), group)
    if not games:
        raise CannotPrint("No game suits that many people of that age.")
    if wanted == "pdf":
        return await printed_pack(request, await make_pack(games, group, paper))
    parts = tuple(Part(one.slot, (one.usual,)) for one in drafted(games, group, paper))
    front = RunSheet(group, PAPERS[paper], parts, "", logo=Imprint.of(request).logo)
    picture = await pool.PRINTERS.submit(printing.first_page, front)
    summary = f"{listed(games)}, with a timetable and everyone’s sheets."
    query = urlencode({**asdict(group), "paper": paper})
    return Preview(picture, summary, f"{reverse('packs')}?{query}")
