"""All that a leader's buttons do. Call `obey` inside `changing`."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from django.db.models import QuerySet

from games.engines.protocol import Grade
from games.play.people import read_names
from games.play.state import pausing, store
from games.rooms import changing, claims, judging, membership, running, scoring
from games.rooms.models import Activity, Bout, Correction, Knock, Member, Room
from games.rooms.overview import Overview
from games.rooms.roster import TEAMS
from games.rooms.scoring import NEXT, PLAYED, WON
from games.rules import Refusal

Named = TypeVar("Named", Member, Bout, Knock)
_SWITCHES = ("locked", "closed", "paused", "shows_rankings")
_FOR_A_PAIR = {"first": [WON, PLAYED], "draw": [NEXT, NEXT], "second": [PLAYED, WON]}
_MOVED_ON = "That game has moved on, so nothing was changed."
_FOR_ONE = {"done": [WON], "tried": [PLAYED], "none": [0]}


def obey(room: Room, form: Mapping[str, str]) -> None:
    """A button's value is a verb, and perhaps whom or what it is about, and how. Raises Refusal."""
    verb, about, how = [*form.get("do", "add").split(" ", 2), "", ""][:3]
    if verb == "set" and about in _SWITCHES:
        setattr(room, about, how == "1")
        if about == "paused":
            unfinished = Bout.objects.filter(activity__room=room, points__isnull=True).exclude(
                match=None
            )
            pausing.pause(list(unfinished.values_list("match", flat=True)), room.paused)
    elif verb == "add":
        for name in read_names(form.get("name", "")):
            membership.join(room, name, "")
    elif verb == "teams" and (count := form.get("teams", "")) in map(
        str, (0, *range(2, len(TEAMS) + 1))
    ):
        running.form_teams(room, int(count))
    elif verb == "afresh":
        Correction.objects.filter(member__room=room).delete()
        changing.forget_the_games(room)
    elif verb in _WITH_THE_ROUND:
        _with_the_round(room, verb, about)
    elif verb == "knock" and (
        knock := _one_of(Knock.objects.filter(member__room=room, answer=""), about)
    ):
        if how == "yes":
            membership.come_back(room.members.get(pk=knock.member_id), knock.visitor_id)
        else:
            knock.answer = Knock.Answer.NO
            knock.save()
    elif verb == "bout":
        _with_a_bout(room, about, how, form)
    elif verb in _WITH_A_MEMBER and (member := _one_of(room.members.all(), about)):
        _WITH_A_MEMBER[verb](member, form)
    else:
        raise Refusal("That could not be done. They may have gone already.")


def _one_of(rows: QuerySet[Named], number: str) -> Named | None:
    return (
        rows.filter(pk=number).first()
        if number.isdecimal() and number.isascii() and len(number) < 10
        else None
    )


_WITH_THE_ROUND = ("next", "end", "podium")


def _with_the_round(room: Room, verb: str, stamp: str) -> None:
    overview = Overview(room)
    if stamp != overview.stamp:
        raise Refusal("The room had already moved on, so nothing more was done.")
    room.paused, room.is_over = False, verb == "podium"
    if activity := overview.activity:
        activity.room = room
        (running.next_round if verb == "next" else running.end)(activity)


def _with_a_bout(room: Room, number: str, how: str, form: Mapping[str, str]) -> None:
    bout = _one_of(Bout.objects.filter(activity__room=room), number)
    if bout is None:
        raise Refusal(_MOVED_ON)
    is_a_pair = bout.activity.is_in_pairs and len(bout.sides) == 2
    is_alone = bout.activity.format == Activity.Format.ALONE
    if is_a_pair and how == "paper" and bout.points is None:
        running.put_on_paper(bout)
    elif is_a_pair and how in _FOR_A_PAIR:
        judging.settle(bout, _FOR_A_PAIR[how])
    elif is_alone and how == "first":
        judging.put_first(bout)
    elif is_alone and how in _FOR_ONE:
        judging.settle(bout, _FOR_ONE[how])
    elif how == "points" and bout.points is not None and not is_alone:
        judging.settle(bout, _points_in(form, bout.points))
    elif how.startswith("card ") and bout.match and bout.match.play.handout:
        _name_a_cards_owner(bout, how.removeprefix("card "), form.get("owner", ""))
    else:
        raise Refusal(_MOVED_ON)
    running.fill_in(room)


def _points_in(form: Mapping[str, str], before: list[int]) -> list[int]:
    typed = (form.get(f"side-{place}", "") for place in range(len(before)))
    allowed = [str(points) for points in scoring.LABELS]
    return [int(new) if new in allowed else old for new, old in zip(typed, before, strict=True)]


def _name_a_cards_owner(bout: Bout, code: str, number: str) -> None:
    owner = _one_of(bout.activity.room.members.all(), number)
    if owner is None or not bout.match_id:
        raise Refusal("Choose whose card it is.")
    claims.name_the_owner(bout, store.load(bout.match_id), code, owner.pk)
    if bout.scored_at is not None:
        judging.score(bout)
    elif bout.points is not None:
        judging.settle_as_it_stands(bout)


def _edit(member: Member, form: Mapping[str, str]) -> None:
    level, team = form.get("level", ""), form.get("team", "")
    member.level = level if level in list(Grade) else ""
    member.team = int(team) if team in map(str, range(len(TEAMS) + 1)) else 0
    membership.rename(member, form.get("name", member.name))


_WITH_A_MEMBER: Mapping[str, Callable[[Member, Mapping[str, str]], object]] = {
    "edit": _edit,
    "more": lambda member, form: Correction.objects.create(member=member, points=1),
    "less": lambda member, form: Correction.objects.create(member=member, points=-1),
    "free": lambda member, form: membership.free_the_name(member),
    "card": lambda member, form: membership.renew_the_link(member),
    "out": lambda member, form: membership.leave(member),
    "in": lambda member, form: membership.come_back(
        member, next((one.visitor_id for one in member.phones.all()), "")
    ),
    "remove": lambda member, form: membership.remove(member),
}
