"""One running score, by one rule for every game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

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


def earned(bouts: Iterable[Bout]) -> Counter[int]:
    """By member. Everyone in a team gets the team's points."""
    totals: Counter[int] = Counter()
    for bout in bouts:
        for side, points in zip(bout.sides, bout.points or (), strict=False):
            totals.update(dict.fromkeys(side, points))
    return totals


def corrections(room: Room) -> Counter[int]:
    totals: Counter[int] = Counter()
    for member, points in Correction.objects.filter(member__room=room).values_list(
        "member", "points"
    ):
        totals[member] += points
    return totals


def standings(room: Room, members: Sequence[Member]) -> list[Standing]:
    """The best first. Equal points share a place."""
    totals = earned(Bout.objects.filter(activity__room=room).only("sides", "points"))
    totals.update(corrections(room))
    scores = [totals[member.pk] for member in members]
    placed = (
        Standing(1 + sum(other > score for other in scores), member, score)
        for member, score in zip(members, scores, strict=True)
    )
    return sorted(placed, key=lambda one: (one.place, one.member.name.casefold()))
