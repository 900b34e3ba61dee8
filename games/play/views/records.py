"""A match's record: stepping through it, and downloading it."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.drawing.picture import Scene
from games.play import keepsakes, records
from games.play.record_sheet import as_sheet
from games.play.screen import commentary
from games.play.screen.board import board_view
from games.play.setup import fields_to_play_on
from games.play.state import store
from games.play.state.viewer import Viewer
from games.sheets.habits import habits_of
from games.sheets.imprint import Imprint
from games.sheets.responses import printed
from games.typesetting import PAPERS
from games.visitors.knowing import visitor_of
from games.web import addresses, limits
from games.web.errors import problem
from games.web.waiting import waits


def started_match(request: HttpRequest, match_id: str) -> Viewer:
    state = store.load(match_id)
    viewer = Viewer.let_in(state, visitor_of(request))
    # A record has everyone's answers.
    if not state.match.started or (state.match.is_unranked and not viewer.leads):
        raise Http404
    return viewer


@require_safe
@gzip_page
@never_cache
def position(request: HttpRequest, match_id: str, number: int) -> HttpResponse:
    viewer = started_match(request, match_id)
    state, side = viewer.state, viewer.side
    match, last = state.match, len(state.referee.steps)
    if number > last:
        raise Http404
    log = state.referee.log(side, state.names)
    then = state.referee.after(number)
    # An earlier screen may show something that the leader has since covered.
    withheld = match.hosted and number < last and (match.play.keepsake or not state.outcome)
    board = board_view(match.play, then.view(side), Scene(), state.names, state.looks)
    context = {
        "match": match,
        "game": match.game,
        "board": None if withheld else board,
        "link": addresses.absolute(request, request.path),
        "log": log,
        "number": number,
        "back": max(0, number - 1),
        "on": min(last, number + 1),
        "last": last,
        "news": log[number - 1] if number else "The start.",
        "ending": commentary.headline(viewer) if state.outcome and number == last else "",
        "outcome": state.outcome,
        "play_on": fields_to_play_on(viewer, then) if then.to_act and match.play.is_open else {},
    }
    return render(request, "play/position.html", context)


@require_safe
@never_cache
def text(request: HttpRequest, match_id: str) -> HttpResponse:
    viewer = started_match(request, match_id)
    disposition = content_disposition_header(False, records.filename(viewer.state.match, "txt"))
    return HttpResponse(
        records.as_text(viewer, viewer.state.referee),
        "text/plain; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def page(request: HttpRequest, match_id: str, as_pdf: bool) -> HttpResponseBase:
    viewer = started_match(request, match_id)
    paper = request.GET.get("paper", "").strip().lower() or habits_of(request).paper
    if paper not in PAPERS:
        return problem(request, 400, "This record cannot be printed", "Paper must be a4 or letter.")
    job = as_sheet(viewer, PAPERS[paper], Imprint.of().logo)
    html_path = f"{reverse('record.html', args=[match_id])}?paper={paper}"
    filename = records.filename(viewer.state.match, "pdf")
    return await printed(request, job, filename, as_pdf, html_path)


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def keepsake(request: HttpRequest, match_id: str) -> HttpResponseBase:
    viewer = started_match(request, match_id)
    state = viewer.state
    if not (state.match.play.has_keepsake and (state.outcome or viewer.leads)):
        raise Http404
    if (job := keepsakes.of([state], PAPERS[habits_of(request).paper])) is None:
        return problem(request, 404, "There is nothing to keep", "No story or drawing was made.")
    return await printed(request, job, records.filename(state.match, "pdf"))
