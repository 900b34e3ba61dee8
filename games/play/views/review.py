"""Looking back over a finished game with the computer."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.drawing.picture import Scene
from games.play import computer
from games.play.screen import commentary
from games.play.screen.board import board_view
from games.play.views.records import started_match
from games.web import limits
from games.web.errors import problem
from games.web.waiting import waits


@require_safe
@gzip_page
@never_cache
@limits.rate(limits.ANALYSIS)
@waits
async def page(request: HttpRequest, match_id: str) -> HttpResponse:
    viewer = started_match(request, match_id)
    state = viewer.state
    match, referee = state.match, state.referee
    if not state.can_be_reviewed:
        advice = "A review is for a finished game between two sides, with nothing hidden."
        return problem(request, 409, "There is nothing to review", advice)
    try:
        notes = await computer.look_back(state)
    except computer.Unavailable as error:
        return problem(request, 503, "The review is not ready", str(error))
    shown = [
        {
            "note": note,
            "board": board_view(
                match.play,
                referee.after(note.position).view(None),
                Scene(),
                state.names,
                state.looks,
                note.remark.places,
            ),
        }
        for note in notes
    ]
    context = {"match": match, "game": match.game, "notes": shown, "outcome": state.outcome}
    return render(request, "play/review.html", {**context, "headline": commentary.headline(viewer)})
