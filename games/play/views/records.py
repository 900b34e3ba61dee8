"""A match's record: stepping through it, and downloading it."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.drawing.picture import Scene
from games.play import commentary, records
from games.play.board import board_view
from games.play.browsers import browser_of
from games.play.setup import fields_to_play_on
from games.play.standing import Standing
from games.sheets.panels import PAPERS
from games.sheets.responses import html_response, pdf_response
from games.sheets.views import default_paper
from paperplay import addresses, limits
from paperplay.errors import problem


def started_match(request: HttpRequest, match_id: str) -> Standing:
    standing = Standing.load(match_id, browser_of(request))
    if not standing.match.started:
        raise Http404
    return standing


@require_safe
@gzip_page
@never_cache
def position(request: HttpRequest, match_id: str, number: int) -> HttpResponse:
    standing = started_match(request, match_id)
    match, last, viewer = standing.match, len(standing.referee.steps), standing.viewer
    if number > last:
        raise Http404
    log = standing.referee.log(viewer, standing.names)
    then = standing.referee.after(number)
    # An earlier screen may show something that the host has since covered.
    withheld = match.hosted and not standing.outcome and number < last
    board = board_view(match.play, then.view(viewer), Scene(), standing.names, standing.looks)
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
        "ending": commentary.headline(standing) if standing.outcome and number == last else "",
        "outcome": standing.outcome,
        "play_on": fields_to_play_on(standing, then) if then.to_act and match.play.is_open else {},
    }
    return render(request, "play/position.html", context)


@require_safe
@never_cache
def text(request: HttpRequest, match_id: str) -> HttpResponse:
    standing = started_match(request, match_id)
    disposition = content_disposition_header(False, records.filename(standing.match, "txt"))
    return HttpResponse(
        records.as_text(standing, standing.referee),
        "text/plain; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
def page(request: HttpRequest, match_id: str, as_pdf: bool) -> HttpResponseBase:
    standing = started_match(request, match_id)
    paper = request.GET.get("paper", "").strip().lower() or default_paper(request)
    if paper not in PAPERS:
        return problem(request, 400, "This record cannot be printed", "Paper must be a4 or letter.")
    job = records.as_sheet(standing, PAPERS[paper])
    if not as_pdf:
        return html_response(request, job)
    html_path = f"{reverse('record.html', args=[match_id])}?paper={paper}"
    return pdf_response(request, job, records.filename(standing.match, "pdf"), html_path=html_path)
