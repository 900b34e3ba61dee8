"""Looking back over a finished game with the computer."""

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.drawing.picture import Scene
from games.play import commentary, computer
from games.play.board import board_view
from games.play.views.records import started_match
from paperplay import limits
from paperplay.errors import problem


@require_safe
@gzip_page
@never_cache
@limits.rate(limits.ANALYSIS)
def page(request: HttpRequest, match_id: str) -> HttpResponse:
    standing = started_match(request, match_id)
    match, referee = standing.match, standing.referee
    if not standing.can_be_reviewed:
        advice = "A review is for a finished game between two sides, with nothing hidden."
        return problem(request, 409, "There is nothing to review", advice)
    try:
        # Thinking is bounded by the clock, so a reload could otherwise say something else.
        notes = cache.get_or_set(
            f"review/{match.pk}/{match.revision}", lambda: computer.look_back(standing)
        )
    except computer.Unavailable as error:
        return problem(request, 503, "The review is not ready", str(error))
    shown = [
        {
            "note": note,
            "board": board_view(
                match.play,
                referee.after(note.position).view(None),
                Scene(),
                standing.names,
                standing.looks,
                note.remark.places,
            ),
        }
        for note in notes or ()
    ]
    context = {"match": match, "game": match.game, "notes": shown, "outcome": standing.outcome}
    return render(
        request, "play/review.html", {**context, "headline": commentary.headline(standing)}
    )
