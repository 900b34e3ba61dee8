"""One running score, by one rule for every game."""

import json
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from games.rooms.models import Bout, Correction, Member, Room

WON, NEXT, PLAYED = 3, 2, 1

LABELS = {WON: "3: won", NEXT: "2: second, or a draw", PLAYED: "1: had a go", 0: "0: did not play"}
RULE = "Winning is 3 points. Coming second, or a draw, is 2. Having a go is 1."


class Standing(NamedTuple):
    place: int
    member: Member
    points: int


def points_for(ranks: Sequence[int]) -> list[int]:
    """Of two sides, the second has lost. If all are level, that is a draw."""
    if len(set(ranks)) == 1:
        return [NEXT] * len(ranks)
    second = sorted(set(ranks))[1] if len(ranks) > 2 else None
    is_a_second = sum(rank == second for rank in ranks) < len(ranks) - ranks.count(min(ranks))
    return [
        WON if rank == min(ranks) else NEXT if rank == second and is_a_second else PLAYED
        for rank in ranks
    ]


def earned(bouts: QuerySet[Bout]) -> Counter[int]:
    """By member. Everyone in a team gets the team's points."""
    # Every page of a room asks, and making a model of each bout would take ten times as long.
    results = bouts.order_by().filter(points__isnull=False)
    totals: Counter[int] = Counter()
    for result in results.values_list(Cast("sides", TextField()), Cast("points", TextField())):
        for member, points in _shares(*result):
            totals[member] += points
    return totals


@lru_cache(maxsize=8192)
def _shares(sides: str, points: str) -> tuple[tuple[int, int], ...]:
    """Each member of a bout with their points, from its columns as they are stored."""
    scored = zip(json.loads(sides), json.loads(points) or (), strict=False)
    return tuple((member, share) for side, share in scored for member in side)


def corrections(room: Room) -> Counter[int]:
    totals: Counter[int] = Counter()
    for member, points in Correction.objects.filter(member__room=room).values_list(
        "member", "points"
    ):
        totals[member] += points
    return totals


def standings(room: Room, members: Sequence[Member]) -> list[Standing]:
    """The best first. Equal points share a place."""
    totals = earned(Bout.objects.filter(activity__room=room))
    totals.update(corrections(room))
    scores = [totals[member.pk] for member in members]
    placed = (
        Standing(1 + sum(other > score for other in scores), member, score)
        for member, score in zip(members, scores, strict=True)
    )
    return sorted(placed, key=lambda one: (one.place, one.member.name.casefold()))
