"""Who a visitor's friends are. No list is kept: it is read from the matches that they share."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db import transaction

from games.drawing.marks import MARKS, PENS
from games.friends.models import Parting, Proposal
from games.play.models import Device, Match
from games.play.people import usual_name
from games.play.state.standing import bits
from games.rules import Seat

_USUAL_NAMES = {*MARKS.values(), *(usual_name("solid", pen) for pen in range(1, PENS + 1))}


class Side(NamedTuple):
    seat: Seat
    name: str
    visitors: frozenset[str]


class Played(NamedTuple):
    """As much of a match as a friendship needs."""

    pk: str
    game: int
    board_name: str
    number: int
    winners: int
    created: datetime
    parted: datetime | None


class Meeting(NamedTuple):
    match: Played
    ours: Side
    theirs: Side


@dataclass(frozen=True)
class Friend:
    meetings: list[Meeting]
    """The latest first."""

    @property
    def latest(self) -> Meeting:
        return self.meetings[0]

    @property
    def handle(self) -> str:
        """The oldest match, since the newest may be one that is deleted unanswered."""
        return self.meetings[-1].match.pk

    @property
    def matches(self) -> list[str]:
        return [one.match.pk for one in self.meetings]

    @property
    def name(self) -> str:
        """The last that they typed, if they ever did."""
        return _typed([one.theirs.name for one in self.meetings])

    @property
    def knows_us_as(self) -> str:
        return _typed([one.ours.name for one in self.meetings])

    @property
    def wins(self) -> int:
        return sum(one.match.winners == bits([one.ours.seat]) for one in self.meetings)

    @property
    def losses(self) -> int:
        return sum(one.match.winners == bits([one.theirs.seat]) for one in self.meetings)

    @property
    def draws(self) -> int:
        return sum(one.match.winners == bits([1, 2]) for one in self.meetings)

    @property
    def is_removed(self) -> bool:
        """Only a new invitation undoes it. A rematch does not."""
        partings = [one.match.parted for one in self.meetings if one.match.parted]
        if not partings:
            return False
        parted = max(partings)
        return not any(
            one.match.number == 1 and one.match.created > parted for one in self.meetings
        )

    def __str__(self) -> str:
        return self.name or f"Your friend who played as {self.latest.theirs.name}"


def friends_of(visitor: str) -> list[Friend]:
    """The one with the newest match first. Visitors who have shared a seat are one person, who
    has used their private link on another device."""
    person: dict[str, frozenset[str]] = {}
    meetings = _meetings(visitor)
    for one in meetings:
        visitors = one.theirs.visitors
        same = visitors.union(*(person.get(other, ()) for other in visitors))
        person |= dict.fromkeys(same, same)
    by_person: dict[frozenset[str], list[Meeting]] = defaultdict(list)
    for one in meetings:
        by_person[person[min(one.theirs.visitors)]].append(one)
    return [friend for friend in map(Friend, by_person.values()) if not friend.is_removed]


def friend_in(match_id: str, visitor: str) -> Friend | None:
    """A friend is named by any match with them, since a visitor's id is never shown."""
    return next((one for one in friends_of(visitor) if match_id in one.matches), None)


@transaction.atomic
def remove(friend: Friend) -> None:
    """For both of them. They keep their games, but for any that one of them never answered."""
    unanswered = Proposal.objects.unanswered().filter(match__in=friend.matches)
    going = set(unanswered.values_list("match", flat=True))
    Match.objects.filter(pk__in=going).delete()
    Parting.objects.bulk_create(
        [Parting(match_id=one) for one in friend.matches if one not in going],
        update_conflicts=True,
        unique_fields=["match"],
        update_fields=["made"],
    )


def _meetings(visitor: str) -> list[Meeting]:
    if not visitor:
        return []
    invited = Match.objects.played_in(visitor).filter(mode=Match.Mode.INVITE, room="")
    # Only a party's leader has no pen.
    for_two = invited.exclude(players__seat=3).exclude(players__pen=0).order_by("-created")
    devices = Device.objects.filter(player__match__in=for_two.values("pk"))
    sides: dict[str, dict[Seat, Side]] = defaultdict(dict)
    columns = ("player__match", "player__seat", "player__name", "visitor")
    for match_id, seat, name, holder in devices.values_list(*columns):
        side = sides[match_id].get(seat, Side(seat, name, frozenset()))
        sides[match_id][seat] = side._replace(visitors=side.visitors | {holder})
    meetings = []
    for row in for_two.values_list(
        "pk", "game", "board_name", "number", "winners", "created", "parting__made"
    ):
        match = Played(*row)
        ours = [side for side in sides[match.pk].values() if visitor in side.visitors]
        theirs = [side for side in sides[match.pk].values() if visitor not in side.visitors]
        if ours and theirs:
            meetings.append(Meeting(match, ours[0], theirs[0]))
    return meetings


def _typed(names: list[str]) -> str:
    return next((name for name in names if name not in _USUAL_NAMES), "")
