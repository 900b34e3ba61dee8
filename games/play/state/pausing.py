"""Stopping matches for a while, as a room's leader can."""

from collections.abc import Collection

from django.db.models import F

from games.play.models import Match


def pause(matches: Collection[str], is_paused: bool) -> None:
    Match.objects.filter(pk__in=matches).update(paused=is_paused, revision=F("revision") + 1)
