"""What a visitor has begun, for the home page to offer first."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from games.friends import turns
from games.play.models import Match
from games.rooms.models import Room
from games.visitors.knowing import cookie_of, visitor_of

_SHOWN, _MOST_ROOMS = 3, 2
_LATELY = timedelta(14)


class UnderWay(NamedTuple):
    matches: list[tuple[Match, bool]]
    """Each with whether someone is waiting for them."""

    rooms: list[Room]
    has_more: bool


def of(request: HttpRequest) -> UnderWay | None:
    if not (visitor := visitor_of(request)):
        return None
    awaiting = turns.awaiting(cookie_of(request))
    theirs = Match.objects.played_in(visitor).select_related("game").prefetch_related("players")
    first = (
        list(theirs.filter(pk__in=awaiting).order_by("-updated")[: _SHOWN + 1]) if awaiting else []
    )
    others = theirs.unfinished().filter(~Q(pk__in=awaiting))[: _SHOWN + 1]
    matches = [*((one, True) for one in first), *((one, False) for one in others)]
    lately = Room.objects.of(visitor).filter(closed=False, updated__gt=timezone.now() - _LATELY)
    rooms = list(lately[:_MOST_ROOMS])
    if not (matches or rooms):
        return None
    return UnderWay(matches[:_SHOWN], rooms, len(matches) > _SHOWN)
