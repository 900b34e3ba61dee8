"""Who is in a room, and on which devices."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import cycle

from django.db.models import F

from games.rooms.models import Member, Phone, Room
from games.rules.wording import listed

TEAMS = ("Blue", "Red", "Green", "Purple", "Orange", "Teal", "Pink", "Brown")


class Roster:
    """As it was when this was made."""

    def __init__(self, room: Room) -> None:
        self.room = room
        # One query, since two would disagree about someone who joins between them.
        rows = room.members.annotate(
            phone=F("phones__pk"), visitor=F("phones__visitor"), seen=F("phones__seen")
        )
        self.members: dict[int, Member] = {one.pk: one for one in rows}
        self.phones = [
            Phone(pk=one.phone, member_id=one.pk, visitor_id=one.visitor, seen=one.seen)
            for one in sorted(rows, key=lambda one: one.phone or 0)
            if one.phone
        ]

    @property
    def present(self) -> list[Member]:
        return [one for one in self.members.values() if one.present]

    @cached_property
    def users(self) -> dict[str, list[int]]:
        """The present members on each browser, in the order that the browsers came."""
        users: dict[str, list[int]] = {}
        for phone in self.phones:
            users.setdefault(phone.visitor_id, []).extend(
                [phone.member_id] * self.members[phone.member_id].present
            )
        return users

    @cached_property
    def lenders(self) -> dict[int, str]:
        """For each present member with no device, one to borrow. They are shared out evenly."""
        in_use = [visitor for visitor, users in self.users.items() if users]
        without = (one.pk for one in self.present if not self.visitors([one.pk]))
        return dict(zip(without, cycle(in_use), strict=False))

    def on(self, visitor: str) -> list[Member]:
        return [self.members[one.member_id] for one in self.phones if one.visitor_id == visitor]

    def visitors(self, members: Iterable[int]) -> list[str]:
        wanted = set(members)
        return [visitor for visitor, users in self.users.items() if wanted.intersection(users)]

    def has_their_own(self, member: int) -> bool:
        return [member] in self.users.values()

    def is_away(self, member: int) -> bool:
        """Whether they have a device, and it has gone quiet."""
        theirs = [phone for phone in self.phones if phone.member_id == member]
        return bool(theirs) and all(phone.is_away for phone in theirs)

    def tablet(self, visitor: str) -> str:
        """What to call a device when telling people to go to it."""
        if visitor not in self.users:
            return ""
        users = self.users[visitor]
        if len(users) == 1:
            return f"{self.members[users[0]]}’s device"
        return f"tablet {list(self.users).index(visitor) + 1}"

    def name_of(self, side: Sequence[int], in_teams: bool = False) -> str:
        members = [self.members[one] for one in side if one in self.members]
        if in_teams and members and members[0].team:
            return f"{TEAMS[members[0].team - 1]} team"
        return listed(members) or "Someone who has gone"
