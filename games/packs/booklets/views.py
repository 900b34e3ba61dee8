"""A booklet's page, which is also its form, and its PDF. Names arrive only by POST."""

import re
from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_safe

from games.material.content import Asker
from games.packs.booklets import keeping, tasks
from games.packs.booklets.form import WAYS, WishForm, fields_of
from games.packs.booklets.plan import DAYS, Plan, Way
from games.packs.booklets.setting import Setting
from games.packs.models import Booklet, Printout
from games.sheets import habits
from games.sheets.imprint import Imprint
from games.sheets.responses import FAULTS, explain, printed, with_nonce
from games.typesetting import PAPERS
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import addresses, limits, pool
from games.web.tokens import token
from games.web.waiting import waits

_read_or_post = require_http_methods(["GET", "HEAD", "POST"])
_PRESS = re.compile(rf"(show|page|{'|'.join(keeping.EDITS)}) ([0-9]) ([0-9]{{1,3}})")


@_read_or_post
@gzip_page
@never_cache
@limits.rate(limits.SHEETS)
@knows_the_visitor
@waits
async def page(request: HttpRequest, booklet_id: str = "") -> HttpResponseBase:
    """Looking stores nothing. With no booklet yet, it shows the day's example."""
    is_posted = request.method == "POST"
    booklet_id = request.POST.get("booklet", "") if is_posted else booklet_id
    plan = _stored(booklet_id) if booklet_id else None
    given: dict[str, Any] = request.POST.dict()
    if not is_posted:
        asked = {name: value for name, value in request.GET.dict().items() if "name" not in name}
        given = fields_of(plan.wish) if plan else asked
    form = WishForm(
        given, habits.habits_of(request), Asker.of(request), plan.wish if plan else None
    )
    context: dict[str, Any] = {"form": form, "ways": WAYS, "booklet_id": booklet_id}
    if form.is_valid():
        try:
            if response := await _respond(request, form, plan, context):
                return response
        except FAULTS as error:
            form.add_error(None, explain(error).advice)
    shown = render(request, "packs/booklet.html", context, status=400 if form.errors else 200)
    if "paper" in form.cleaned_data:
        habits.remember(request, shown, form.cleaned_data["paper"], habits.habits_of(request).sides)
    return shown


async def _respond(
    request: HttpRequest, form: WishForm, plan: Plan | None, context: dict[str, Any]
) -> HttpResponseBase | None:
    """A download, or else nothing, with the page's context filled in."""
    imprint, is_posted = Imprint.of(request), request.method == "POST"
    if plan is None or plan.wish != form.wish:
        is_the_example = plan is None and (
            not is_posted or request.POST.get("example") == str(form.wish)
        )
        draft = keeping.drafted(
            form, str(timezone.localdate()) if is_the_example else token(), imprint
        )
        plan = await pool.PRINTERS.submit(tasks.fitted, draft)
    if "again" in request.POST:
        plan = keeping.afresh(plan, token())
    press = _PRESS.fullmatch(request.POST.get("press", "") or request.POST.get("at", ""))
    verb, number, at = (press[1], int(press[2]), int(press[3])) if press else ("page", 0, 1)
    number = min(number, len(plan.books) - 1)
    if verb in keeping.EDITS and at < len(plan.books[number]):
        plan, at = await keeping.edited(Setting(plan, form.names, imprint), form, verb, number, at)
    booklet = keeping.store(plan) if is_posted else Booklet(pk=context["booklet_id"])
    setting = Setting(plan, form.names, imprint, two_sided=plan.wish.way != Way.WEEK)
    if is_posted and ("pdf" in request.GET or "html" in request.GET):
        return await _download(request, booklet, _stored(booklet.pk), setting, "pdf" in request.GET)
    asked = (setting, number, None if verb == "page" else at, at)
    spread = await pool.PRINTERS.submit(tasks.spread, asked)
    address = booklet.get_absolute_url() if booklet.pk else ""
    context |= {
        "booklet_id": booklet.pk,
        "address": address,
        "link": address and addresses.absolute(request, address),
        "wish": plan.wish,
        "paper": PAPERS[plan.wish.paper],
        "sheets": spread.pages // 4,
        "number": number,
        "books": [_called(setting, one) for one in range(len(plan.books))],
        "spread": spread,
        "facing": _facing(request, spread),
        "leaves": list(zip(plan.books[number], _labels(plan, spread), strict=False)),
        "before": spread.numbers[0] - 1,
        "after": spread.numbers[-1] + 1 if spread.numbers[-1] < spread.pages else 0,
    }
    return None


def _called(setting: Setting, number: int) -> str:
    wish = setting.plan.wish
    if wish.way == Way.WEEK:
        return wish.readers[number].level.capitalize()
    return setting.names[number] or f"Age {wish.readers[number].age}"


def _labels(plan: Plan, spread: tasks.Spread) -> list[str]:
    return list(DAYS) if plan.wish.way == Way.WEEK else list(map(str, spread.starts))


def _facing(request: HttpRequest, spread: tasks.Spread) -> list[dict[str, Any]]:
    """Each page's picture, and which leaf begins on it, if any."""
    return [
        {
            "picture": with_nonce(request, picture),
            "page": page,
            "at": spread.starts.index(page) if page in spread.starts else None,
            "is_last": page == spread.starts[-1],
        }
        for picture, page in zip(spread.pictures, spread.numbers, strict=True)
    ]


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def download(request: HttpRequest, booklet_id: str) -> HttpResponseBase:
    plan = _stored(booklet_id)
    setting = Setting(plan, imprint=Imprint.of(request), two_sided=plan.wish.way != Way.WEEK)
    return await _download(request, Booklet(pk=booklet_id), plan, setting, True)


async def _download(
    request: HttpRequest, booklet: Booklet, stored: Plan, setting: Setting, as_pdf: bool
) -> HttpResponseBase:
    """The stored plan has the codes that will work."""
    setting, wish = replace(setting, plan=stored), stored.wish
    label = ": ".join(filter(None, (stored.about, str(wish))))
    Printout.note(visitor_of(request), booklet.get_absolute_url(), label)

    name = f"puzzle-book-{wish.paper}-folded" if wish.folded else f"puzzle-book-{wish.paper}"
    return await printed(request, setting, f"{name}.pdf", as_pdf)


def _stored(booklet_id: str) -> Plan:
    if not booklet_id.isalnum():
        raise Http404
    booklet = get_object_or_404(Booklet, pk=booklet_id)
    if (plan := keeping.plan_of(booklet)) is None:
        raise Http404
    booklet.note_use()
    return plan
