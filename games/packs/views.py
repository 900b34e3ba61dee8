from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_safe

from games.catalogue.models import Game
from games.material.content import Asker
from games.packs import planning
from games.packs.batches import batches_of
from games.packs.forms import GroupForm, make_pack, read_names
from games.packs.models import Pack, PackedGame, Printout
from games.packs.picks import PicksForm, rounds_in
from games.packs.run_sheet import Part, RunSheet, grouping, how_many
from games.rules.wording import listed
from games.sheets import habits
from games.sheets.bundle import Bundle
from games.sheets.imprint import Imprint
from games.sheets.responses import FAULTS, explain, printed
from games.titles.blocks import CannotPrint
from games.typesetting import PAPERS
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import addresses, limits
from games.web.waiting import waits

_read_or_post = require_http_methods(["GET", "HEAD", "POST"])


@_read_or_post
@gzip_page
@never_cache
@limits.rate(limits.SHEETS, methods=("POST",))
@knows_the_visitor
@waits
async def plan(request: HttpRequest) -> HttpResponse:
    given = request.POST if request.method == "POST" else request.GET
    usual = habits.habits_of(request)
    # The catalogue's filters may bring some of the answers, and the rest are not yet faults.
    is_sent = request.method == "POST" or {"people", "age", "minutes"} <= set(given)
    answers = {"paper": usual.paper, **given.dict()}
    form = GroupForm(answers if is_sent else None, usual.large)
    form.initial = answers
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        group = form.group
        published = list(Game.objects.published())
        fitting = planning.fitting(published, group)
        suggested = planning.suggested(fitting, group)
        is_making = request.method == "POST" and "update" not in given
        # Ticks that were only our suggestion for other numbers are suggested again.
        untouched = not is_making and given.get("suggested") == " ".join(given.getlist("games"))
        has_chosen = ("games" in given or "chosen" in given) and not untouched
        ticked = [game for game in published if has_chosen and game.key in given.getlist("games")]
        # A tick outweighs our advice on age and time, but not the number who can play.
        fitting += [g for g in ticked if g not in fitting and planning.can_be_played(g, group)]
        games = [game for game in fitting if game in ticked] if has_chosen else suggested
        context["notices"] = planning.reservations(ticked, group)
        asker = Asker.of(request)
        picks = [PicksForm(game, given, asker) for game in games]
        extras = [game for game in published if game.title.puzzle and game.age <= group.age]
        extras.sort(key=lambda game: (not game.suits(group.age), -game.known))
        extra = next((game for game in extras if game.key == given.get("extra")), None)
        if faults := [fault for one in picks for fault in one.faults]:
            context["faults"] = faults
        elif is_making and len(games) < len(ticked):
            context["faults"] = ["Nothing was made yet. Check the games, and try again."]
        elif is_making:
            try:
                return redirect(
                    await make_pack(games, group, form.cleaned_data["paper"], picks, extra, asker)
                )
            except FAULTS as error:
                context["faults"] = [explain(error).advice]
        context |= {
            "fitting": fitting,
            "games": games,
            "suggested": " ".join(game.key for game in suggested),
            "picks": picks,
            "extras": extras,
            "extra": extra,
            **_timetable(
                [
                    *planning.slots(games, group, rounds_in(picks)),
                    *([planning.extra_slot(extra)] if extra else []),
                ],
                group,
            ),
        }
    status = 400 if form.errors or "faults" in context else 200
    return render(request, "packs/plan.html", context, status=status)


@require_safe
@never_cache
def page(request: HttpRequest, pack_id: str) -> HttpResponse:
    return _show(request, *_published(pack_id))


@_read_or_post
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def download(request: HttpRequest, pack_id: str, as_pdf: bool) -> HttpResponseBase:
    """Names arrive only by POST, go to the worker, and are kept nowhere."""
    pack, games = _published(pack_id)
    try:
        names = read_names(request.POST.get("names", ""), pack.people)
    except CannotPrint as error:
        return _show(request, pack, games, str(error))
    return await printed_pack(request, pack, as_pdf, names)


async def printed_pack(
    request: HttpRequest, pack: Pack, as_pdf: bool = True, names: tuple[str, ...] = ()
) -> HttpResponseBase:
    games = list(pack.games.select_related("recipe__game"))
    imprint, group, two_sided = Imprint.of(request), pack.group, _sides(request) == "2"

    slots = planning.timetable([one.slot for one in games], pack.people)
    parts = tuple(
        Part(
            slot, batches_of(one, slot, group, imprint, two_sided), not one.recipe.game.is_published
        )
        for one, slot in zip(games, slots, strict=True)
    )

    Printout.note(visitor_of(request), pack.get_absolute_url(), str(pack))
    link = addresses.absolute(request, pack.get_absolute_url())
    front = RunSheet(group, PAPERS[pack.paper], parts, link, names, imprint.logo)
    batches = tuple(batch for part in parts for batch in part.batches)
    gone = tuple(batch for part in parts if part.is_put_away for batch in part.batches)
    pages = Bundle(f"A pack for {pack.people}", batches, front, gone)
    filename = f"pack-for-{pack.people}-{pack.paper}.pdf"
    return await printed(request, pages, filename, as_pdf, reverse("pack.html", args=[pack.pk]))


def _sides(request: HttpRequest) -> str:
    return request.POST.get("sides") or request.GET.get("sides") or habits.habits_of(request).sides


def _published(pack_id: str) -> tuple[Pack, list[PackedGame]]:
    """A game that the host has put away keeps its place, and comes back when it is published."""
    pack = get_object_or_404(Pack, pk=pack_id)
    games = pack.games.select_related("recipe__game")
    if not any(one.recipe.game.is_published for one in games):
        raise Http404
    pack.note_use()
    return pack, list(games)


def _timetable(slots: list[planning.Slot], group: planning.Group) -> dict[str, Any]:
    minutes, slots = (
        planning.minutes_of(slots, group.people),
        planning.timetable(slots, group.people),
    )
    rows = [
        {"slot": slot, "grouping": grouping(slot, group), "sheets": how_many(slot, group)}
        for slot in slots
    ]
    return {"rows": rows, "minutes": minutes, "group": group, "too_long": minutes > group.minutes}


def _show(
    request: HttpRequest, pack: Pack, games: list[PackedGame], fault: str = ""
) -> HttpResponse:
    choices = {
        **vars(pack.group),
        "paper": pack.paper,
        "games": [one.recipe.game.key for one in games if not one.slot.is_extra],
        "extra": next((one.recipe.game.key for one in games if one.slot.is_extra), ""),
        **{
            f"{one.recipe.game.key}-{name}": value
            for one in games
            for name, value in one.slot.chosen.items()
        },
    }
    context = {
        **_timetable([one.slot for one in games], pack.group),
        "pack": pack,
        "put_away": listed(one.slot.name for one in games if not one.recipe.game.is_published),
        "has_rota": pack.people > 1 and any(one.slot.in_pairs for one in games),
        "change": f"{reverse('packs')}?{urlencode(choices, doseq=True)}",
        "link": addresses.absolute(request, pack.get_absolute_url()),
        "names": request.POST.get("names", "").replace("\0", ""),
        "sides": _sides(request),
        "faults": [fault] if fault else [],
    }
    return render(request, "packs/pack.html", context, status=400 if fault else 200)
