"""An activity from its first round to its last. Call these inside `changing`."""

import contextlib
from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.http import Http404

from games.rooms import changing, judging, pairing, scoring, seating
from games.rooms.models import Activity, Bout, Member, Room
from games.rooms.pairing import History
from games.rooms.roster import TEAMS, Roster
from games.rooms.scoring import NEXT, PLAYED
from games.rules import Refusal
from games.rules.chance import Chance
from games.rules.wording import counted

Format = Activity.Format


def start(room: Room, **chosen: Any) -> Activity:
    """Whatever was going on is ended first. Raises Refusal."""
    if before := room.current():
        end(before)
    room.paused = room.is_over = False
    room.up_next = None
    activity = Activity.objects.create(
        room=room, number=before.number + 1 if before else 1, **chosen
    )
    roster = Roster(room)
    if not roster.present:
        raise Refusal("Nobody has joined yet.")
    if activity.format == Format.TOGETHER:
        seating.seat(activity, _sides(activity, roster), roster)
    elif activity.format == Format.ALONE:
        for member in roster.present:
            seating.seat(activity, [[member.pk]], roster)
    elif len(roster.present) < 2:
        raise Refusal("A game in pairs needs at least two people.")
    else:
        _pair_everyone(activity, roster)
    return activity


def form_teams(room: Room, count: int) -> None:
    """Those who share a device stay together. 0 breaks the teams up."""
    roster = Roster(room)
    units = {tuple(users): None for users in roster.users.values() if users}
    together = [*units, *((one.pk,) for one in roster.present)]
    teams: list[list[int]] = [[] for _ in range(count)]
    shuffled = Chance(f"{room.code}/{room.revision}").shuffled(together, "teams")
    for unit in sorted(shuffled, key=len, reverse=True) if count else ():
        min(teams, key=len).extend([one for one in unit if not any(one in team for team in teams)])
    room.members.update(team=0)
    for number, team in enumerate(teams, 1):
        room.members.filter(pk__in=team).update(team=number)


def _sides(activity: Activity, roster: Roster) -> list[list[int]]:
    """Too many for the game are put into teams."""
    play = activity.game.title.play
    assert play is not None
    most = min(len(TEAMS), play.players[-1])
    if play.handout:
        return [[one.pk] for one in roster.present]
    if not (play.rules.hosted or roster.users):
        raise Refusal(f"{activity.game} needs at least one device. Join from one, and share it.")
    if activity.in_teams or len(roster.present) > play.players[-1]:
        teams = {one.team for one in roster.present}
        if 0 in teams or not 2 <= len(teams) <= most:
            form_teams(activity.room, max(2, min(most, len(roster.present) // 4)))
            roster.members = Roster(activity.room).members
        activity.in_teams = True
        activity.save()
        teams = {one.team for one in roster.present}
        sides = [[one.pk for one in roster.present if one.team == team] for team in sorted(teams)]
    else:
        sides = [[one.pk] for one in roster.present]
    if len(sides) < play.players[0]:
        raise Refusal(f"{activity.game} needs at least {counted(play.players[0], 'player')}.")
    return sides


def _history(activity: Activity) -> History:
    return History.of(bout.members for bout in activity.bouts.all())


def still_in(activity: Activity, roster: Roster) -> list[int]:
    present = [one.pk for one in roster.present]
    if activity.format != Format.KNOCKOUT or not (bouts := list(activity.bouts.all())):
        return present
    entered = {member for bout in bouts for member in bout.members}
    out = {
        side[0]
        for bout in bouts
        for side, points in zip(bout.sides, bout.points or (), strict=False)
        if points == PLAYED
    }
    return [one for one in present if one in entered - out]


def _pair_everyone(activity: Activity, roster: Roster) -> None:
    people = Chance(activity.seed).shuffled(still_in(activity, roster), "order")
    is_a_robin = activity.format == Format.ROUND_ROBIN
    pairs, bye = pairing.next_round(
        people,
        _history(activity),
        scoring.earned(activity.bouts.all()) if activity.format == Format.SWISS else None,
        pairing.by_the_circle(people, activity.round - 1) if is_a_robin else (),
    )
    has_a_bye = bye is not None and activity.format != Format.FREE
    _sit_down(activity, [*pairs, *([(bye,)] if bye and has_a_bye else [])], roster)


def _sit_down(activity: Activity, games: Sequence[Sequence[int]], roster: Roster) -> None:
    """A pair for whom there is no device plays on paper."""
    play = activity.game.title.play
    taken = set(activity.bouts.filter(points__isnull=True).values_list("tablet", flat=True))
    for game, tablet in zip(games, seating.tablets_for(games, roster, taken), strict=True):
        sides = [[member] for member in game]
        has_a_rival = game[1:] or (activity.with_the_computer and play and play.has_computer)
        if has_a_rival and tablet is not None:
            seating.seat(activity, sides, roster, tablet)
        else:
            points = None if game[1:] else [NEXT]
            Bout.objects.create(activity=activity, round=activity.round, sides=sides, points=points)


def has_another_round(activity: Activity, roster: Roster) -> bool:
    if activity.ended or not activity.is_in_pairs or activity.format == Format.FREE:
        return False
    people = len(still_in(activity, roster))
    if activity.format == Format.KNOCKOUT:
        return people > 1
    return people > 1 and activity.round < (activity.rounds or people - 1 + people % 2)


def end_the_round(activity: Activity) -> None:
    for bout in activity.bouts.filter(points__isnull=True):
        judging.settle_as_it_stands(bout)


def next_round(activity: Activity) -> None:
    end_the_round(activity)
    roster = Roster(activity.room)
    if has_another_round(activity, roster):
        activity.round += 1
        _pair_everyone(activity, roster)
    else:
        activity.ended = True
    activity.save()


def end(activity: Activity) -> None:
    end_the_round(activity)
    activity.ended = True
    activity.save()


def put_on_paper(bout: Bout) -> None:
    match, bout.match, bout.tablet = bout.match, None, ""
    bout.save()
    if match:
        match.delete()


def _overtaken(code: str) -> Any:
    """Bouts whose matches have ended, or had a score corrected, since they were last looked at."""
    unscored = Q(points__isnull=True) | Q(scored_at__lt=F("match__revision"))
    return Bout.objects.filter(unscored, activity__room=code, match__finished=True)


def catch_up_with(code: str) -> None:
    """Safe to call at any time, so that nothing is lost if the server stops as a game ends."""
    if not _overtaken(code).exists():
        return
    with contextlib.suppress(Http404), changing.changing(code) as room:
        for bout in _overtaken(code).select_related("activity").order_by("match__updated"):
            judging.score(bout)
        fill_in(room)


def fill_in(room: Room) -> None:
    """Find a game for whoever has none, where the activity allows."""
    activity, roster = room.current(), Roster(room)
    if activity is None or activity.ended:
        return
    if activity.format == Format.FREE:
        bouts = list(activity.bouts.all())
        busy = [member for bout in bouts if bout.points is None for member in bout.members]
        last = {member: bout.pk for bout in bouts for member in bout.members}
        free = (
            one.pk for one in roster.present if one.pk not in busy and not roster.is_away(one.pk)
        )
        waiting = sorted(free, key=lambda member: last.get(member, 0))
        _sit_down(activity, pairing.as_they_come(waiting, busy, _history(activity)), roster)
        return
    bouts = list(activity.bouts.filter(round=activity.round).select_related("match"))
    placed = {member for bout in bouts for member in bout.members}
    for member in (one for one in roster.present if one.pk not in placed):
        _admit(activity, member, bouts, roster)
        bouts = list(activity.bouts.filter(round=activity.round).select_related("match"))


def _admit(activity: Activity, member: Member, bouts: Sequence[Bout], roster: Roster) -> None:
    """A latecomer."""
    if activity.format == Format.ALONE:
        seating.seat(activity, [[member.pk]], roster)
    elif activity.format == Format.TOGETHER:
        _admit_to_the_crowd(bouts[0], member, roster)
    elif any(bout.points is None for bout in bouts) and (
        activity.format != Format.KNOCKOUT or activity.round == 1
    ):
        # The odd one out gets a rival after all, unless they have begun against the computer.
        odd = next(
            (
                one
                for one in bouts
                if not one.sides[1:] and not (one.match and one.match.moves.exists())
            ),
            None,
        )
        if odd:
            put_on_paper(odd)
            odd.delete()
        _sit_down(activity, [(*(odd.members if odd else ()), member.pk)], roster)


def _admit_to_the_crowd(bout: Bout, member: Member, roster: Roster) -> None:
    if bout.points is not None or bout.match is None:
        return
    play = bout.match.play
    if bout.activity.in_teams:
        smallest = min(bout.sides, key=len)
        member.team = next(
            (roster.members[one].team for one in smallest if one in roster.members), 0
        )
        member.save()
        smallest.append(member.pk)
    elif play.handout or (play.rules.admits_latecomers and len(bout.sides) < play.players[-1]):
        bout.sides.append([member.pk])
    else:
        return
    # One more seat could change who was in a tie-break. They then wait for the next game.
    with contextlib.suppress(Refusal), transaction.atomic():
        bout.save()
        seating.reseat(bout, roster)
