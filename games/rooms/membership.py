"""Joining, leaving and coming back. Call these inside `changing`."""

import contextlib
from datetime import timedelta

from django.utils import timezone

from games.play.people import LONGEST_NAME, plain_name
from games.play.state import actions, store
from games.play.state.actions import Action
from games.play.state.viewer import Viewer
from games.rooms import judging, renaming, running, seating
from games.rooms.classes import pieces
from games.rooms.models import Activity, Bout, Knock, Member, Phone, Room
from games.rooms.roster import Roster
from games.rooms.scoring import NEXT, PLAYED, WON
from games.rules import Refusal
from games.rules.naming import unused
from games.rules.seats import CROWD
from games.rules.wording import quoted
from games.web import disk
from games.web.tokens import token

MOST_ON_A_DEVICE = 6
_SEEN_EVERY, _STILL_IN_USE = timedelta(seconds=15), timedelta(minutes=20)
_MOST_KNOCKS = 3
_MOST_REMEMBERED = 3 * CROWD


class NameTaken(Refusal):
    """It is someone's already, though that may be whoever is asking."""


def _read_name(typed: str) -> str:
    if not (name := plain_name(typed[:200])):
        raise Refusal("Type a name first.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A name can have up to {LONGEST_NAME} characters.")
    return name


def _called(roster: Roster, name: str) -> Member | None:
    return next(
        (one for one in roster.members.values() if one.name.casefold() == name.casefold()), None
    )


def join(room: Room, typed: str, visitor: str) -> Member:
    """With no visitor, the leader is adding someone who has no device. Raises Refusal.

    Typing a name never takes it from its owner, however long their device has been quiet.
    """
    roster, name = Roster(room), _read_name(typed)
    member, here = _called(roster, name), roster.on(visitor)
    if member and member.present and (member in here or not visitor):
        return member
    if member and visitor and member not in here and not member.is_free:
        other = "" if room.locked else f" If you are another {member}, add a letter to your name."
        raise NameTaken(f"Someone in this room is called {member} already.{other}")
    if member is None and room.locked and visitor:
        raise Refusal("The leader has locked this room. Ask them to let you in.")
    if member is None and len(roster.members) >= _MOST_REMEMBERED:
        raise Refusal(
            f"A room remembers up to {_MOST_REMEMBERED} names. The leader can remove some."
        )
    return come_back(member or Member.objects.create(room=room, name=name, present=False), visitor)


def tap(room: Room, name: str, visitor: str, shares: bool) -> None:
    """In a class whose leader allows it. A name that is in use is still for the leader to move."""
    roster = Roster(room)
    member = _called(roster, name) if room.names_can_be_tapped else None
    if member is None:
        raise Refusal("That name cannot be tapped now. Scan your card, or ask your teacher.")
    elsewhere = member.phones.exclude(visitor=visitor)
    if elsewhere.filter(seen__gt=timezone.now() - _STILL_IN_USE).exists():
        raise NameTaken(f"{member} is on another device just now.")
    take_over(member, visitor, shares)


def take_over(member: Member, visitor: str, shares: bool) -> None:
    """In a class, a device is handed on, unless those who have it are sharing."""
    others = member.room.members.filter(phones__visitor=visitor).exclude(pk=member.pk)
    for other in others if member.room.is_a_class and not shares else ():
        step_away(other)
    come_back(member, visitor)


def step_away(member: Member) -> None:
    """They stay in the class, with no device."""
    member.phones.all().delete()
    _follow(member)


def note_presence(code: str, visitor: str) -> None:
    now = timezone.now()
    stale = Phone.objects.filter(visitor_id=visitor, member__room=code, seen__lt=now - _SEEN_EVERY)
    if stale.exists():
        with disk.unless_full():
            Phone.objects.filter(pk__in=list(stale.values_list("pk", flat=True))).update(seen=now)


def knock(room: Room, typed: str, visitor: str) -> None:
    """Asks the leader for a name that is taken. A device asks for one at a time."""
    if (member := _called(Roster(room), _read_name(typed))) is None:
        raise Refusal("Nobody has that name now. Press Join to take it.")
    Knock.objects.filter(visitor=visitor, member__room=room).exclude(member=member).delete()
    if member.knocks.filter(answer="").count() < _MOST_KNOCKS:
        Knock.objects.update_or_create({"answer": ""}, visitor_id=visitor, member=member)


def come_back(member: Member, visitor: str) -> Member:
    """Their seat moves to this visitor's device, from any other."""
    others = Phone.objects.filter(visitor=visitor, member__room=member.room).exclude(member=member)
    if others.count() >= MOST_ON_A_DEVICE:
        raise Refusal(f"Up to {MOST_ON_A_DEVICE} people can share a device.")
    if not member.present and member.room.members.filter(present=True).count() >= CROWD:
        raise Refusal(f"This room is full, with {CROWD} people.")
    member.present, member.is_free = True, False
    member.save()
    member.knocks.all().delete()
    Knock.objects.filter(visitor=visitor, member__room=member.room).exclude(answer="").delete()
    # A class's tablet may be in another child's hands by now.
    for old in () if member.room.is_a_class else member.phones.exclude(visitor=visitor):
        Knock.objects.create(visitor_id=old.visitor_id, member=member, answer=Knock.Answer.MOVED)
    member.phones.all().delete()
    if visitor:
        Phone.objects.create(member=member, visitor_id=visitor)
    _follow(member)
    for bout in _unfinished(member):
        _act_for(bout, member, "return")
    running.fill_in(member.room)
    return member


def rename(member: Member, typed: str) -> None:
    roster, name = Roster(member.room), _read_name(typed)
    if _called(roster, name) not in (None, member):
        raise Refusal(f"Someone else is called {quoted(name)}.")
    member.name = name
    member.save()
    renaming.follow(member, roster)


def take_the_name(member: Member) -> None:
    rename(member, unused("Someone", {one.name for one in member.room.members.all()}, " "))


def free_the_name(member: Member) -> None:
    member.is_free = True
    member.save()
    member.phones.all().delete()
    _follow(member)


def renew_the_link(member: Member) -> None:
    """For a card that is lost. Whoever has come in by it is put out."""
    member.token = token()
    member.save()
    step_away(member)


def leave(member: Member) -> None:
    """Nobody waits for them. In a game for two, their rival wins."""
    member.present = False
    member.save()
    for bout in _unfinished(member):
        if bout.activity.is_in_pairs:
            won = [PLAYED if member.pk in side else WON for side in bout.sides]
            judging.settle(bout, won if bout.sides[1:] else [NEXT])
        elif bout.activity.format == Activity.Format.TOGETHER:
            _act_for(bout, member, "resign")
    _follow(member)
    running.fill_in(member.room)


def remove(member: Member) -> None:
    leave(member)
    room, bouts = member.room, _bouts_of(member)
    member.delete()
    _name_afresh(bouts, room)


def lose_the_name(member: Member) -> None:
    """They have asked to be forgotten. Their score stays, so that nobody else's place changes."""
    if member.room.is_a_class:
        # The list is the teacher's, and a shared tablet may not have been theirs.
        step_away(member)
        return
    leave(member)
    member.pieces.all().delete()
    member.phones.all().delete()
    member.token = token()
    take_the_name(member)
    # Their devices lose their seats in finished games too.
    _name_afresh(_bouts_of(member), member.room)


def _name_afresh(bouts: list[Bout], room: Room) -> None:
    """Finished games too, since a name may have been changed for being rude."""
    roster = Roster(room)
    for bout in bouts:
        seating.reseat(bout, roster)


def _bouts_of(member: Member, **only: bool) -> list[Bout]:
    bouts = Bout.objects.filter(activity__room=member.room, **only)
    return [bout for bout in bouts.select_related("activity", "match") if member.pk in bout.members]


def _unfinished(member: Member) -> list[Bout]:
    return _bouts_of(member, points__isnull=True)


def _follow(member: Member) -> None:
    """A game that was on a device of theirs which has gone moves with them."""
    roster = Roster(member.room)
    for bout in _unfinished(member):
        if bout.tablet and not any(
            one.visitor_id == bout.tablet and not one.is_away for one in roster.phones
        ):
            bout.tablet = next(
                iter(roster.visitors([member.pk]) or roster.visitors(bout.members)), ""
            )
            bout.save()
        seating.reseat(bout, roster)
    pieces.follow(member)


def _act_for(bout: Bout, member: Member, kind: str) -> None:
    """Only for someone who has a seat to themselves, in a game that can go on without them."""
    if not bout.match_id or [member.pk] not in bout.sides:
        return
    state = store.load(bout.match_id)
    seat = bout.sides.index([member.pk]) + 1 + state.match.hosted
    if seat in state.contestants and (state.carries_on_without_one or seat in state.left):
        with contextlib.suppress(Refusal):
            actions.act(Viewer(state), Action(kind, seat=seat), as_computer=True)
