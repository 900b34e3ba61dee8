"""Which of a visitor's games their device may hold, secrets and all."""

from django.db.models import Q, QuerySet

from games.catalogue import sources
from games.catalogue.models import ContentList, Game
from games.play.models import Device, Match

MOST_UNFINISHED, MOST_FINISHED = 30, 30


def portable(visitor: str) -> QuerySet[Match]:
    """Nobody else has a seat in them, set them, or printed their answers on a key."""
    theirs = Match.objects.played_in(visitor)
    shared = Device.objects.filter(player__match__in=theirs).exclude(visitor=visitor)
    private = (one.source for one in ContentList.objects.filter(hosts_only=True).only("shipped_as"))
    return (
        theirs.filter(game__status=Game.Status.PUBLISHED, room="", set_at="", sheet_seed="")
        .exclude(
            Q(mode=Match.Mode.INVITE)
            | Q(is_set_work=True)
            | Q(attempts__isnull=False, solving__day=None)
        )
        .exclude(pk__in=shared.values("player__match"))
        .exclude(sources.holding(filter(None, private)))
    )


def stamps_of(visitor: str) -> dict[str, str]:
    """For their latest games, something that changes whenever one does."""
    games = portable(visitor).order_by("-updated")
    rows = games.values_list("pk", "revision", "solving__seconds")
    latest = (
        *rows.filter(finished=False)[:MOST_UNFINISHED],
        *rows.filter(finished=True)[:MOST_FINISHED],
    )
    return {pk: f"{revision}/{seconds}" for pk, revision, seconds in latest}
