"""Adding the sheet that is at the printer to a book."""

import re

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.catalogue.finding import published_game
from games.material.content import Asker
from games.packs.booklets import changing, keeping
from games.packs.booklets.changing import Change
from games.packs.booklets.plan import FEWEST_PAGES, Leaf, Plan, Reader, Way, Wish
from games.packs.booklets.setting import Setting
from games.packs.booklets.views import IN_HAND, take_in_hand
from games.packs.models import Booklet, Printout
from games.sheets import models, printing
from games.sheets.forms import PrintForm
from games.sheets.habits import habits_of
from games.sheets.imprint import Imprint
from games.sheets.recipe import Recipe
from games.sheets.responses import FAULTS, refusal
from games.titles.blocks import CannotPrint
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import limits, pool
from games.web.waiting import waits

_A_CHILDS_GAME, _A_CHILD, _AN_ADULT = 9, 7, 30


def _in_hand(request: HttpRequest) -> tuple[Booklet | None, int]:
    """And which of its books was being looked at."""
    found = re.fullmatch(r"([a-z0-9]+)-([0-9])", request.COOKIES.get(IN_HAND, ""))
    if not found or "new" in request.GET:
        return None, 0
    return Booklet.objects.filter(pk=found[1]).first(), int(found[2])


@require_POST
@never_cache
@limits.rate(limits.SHEETS)
@knows_the_visitor
@waits
async def add(request: HttpRequest, slug: str) -> HttpResponseBase:
    """The sheet is the one that the preview showed. Pressed twice, it is added once."""
    game, visitor, imprint = published_game(slug), visitor_of(request), Imprint.of(request)
    form = PrintForm(game, request.POST.dict(), habits_of(request), Asker.of(request))
    before, number = _in_hand(request)
    try:
        if not form.is_valid():
            raise CannotPrint(" ".join(form.faults))
        if (recipe := form.recipe()).is_of_names:
            raise CannotPrint("A sheet of names is never stored, so it cannot be kept in a book.")
        key = models.store(game, recipe, visitor)
        seed = await pool.PRINTERS.submit(printing.first_seed, form.batch(key, imprint))
        is_for_a_child = game.age <= _A_CHILDS_GAME and not (game.for_older and recipe.large)
        plan = (before and keeping.plan_of(before)) or _new(recipe, is_for_a_child)
        number = min(number, len(plan.books) - 1)
        if not any((one.kind, one.seed) == (game.key, seed) for one in plan.books[number]):
            leaf = Leaf(recipe, key, seed, 0, game.key, is_chosen=True)
            change = Change(Setting(plan, imprint=imprint), ())
            plan = await pool.PRINTERS.submit(changing.with_a_sheet, (change, number, leaf))
    except FAULTS as error:
        return refusal(request, error)
    booklet, _ = keeping.store(plan)
    if before and plan.wish.way == Way.OWN:
        # It is the same book, one sheet longer.
        Printout.objects.filter(visitor=visitor, address=before.get_absolute_url()).delete()
    Printout.note(visitor, booklet.get_absolute_url(), str(plan.wish))
    response = redirect(f"{booklet.get_absolute_url()}?added={number}")
    take_in_hand(request, response, booklet.pk, number)
    return response


def _new(recipe: Recipe, is_for_a_child: bool) -> Plan:
    readers = (Reader(_A_CHILD if is_for_a_child else _AN_ADULT),)
    return Plan(
        Wish(Way.OWN, readers, FEWEST_PAGES, recipe.paper, large=recipe.large), "own", ((),)
    )
