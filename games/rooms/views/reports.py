"""The results of some work, for the room's leader alone."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.rooms.changing import changing
from games.rooms.classes import pieces, printouts, setting
from games.rooms.classes.report import Report
from games.rooms.classes.workbook import workbook
from games.rooms.models import Room, Work
from games.rooms.views.entering import led, read_or_post
from games.rules import Refusal
from games.sheets.habits import habits_of
from games.sheets.imprint import Imprint
from games.sheets.responses import printed
from games.titles.marking import Marking
from games.web import addresses, limits
from games.web.waiting import waits

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def _work(request: HttpRequest, code: str, number: int) -> Work:
    return get_object_or_404(led(request, code).work.select_related("game", "room"), pk=number)


def _report(work: Work) -> Report:
    return Report(work, work.room.members.all())


@read_or_post
@never_cache
def page(request: HttpRequest, code: str, number: int) -> HttpResponse:
    work, faults = _work(request, code, number), []
    if request.method == "POST":
        try:
            with changing(work.room_id):
                return _done(get_object_or_404(Work, pk=work.pk), request.POST.get("do", ""))
        except Refusal as error:
            faults = [str(error)]
    report, play = _report(work), work.game.title.play
    context = {
        "room": work.room,
        "work": work,
        "report": report,
        "kinds": printouts.kinds_for(report),
        "is_marked": bool(play and play.marking),
        "can_be_practised": bool(play and play.is_practice),
        "practice": Work.objects.filter(practises=work).first(),
        "link": addresses.absolute(request, work.room.work_url),
        "faults": faults,
    }
    return render(request, "rooms/classes/report.html", context, status=409 if faults else 200)


def _done(work: Work, order: str) -> HttpResponse:
    if order == "practise":
        return redirect("work-sheets", work.room_id, setting.set_practice(work).pk)
    if order == "delete":
        work.delete()
        return redirect(work.room)
    work.is_open = order == "open" and not work.activity_id
    work.save()
    return redirect(work)


@read_or_post
@never_cache
def mark(request: HttpRequest, code: str, number: int, whose: int) -> HttpResponse:
    """The teacher taps those that were wrong."""
    work = _work(request, code, number)
    report = _report(work)
    child = next((one for one in report.children if one.member.pk == whose), None)
    if child is None:
        raise Http404
    member, piece = child.member, child.piece
    items = pieces.blank_for(work, member, piece).items
    before = child.marking.items or items
    if request.method != "POST":
        context = {"room": work.room, "work": work, "child": child, "items": before}
        return render(request, "rooms/classes/mark.html", context)
    wrong = request.POST.getlist("wrong")
    marked = (
        replace(one, is_right=False) if str(at) in wrong else replace(one, is_right=True, wrote=())
        for at, one in enumerate(before)
    )
    with changing(work.room_id):
        member = get_object_or_404(work.room.members, pk=whose)
        if request.POST.get("do") == "undo":
            pieces.unmark(work, member)
        else:
            pieces.mark_on_paper(work, member, Marking(tuple(marked)))
    later = report.children[report.children.index(child) + 1 :]
    following = next((one for one in later if not one.is_finished), None)
    if following and request.POST.get("do") == "next":
        return redirect("work-mark", code, work.pk, following.member.pk)
    return redirect(f"{work.get_absolute_url()}#child-{whose}")


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def sheets(request: HttpRequest, code: str, number: int) -> HttpResponseBase:
    report = _report(_work(request, code, number))
    kinds = printouts.kinds_for(report)
    if not (kinds and report.children):
        raise Http404
    kind = next((one for one in kinds if one.key == request.GET.get("sheet")), kinds[0])
    plan = printouts.named_sheets(report, kind, habits_of(request), Imprint.of(request))
    return await printed(request, plan, f"{report.work.game.slug}-named.pdf")


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def on_a_page(request: HttpRequest, code: str, number: int) -> HttpResponseBase:
    plan = printouts.ResultsPage.of(_report(_work(request, code, number)), habits_of(request))
    return await printed(request, plan, "results.pdf")


def as_a_workbook(room: Room, only: str) -> HttpResponse:
    """Of all of its work, unless `only` gives the number of some."""
    members = list(room.members.all())
    every = room.work.defer("setups").order_by("pk")
    reports = [Report(work, members) for work in every if only in ("", str(work.pk))]
    headers = {"Content-Disposition": content_disposition_header(True, "results.xlsx")}
    return HttpResponse(workbook(reports), _XLSX, headers=headers)
