"""Sending a reaction."""

from django.db import transaction
from django.utils import timezone

from games.play.models import Match
from games.play.state import queries, reactions, store
from games.play.state.actions import NotYours
from games.play.state.viewer import Viewer
from games.rules import Refusal

SECONDS_APART = 5


class TooSoon(Refusal):
    """This player has only just sent one."""


def react(viewer: Viewer, key: str) -> None:
    """It leaves `Match.updated` alone, since clocks run from that. Raises Refusal."""
    if key not in reactions.REACTIONS:
        raise Refusal("Choose one of the reactions on the game’s page.")
    # First without the lock, so that someone who hammers the button holds up nobody's move.
    _require_a_say(viewer)
    match_id = viewer.state.match.pk
    with transaction.atomic():
        queries.lock(match_id)
        state = store.read(match_id, viewer.state)
        viewer = viewer.at(state)
        _require_a_say(viewer)
        player = state.players[viewer.mine[0]]
        player.reaction, player.reacted = key, timezone.now()
        player.save(update_fields=["reaction", "reacted"])
        revision = state.match.revision + 1
        Match.objects.filter(pk=match_id).update(revision=revision, turned=revision)
        store.announce(match_id, revision)


def _require_a_say(viewer: Viewer) -> None:
    if not reactions.can_talk(viewer):
        raise NotYours("Reactions are for friends who are playing each other by invitation.")
    last = viewer.state.players[viewer.mine[0]].reacted
    if last and (timezone.now() - last).total_seconds() < SECONDS_APART:
        raise TooSoon("You have only just sent one. Wait a few seconds.")
