"""A class's list of names. Call `save` inside `changing`."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.lists.class_list import Pupil, read_class
from games.lists.errors import BadList
from games.play.people import LONGEST_NAME, plain_name
from games.rooms import membership, running
from games.rooms.models import Member, Room
from games.rules import Refusal
from games.rules.naming import unused
from games.rules.seats import CROWD
from games.rules.wording import quoted


def read(text: str) -> list[Pupil]:
    """A second Sam is Sam 2. Raises Refusal."""
    try:
        listed = read_class(text)
    except BadList as error:
        raise Refusal(f"Check the names. {error}") from error
    pupils: list[Pupil] = []
    for pupil in listed:
        name = plain_name(pupil.name)
        same = [one.name for one in pupils]
        name = unused(next((one for one in same if _is_alike(one, name)), name), same, " ")
        for words, what in ((name, "name"), (pupil.group, "group’s name")):
            if len(words) > LONGEST_NAME:
                raise Refusal(
                    f"{quoted(words)} is too long. A {what} can have {LONGEST_NAME} characters."
                )
        pupils += [Pupil(name, pupil.level, plain_name(pupil.group))] if name else []
    if not pupils:
        raise Refusal("Paste the names first, one to a line.")
    if len(pupils) > CROWD:
        raise Refusal(f"A class can have up to {CROWD} names, and this list has {len(pupils)}.")
    return pupils


def _is_alike(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()


@dataclass(frozen=True)
class Change:
    """What a new list would do to a room."""

    pupils: list[tuple[Pupil, Member | None]]
    leavers: list[Member]

    @classmethod
    def of(cls, room: Room, pupils: Sequence[Pupil]) -> "Change":
        """Whoever stays keeps their level and their group, unless the list gives any."""
        members = {one.name.casefold(): one for one in room.members.all()}
        has_levels, has_groups = any(one.level for one in pupils), any(one.group for one in pupils)
        paired: list[tuple[Pupil, Member | None]] = []
        for name, level, group in pupils:
            if member := members.pop(name.casefold(), None):
                level = level if has_levels else member.level
                group = group if has_groups else member.group
            paired.append((Pupil(name, level, group), member))
        return cls(paired, list(members.values()))


def save(room: Room, pupils: Sequence[Pupil]) -> None:
    change = Change.of(room, pupils)
    for leaver in change.leavers:
        membership.remove(leaver)
    for pupil, member in change.pupils:
        if member is None:
            Member.objects.create(room=room, **pupil._asdict())
            continue
        member.level, member.group, member.present = pupil.level, pupil.group, True
        membership.rename(member, pupil.name)
    if not room.is_a_class:
        room.is_a_class, room.locked, room.shows_rankings = True, True, False
    running.fill_in(room)
