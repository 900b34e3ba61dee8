"""A half-made secret move, kept while a shared device is covered."""

from collections.abc import Mapping

from django.db import transaction

from games.play.models import HalfMadeMove
from games.play.state import queries
from games.play.state.viewer import Viewer
from games.rules import Draft, Seat


@transaction.atomic
def put_away(viewer: Viewer, seat: Seat, draft: Draft, boxes: Mapping[str, str]) -> None:
    queries.lock(viewer.state.match.pk)
    HalfMadeMove.objects.update_or_create(
        player=viewer.state.players[seat],
        defaults={
            "typist": viewer.visitor,
            "seen": len(viewer.state.rows),
            "draft": " ".join(draft).replace("\0", ""),
            "boxes": dict(boxes),
        },
    )


def taken_out(viewer: Viewer, seat: Seat) -> tuple[Draft, dict[str, str]]:
    """Its presses and what was in its boxes, if it is still that turn."""
    state = viewer.state
    kept = HalfMadeMove.objects.filter(player=state.players[seat], typist=viewer.visitor).first()
    if kept is None or state.is_stale(kept.seen, seat):
        return (), {}
    return tuple(kept.draft.split()), kept.boxes
