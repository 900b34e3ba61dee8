"""A class's list of names. Call `save` inside `changing`."""

import unicodedata
from collections.abc import Mapping, Sequence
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
        name = _shortened(plain_name(pupil.name))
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


def _shortened(name: str) -> str:
    """Later names become initials, the middle ones first, until it fits."""
    words = name.split()
    for at in range(1, len(words)):
        if len(" ".join(words)) > LONGEST_NAME:
            words[at] = f"{words[at][0]}."
    return " ".join(words)


def _letters_of(name: str) -> str:
    """One list has O’Brien and Zoë where another has O'Brien and Zoe."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold()))) or name


def _is_alike(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()


@dataclass(frozen=True)
class Change:
    """What a new list would do to a room."""

    pupils: list[tuple[Pupil, Member | None]]
    leavers: list[Member]

    @classmethod
    def of(cls, room: Room, pupils: Sequence[Pupil], renamed: Mapping[int, str]) -> "Change":
        """`renamed` has the name that a member now goes by. Whoever stays keeps their level and
        their group, unless the list gives them another."""
        leavers = list(room.members.all())
        found: dict[str, Member] = {}
        for spelt in (str.casefold, _letters_of):
            waiting = {spelt(one.name): one.name for one in pupils if one.name not in found}
            for member in list(leavers):
                if name := waiting.pop(spelt(renamed.get(member.pk) or member.name), None):
                    found[name] = member
                    leavers.remove(member)

        def paired(pupil: Pupil) -> tuple[Pupil, Member | None]:
            if (member := found.get(pupil.name)) is None:
                return pupil, None
            level, group = pupil.level or member.level, pupil.group or member.group
            return Pupil(pupil.name, level, group), member

        return cls([paired(one) for one in pupils], leavers)

    @property
    def newcomers(self) -> list[str]:
        return [pupil.name for pupil, member in self.pupils if member is None]


def save(room: Room, pupils: Sequence[Pupil], renamed: Mapping[int, str] | None = None) -> None:
    change = Change.of(room, pupils, renamed or {})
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
