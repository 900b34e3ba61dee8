"""Joining, leaving and coming back. Call these inside `changing`."""

import contextlib

from games.play.people import LONGEST_NAME, plain_name
from games.play.state import actions, store
from games.play.state.actions import Action
from games.play.state.viewer import Viewer
from games.rooms import judging, running, seating
from games.rooms.models import Activity, Bout, Member, Phone, Room
from games.rooms.roster import Roster
from games.rooms.scoring import NEXT, PLAYED, WON
from games.rules import Refusal
from games.rules.protocol import CROWD
from games.rules.wording import quoted

MOST_ON_A_DEVICE = 6
_MOST_REMEMBERED = 3 * CROWD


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


def join(room: Room, typed: str, browser: str) -> Member:
    """With no browser, the leader is adding someone who has no device. Raises Refusal.

    A name that is not in use on another device is its owner coming back.
    """
    roster, name = Roster(room), _read_name(typed)
    member, here = _called(roster, name), roster.on(browser)
    if member and member.present and (member in here or not browser):
        return member
    if member and member.present and roster.browsers([member.pk]) and not roster.is_away(member.pk):
        raise Refusal(
            f"{member} is here already, on another device. Choose another name. If that is you, "
            "wait a minute and try again, or ask the leader to free your name."
        )
    if member is None and room.locked and browser:
        raise Refusal("The leader has locked this room. Ask them to let you in.")
    if len(here) >= MOST_ON_A_DEVICE and member not in here:
        raise Refusal(f"Up to {MOST_ON_A_DEVICE} people can share a device.")
    if member is None and len(roster.members) >= _MOST_REMEMBERED:
        raise Refusal(
            f"A room remembers up to {_MOST_REMEMBERED} names. The leader can remove some."
        )
    return come_back(member or Member.objects.create(room=room, name=name, present=False), browser)


def come_back(member: Member, browser: str) -> Member:
    """Their seat moves to this browser, from any other."""
    if not member.present and member.room.members.filter(present=True).count() >= CROWD:
        raise Refusal(f"This room is full, with {CROWD} people.")
    member.present = True
    member.save()
    member.phones.all().delete()
    if browser:
        Phone.objects.create(member=member, browser=browser)
    _follow(member)
    for bout in _unfinished(member):
        _act_for(bout, member, "return")
    running.fill_in(member.room)
    return member


def rename(member: Member, typed: str) -> None:
    name = _read_name(typed)
    if _called(Roster(member.room), name) not in (None, member):
        raise Refusal(f"Someone else is called {quoted(name)}.")
    member.name = name
    member.save()
    _name_afresh(_bouts_of(member), member.room)


def free_the_name(member: Member) -> None:
    member.phones.all().delete()
    _follow(member)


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
            one.browser == bout.tablet and not one.is_away for one in roster.phones
        ):
            bout.tablet = next(
                iter(roster.browsers([member.pk]) or roster.browsers(bout.members)), ""
            )
            bout.save()
        seating.reseat(bout, roster)


def _act_for(bout: Bout, member: Member, kind: str) -> None:
    """Only for someone who has a seat to themselves, in a game that can go on without them."""
    if not bout.match_id or [member.pk] not in bout.sides:
        return
    state = store.load(bout.match_id)
    seat = bout.sides.index([member.pk]) + 1 + state.match.hosted
    if seat in state.contestants and (state.carries_on_without_one or seat in state.left):
        with contextlib.suppress(Refusal):
            actions.act(Viewer(state), Action(kind, seat=seat), as_computer=True)
