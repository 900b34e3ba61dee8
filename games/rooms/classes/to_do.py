"""The latest work, for a child and for the teacher. A year of older work costs these nothing."""

from typing import NamedTuple

from django.db.models import QuerySet

from games.rooms.classes import pieces
from games.rooms.classes.report import Child
from games.rooms.models import Member, Piece, Room, Work

MOST_OPEN = 20
ON_THE_BOARD = 4


class Task(NamedTuple):
    work: Work
    child: Child


class Progress(NamedTuple):
    work: Work
    finished: int
    of: int


def open_in(room: Room) -> QuerySet[Work]:
    return room.work.filter(is_open=True).select_related("game")


def for_a_child(member: Member) -> list[Task]:
    """What is still to do comes first."""
    latest = list(open_in(member.room).defer("setups")[: 3 * MOST_OPEN])
    own = Piece.objects.filter(work__in=[one.pk for one in latest], member=member)
    pieces.catch_up(own.filter(match__finished=True))
    found = {one.work_id: one for one in own.defer("content")}
    tasks = [
        Task(work, Child(member, found.get(work.pk)))
        for work in latest
        if work.is_for(member, found.get(work.pk))
    ]
    undone = [one for one in tasks if not one.child.is_finished][:MOST_OPEN]
    return undone + [one for one in tasks if one.child.is_finished][:ON_THE_BOARD]


def for_the_teacher(room: Room, most: int | None = ON_THE_BOARD) -> list[Progress]:
    latest, members = list(room.work.defer("setups")[:most]), list(room.members.all())
    theirs = Piece.objects.filter(work__in=[one.pk for one in latest])
    pieces.catch_up(theirs.filter(match__finished=True))
    done: dict[int, dict[int, bool]] = {work.pk: {} for work in latest}
    for work_id, member, is_finished in theirs.values_list("work", "member", "is_finished"):
        done[work_id][member] = is_finished
    return [
        Progress(
            work,
            sum(done[work.pk].values()),
            sum(one.pk in done[work.pk] or work.is_for(one, None) for one in members),
        )
        for work in latest
    ]
