"""The one way to change a room, which then tells every device in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

from django.db import connection, transaction
from django.http import Http404
from django.utils import timezone

from games.play.models import Match
from games.rooms.models import Room
from games.sheets import ready
from games.web import live


def topic(code: str) -> str:
    return f"room {code}"


@contextmanager
def changing(code: str) -> Iterator[Room]:
    """The room as it now is, with other writers kept out. Nothing is stored if this raises."""
    with transaction.atomic():
        room = Room.objects.select_for_update().filter(pk=code).first()
        if room is None:
            raise Http404
        yield room
        room.revision, room.updated = room.revision + 1, timezone.now()
        room.save()
        connection.on_commit(partial(live.announce, topic(code), room.revision))


def lately_changed() -> list[tuple[str, int]]:
    lately = Room.objects.filter(updated__gt=timezone.now() - timedelta(seconds=5))
    return [(topic(code), revision) for code, revision in lately.values_list("pk", "revision")]


def forget_the_games(room: Room) -> None:
    room.is_over = False
    room.activities.all().delete()
    Match.objects.filter(room=room.code, is_set_work=False).delete()


@transaction.atomic
def delete(room: Room) -> None:
    """With its matches, which have its members' names in them too."""
    connection.on_commit(partial(live.announce, topic(room.code), room.revision + 1))
    forget_the_games(room)
    Match.objects.filter(room=room.code).delete()
    room.delete()
    ready.forget()
