"""Giving seats new names in many matches at once, without replaying any."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.play.models import Match, Player
from games.play.state import store
from games.rules import Seat


class Renaming(NamedTuple):
    match_id: str
    seat: Seat
    name: str


@transaction.atomic(savepoint=False)
def rename(renamings: Iterable[Renaming]) -> None:
    """Each match's revision rises by one, and every page that shows it is told."""
    longest = Player._meta.get_field("name").max_length
    alike: dict[tuple[Seat, str], list[str]] = defaultdict(list)
    for match_id, seat, name in renamings:
        alike[seat, name[:longest]].append(match_id)
    matches = Match.objects.filter(pk__in={one for group in alike.values() for one in group})
    revisions = list(matches.select_for_update().order_by("pk").values_list("pk", "revision"))
    matches.update(revision=F("revision") + 1, turned=F("revision") + 1, updated=timezone.now())
    for (seat, name), group in alike.items():
        Player.objects.filter(match__in=group, seat=seat).update(name=name)
    for match_id, revision in revisions:
        store.announce(match_id, revision + 1)
