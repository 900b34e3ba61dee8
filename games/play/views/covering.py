"""Lifting and lowering the cover on a shared device."""

import contextlib
from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.play.screen.board import next_draft
from games.play.screen.page import Unstored
from games.play.state import clocks, half_made, unsent
from games.play.state.viewer import Viewer
from games.play.views import posted
from games.play.views.showing import show
from games.rules import Draft, Refusal, Seat


def lift(request: HttpRequest, viewer: Viewer, seat: Seat) -> HttpResponse:
    if viewer.state.is_private(seat):
        viewer = viewer.at(clocks.hand_to(viewer.state, seat))
    draft, typed = half_made.taken_out(viewer, seat)
    return show(request, viewer, Unstored(draft, uncovered=seat, typed=typed))


def lower(request: HttpRequest, viewer: Viewer, seat: Seat, seen: int | None) -> HttpResponse:
    """What was half made is put away for its owner. The cover comes down whatever has happened."""
    state, form = viewer.state, request.POST
    is_in_hand = seat in state.may_move and not (seen is not None and state.is_stale(seen, seat))
    if is_in_hand:
        _put_away(viewer, seat, next_draft(form["hide"], "", ""), posted.every_box(form))
    if is_in_hand and state.is_private(seat):
        viewer = viewer.at(clocks.hand_to(state, None))
    if "HTTP_X_SWAP" in request.META:
        return show(request, viewer, Unstored(handed_over=is_in_hand))
    query = f"?seen={len(state.rows)}" if is_in_hand and not state.match.hosted else ""
    return redirect(state.match.get_absolute_url() + query)


def _put_away(viewer: Viewer, seat: Seat, draft: Draft, typed: Mapping[str, str]) -> None:
    entries = [
        one for one in viewer.state.referee.prompt(seat, draft).entries if one.prefix in typed
    ]
    for entry in entries:
        if entry.counts_unsent and typed[entry.prefix] != entry.text:
            with contextlib.suppress(Refusal):
                unsent.keep(viewer, seat, entry.prefix, typed[entry.prefix], len(viewer.state.rows))
    boxes = {one.prefix: typed[one.prefix] for one in entries if not one.counts_unsent}
    half_made.put_away(viewer, seat, draft, boxes)
