"""A booklet's page, which is also its form, and its PDF. Names arrive only by POST."""

import re
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponseBase, QueryDict
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_safe

from games.material.content import Asker
from games.packs.booklets import changing, keeping, making, tasks
from games.packs.booklets.form import WAYS, WishForm, fields_of
from games.packs.booklets.plan import Plan, Way, Wish
from games.packs.booklets.setting import Setting
from games.packs.models import Booklet, Printout
from games.rules.wording import listed
from games.sheets import habits
from games.sheets.imprint import Imprint
from games.sheets.responses import FAULTS, explain, printed, with_nonce
from games.titles.blocks import CannotPrint
from games.typesetting import PAPERS
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import addresses, limits, pool
from games.web.tokens import token
from games.web.waiting import waits

IN_HAND = "book"
"""A cookie names the book that this browser last changed, which a sheet can be added to."""

_read_or_post = require_http_methods(["GET", "HEAD", "POST"])
_PRESS = re.compile(rf"(show|page|{'|'.join(changing.EDITS)}) ([0-9]) ([0-9]{{1,3}})")
_TYPED = ("name1", "name2", "name3", "name4", "title")
_MOST_UNDONE = 40
_A_MONTH = 30 * 24 * 3600


class Shown(NamedTuple):
    """A plan, and where in it to look."""

    plan: Plan
    number: int = 0
    leaf: int | None = None
    page: int = 1
    notices: tuple[str, ...] = ()


@_read_or_post
@gzip_page
@never_cache
@limits.rate(limits.SHEETS)
@knows_the_visitor
@waits
async def page(request: HttpRequest, booklet_id: str = "") -> HttpResponseBase:
    """Looking stores nothing. With no booklet yet, it shows the day's example.

    The form says which book it was showing: by its id, or for an example by its choices.
    """
    posted, is_posted = request.POST, request.method == "POST"
    showing, earlier = posted.get("booklet", booklet_id), posted.get("earlier", "").split()
    given: dict[str, Any] = posted.dict()
    is_undone = bool(earlier) and "undo" in posted
    if is_undone:
        showing = earlier.pop()
    kept = stored(showing) if showing and "=" not in showing else None
    if is_undone or not is_posted:
        asked = QueryDict(showing) if is_undone else request.GET
        given = fields_of(kept.wish) if kept else _untyped(asked.dict())
        given |= {name: posted[name] for name in _TYPED if name in posted}
    form = _form(request, given, kept)
    context: dict[str, Any] = {"ways": WAYS, "showing": showing, "is_stored": bool(kept)}
    if form.is_valid():
        try:
            shown = await _as_asked(request, form, showing, kept, is_undone)
            booklet, plan = Booklet(pk=booklet_id), shown.plan
            if is_posted:
                booklet, plan = keeping.store(plan)
            elif not kept:
                plan = keeping.with_keys(plan)
            setting = Setting(plan, form.names, Imprint.of(request), form.cleaned_data["title"])
            if is_posted and ("pdf" in request.GET or "html" in request.GET):
                return await download_of(request, booklet, setting, "pdf" in request.GET)
            if showing and not is_undone and _has_changed(request, showing, kept, plan):
                earlier.append(showing)
            context |= await _leafing(request, booklet, setting, shown)
            form = _showing(request, form, plan)
        except FAULTS as error:
            form.add_error(None, explain(error).advice)
    context |= {"form": form, "earlier": " ".join(earlier[-_MOST_UNDONE:])}
    response = render(request, "packs/booklet.html", context, status=400 if form.errors else 200)
    if "paper" in form.cleaned_data:
        sides = habits.habits_of(request).sides
        habits.remember(request, response, form.cleaned_data["paper"], sides)
    if is_posted and context.get("address") and not context["wish"].is_by_the_day:
        take_in_hand(request, response, context["showing"], context["number"])
    return response


def take_in_hand(
    request: HttpRequest, response: HttpResponseBase, booklet_id: str, number: int
) -> None:
    secure, which = request.is_secure(), f"{booklet_id}-{number}"
    response.set_cookie(IN_HAND, which, _A_MONTH, secure=secure, httponly=True, samesite="Lax")


def _untyped(given: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in given.items() if name not in _TYPED}


def _form(request: HttpRequest, given: dict[str, Any], kept: Plan | None = None) -> WishForm:
    return WishForm(
        given, habits.habits_of(request), Asker.of(request), kept.wish if kept else None
    )


def _showing(request: HttpRequest, asked: WishForm, plan: Plan) -> WishForm:
    """The form says what the book is, which may be more than was asked."""
    names = {f"name{number}": name for number, name in enumerate(asked.names, 1)}
    typed = {"title": asked.cleaned_data["title"], **names}
    ticks = {f"kind-{kind}": 1 for kind in plan.kinds}
    had = " ".join(sorted(plan.kinds))
    form = _form(request, {**fields_of(plan.wish), **typed, **ticks, "had": had}, plan)
    form.is_valid()
    return form


def _example(wish: Wish) -> str:
    return urlencode({name: value for name, value in fields_of(wish).items() if value != ""})


def _has_changed(request: HttpRequest, showing: str, kept: Plan | None, plan: Plan) -> bool:
    if kept:
        return (plan.wish, plan.books, plan.days) != (kept.wish, kept.books, kept.days)
    is_edited = request.POST.get("press", "").startswith(changing.EDITS) or "again" in request.POST
    return is_edited or showing != _example(plan.wish)


async def _as_asked(
    request: HttpRequest, form: WishForm, showing: str, plan: Plan | None, is_undone: bool
) -> Shown:
    """Raises CannotPrint."""
    imprint, wish, today = Imprint.of(request), form.wish, str(timezone.localdate())
    if plan is None:
        before = _form(request, _untyped(QueryDict(showing).dict())) if showing else form
        is_kept = before.is_valid() and before.wish.has_the_puzzles_of(wish)
        is_an_example = is_kept and (bool(showing) or request.method != "POST")
        plan = await making.dealt(before, today, imprint) if is_an_example else None
    if plan is None or not plan.wish.has_the_puzzles_of(wish):
        plan = await _dealt_again(form, plan, imprint)
    notices: tuple[str, ...] = ()
    if plan.wish != wish:
        change = making.change_of(form, plan, imprint)
        plan, notices = await pool.PRINTERS.submit(changing.rewished, (change, wish))
    if "again" in request.POST:
        change = making.change_of(form, plan, imprint)
        return Shown(await pool.PRINTERS.submit(changing.again, (change, token())))
    pressed = "" if is_undone else request.POST.get("press", "")
    press = _PRESS.fullmatch(pressed or request.POST.get("at", ""))
    for number, book in enumerate(plan.books):
        if request.GET.get("added") == str(number):
            return Shown(plan, number, len(book) - 1, notices=("That sheet is in your book.",))
    verb, number, at = (press[1], int(press[2]), int(press[3])) if press else ("page", 0, 1)
    number = min(number, len(plan.books) - 1)
    if verb == "page":
        return Shown(plan, number, page=at, notices=notices)
    if verb in changing.EDITS and at < len(plan.books[number]):
        change = making.change_of(form, plan, imprint)
        plan, notices = await pool.PRINTERS.submit(changing.edited, (change, verb, number, at))
        at = max(0, at + {"earlier": -1, "later": 1}.get(verb, 0))
    return Shown(plan, number, at, notices=notices)


async def _dealt_again(form: WishForm, before: Plan | None, imprint: Imprint) -> Plan:
    """For other readers. Sheets that someone chose stay, at the front."""
    if form.wish.way == Way.OWN:
        if before is None:
            raise CannotPrint("Choose a sheet under Print, and press “Add to a book”.")
        leaves = tuple(leaf._replace(reader=0) for leaf in before.books[0])
        return replace(
            before, wish=replace(form.wish, readers=form.wish.readers[:1]), books=(leaves,)
        )
    change = making.empty(form, token(), imprint)
    chosen = [leaf for leaf in before.books[0] if leaf.is_chosen] if before else []
    if chosen and not form.wish.is_by_the_day:
        change = change.to(change.plan.with_book(0, chosen))
    return await pool.PRINTERS.submit(changing.dealt, change)


async def _leafing(
    request: HttpRequest, booklet: Booklet, setting: Setting, shown: Shown
) -> dict[str, Any]:
    plan, number = setting.plan, shown.number
    spread = await pool.PRINTERS.submit(tasks.spread, (setting, number, shown.leaf, shown.page))
    address = booklet.get_absolute_url() if booklet.pk else ""
    labels = [day.label for day in plan.days] or spread.starts
    gone = (leaf.recipe.game_name for book in plan.books for leaf in book if leaf.is_put_away)
    return {
        "showing": booklet.pk or _example(plan.wish),
        "address": address,
        "link": address and addresses.absolute(request, address),
        "wish": plan.wish,
        "days": len(plan.days),
        "notices": shown.notices,
        "put_away": listed(dict.fromkeys(gone)),
        "paper": PAPERS[plan.wish.paper],
        "sheets": spread.pages // 4,
        "number": number,
        "books": [_called(setting, one) for one in range(len(plan.books))],
        "spread": spread,
        "facing": _facing(request, spread),
        "leaves": list(zip(plan.books[number], labels, strict=False)),
        "before": spread.numbers[0] - 1,
        "after": spread.numbers[-1] + 1 if spread.numbers[-1] < spread.pages else 0,
    }


def _called(setting: Setting, number: int) -> str:
    wish = setting.plan.wish
    if wish.way == Way.WEEK:
        return wish.readers[number].level.capitalize()
    return setting.names[number] or f"Age {wish.readers[number].age}"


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
    setting = Setting(stored(booklet_id), imprint=Imprint.of(request))
    return await download_of(request, Booklet(pk=booklet_id), setting, True)


async def download_of(
    request: HttpRequest, booklet: Booklet, setting: Setting, as_pdf: bool
) -> HttpResponseBase:
    plan, wish = setting.plan, setting.plan.wish
    label = ": ".join(filter(None, ("" if wish.month else plan.about, str(wish))))
    Printout.note(visitor_of(request), booklet.get_absolute_url(), label)
    what = f"puzzles-{wish.month or wish.way}" if wish.is_by_the_day else "puzzle-book"
    name = f"{what}-{wish.paper}{'-folded' * wish.folded}{'-large-print' * wish.large}"
    return await printed(request, setting, f"{name}.pdf", as_pdf)


def stored(booklet_id: str) -> Plan:
    if not booklet_id.isalnum():
        raise Http404
    booklet = get_object_or_404(Booklet, pk=booklet_id)
    if (plan := keeping.plan_of(booklet)) is None:
        raise Http404
    booklet.note_use()
    return plan
