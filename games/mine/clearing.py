"""Clearing out whatever visitors have left unused. Nothing here runs unless a host asks."""

import logging
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db import DatabaseError, connection
from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils import timezone

from games.catalogue import sources
from games.catalogue.models import SiteSettings
from games.material.models import Keeper, VisitorList
from games.mine import copies
from games.packs.models import Booklet, Pack, PackedGame, Printout
from games.play.models import Device, Match
from games.rooms import changing
from games.rooms.models import Leader, Phone, Room, Work
from games.rules.wording import counted
from games.sheets.models import StoredRecipe
from games.visitors.models import Browser, Visitor

MOST_DAYS = 36_500
_AT_A_TIME = 200
"""Few enough that a move never waits long for the database."""
_FIRST_LOOK_SECONDS, _LOOK_SECONDS = 60, 24 * 60 * 60

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Unused:
    """The old rows of one kind."""

    one: str
    several: str
    rows: QuerySet[Any]
    delete_one: Callable[[Any], object] | None = None

    def __str__(self) -> str:
        return counted(self.rows.count(), self.one, self.several)

    def delete(self) -> None:
        while some := list(self.rows.values_list("pk", flat=True)[:_AT_A_TIME]):
            rows = self.rows.model.objects.filter(pk__in=some)
            if self.delete_one is None:
                rows.delete()
                continue
            for row in rows:
                self.delete_one(row)


def matches_unplayed_for(days: int) -> Unused:
    since = timezone.now() - timedelta(days=days)
    return Unused("match", "matches", Match.objects.filter(updated__lt=since))


def unused_for(days: int) -> list[Unused]:
    """In the order to delete them. Whatever something newer was made from is still in use."""
    since = timezone.now() - timedelta(days=days)
    day = since.date()
    active = Browser.objects.filter(seen__gte=day).values("visitor")
    played = Match.objects.filter(updated__gte=since)
    rooms = Room.objects.filter(updated__lt=since).exclude(pk__in=played.values("room"))
    # A room's matches go with it, and a day's puzzle is part of its solver's streak.
    in_a_streak = Q(
        solving__day__isnull=False,
        pk__in=Device.objects.filter(visitor__in=active).values("player__match"),
    )
    matches = matches_unplayed_for(days).rows.filter(room="").exclude(in_a_streak)
    matches = matches.exclude(challenge__used__gte=since)
    in_use = set(_sources_used_since(since))
    lists = VisitorList.objects.filter(used__lt=day, updated__lt=since).exclude(
        pk__in=[source.removeprefix(sources.VISITORS_LIST) for source in in_use]
    )
    typed = StoredRecipe.objects.filter(used__lt=day, sources__contains=f" {sources.TYPED}")
    stale = [
        pk for pk, held in typed.values_list("pk", "sources") if in_use.isdisjoint(held.split())
    ]
    owners = (
        Device.objects.exclude(player__match__in=matches).exclude(
            player__match__room__in=rooms.values("pk")
        ),
        Keeper.objects.exclude(visitor_list__in=lists),
        Leader.objects.exclude(room__in=rooms),
        Phone.objects.exclude(member__room__in=rooms),
        Printout.objects.filter(address__in=list(_printouts_used_since(since))),
        Browser.objects.filter(seen__gte=day),
    )
    typists = StoredRecipe.objects.exclude(pk__in=stale).exclude(typist=None).values("typist")
    visitors = Visitor.objects.exclude(pk__in=typists)
    for rows in owners:
        visitors = visitors.exclude(pk__in=rows.values("visitor"))
    return [
        Unused("room", "rooms", rooms, changing.delete),
        Unused("match", "matches", matches),
        Unused("pack", "packs", Pack.objects.filter(used__lt=day), copies.delete_printout),
        Unused("booklet", "booklets", Booklet.objects.filter(used__lt=day), copies.delete_printout),
        Unused("list, with its sheets", "lists, with their sheets", lists, copies.delete_list),
        Unused(
            "sheet with typed words",
            "sheets with typed words",
            StoredRecipe.objects.filter(pk__in=stale),
            lambda recipe: copies.of_a_sheet(recipe).delete(),
        ),
        Unused("visitor who has nothing left", "visitors who have nothing left", visitors),
    ]


def _sources_used_since(since: datetime) -> Iterator[str]:
    packed = PackedGame.objects.filter(pack__used__gte=since.date()).values("recipe")
    recipes = StoredRecipe.objects.filter(Q(used__gte=since.date()) | Q(pk__in=packed))
    work = Work.objects.filter(room__updated__gte=since)
    for rows in (recipes, Match.objects.filter(updated__gte=since), work):
        for held in rows.exclude(sources="").values_list("sources", flat=True).distinct():
            yield from held.split()
    for plan in Booklet.objects.filter(used__gte=since.date()).values_list("plan", flat=True):
        yield from (plan["wish"]["words"], *plan.get("sources", "").split())


def _printouts_used_since(since: datetime) -> Iterator[str]:
    for model in (Pack, Booklet):
        for one in model.objects.filter(used__gte=since.date()).only("pk"):
            yield one.get_absolute_url()


def clear_out(days: int) -> list[str]:
    """Returns how many of each kind went."""
    kinds = unused_for(days)
    counts = list(map(str, kinds))
    for kind in kinds:
        kind.delete()
    # These hold addresses and whatever was typed at the log-in.
    AccessAttempt.objects.filter(attempt_time__lt=timezone.now() - timedelta(days=days)).delete()
    Session.objects.filter(expire_date__lt=timezone.now()).delete()
    return counts


def clear_out_if_asked() -> None:
    if days := SiteSettings.load().clear_out_after:
        clear_out(days)


def keep_clear() -> None:
    """For a thread of its own. Two processes that clear out at once do no harm."""
    time.sleep(_FIRST_LOOK_SECONDS)
    while True:
        try:
            clear_out_if_asked()
        except (DatabaseError, Http404):
            logger.exception("Clearing out stopped partway, and will go on tomorrow.")
        finally:
            connection.close()
        time.sleep(_LOOK_SECONDS)
