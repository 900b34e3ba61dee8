"""Stopping matches for a while, as a room's leader can."""

from collections.abc import Collection

from django.db import transaction
from django.utils import timezone

from games.play.models import Match
from games.play.state import clocks, store


@transaction.atomic
def pause(matches: Collection[str], is_paused: bool) -> None:
    """Their clocks stop too, and every page that shows one is told."""
    found = Match.objects.select_for_update().filter(pk__in=matches).order_by("pk")
    for match in found.only("paused", "pauses", "revision", "created"):
        revision = match.revision + 1
        Match.objects.filter(pk=match.pk).update(
            paused=is_paused,
            pauses=clocks.pauses_after(match, is_paused),
            revision=revision,
            turned=revision,
            updated=timezone.now(),
        )
        store.announce(match.pk, revision)
