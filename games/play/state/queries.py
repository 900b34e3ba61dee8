"""The queries behind every poll and every move, as plain SQL that SQLite and PostgreSQL share.

The ORM takes several times longer to build one of these than the database takes to answer it.
"""

from collections.abc import Sequence
from typing import Any

from django.db import connection
from django.http import Http404

from games.play.models import Match
from games.play.state.match_state import StoredMove


def is_quiet(match_id: str, revision: int, calm: bool = False) -> bool:
    """Whether the match is still at this revision, and the computer has nothing to do.

    With `calm`, other people's sealed answers are no news.
    """
    same = "%s BETWEEN turned AND revision" if calm else "revision = %s"
    sql = f"SELECT 1 FROM play_match WHERE id = %s AND {same} AND NOT computer_to_move"
    return _finds(sql, [match_id, revision])


def is_unchanged(match: Match) -> bool:
    """With as much of its game as a match's pages show.

    The time is compared too, since a write that is rolled back gives up its revision.
    """
    game = match.game
    sql = """
        SELECT 1 FROM play_match m JOIN catalogue_game g ON g.id = m.game_id
        WHERE m.id = %s AND m.revision = %s AND m.updated = %s AND COALESCE(m.previous_id, '') = %s
        AND g.name = %s AND g.slug = %s AND g.status = %s AND g.hook = %s AND g.steps = %s
    """
    ours = [match.pk, match.revision, _time(match.updated), match.previous_id or ""]
    return _finds(sql, [*ours, game.name, game.slug, game.status, game.hook, game.steps])


def has_unsent(player_id: int) -> bool:
    return _finds("SELECT 1 FROM play_unsentanswer WHERE player_id = %s", [player_id])


def lock(match_id: str) -> None:
    """Keep other writers out until the transaction ends. It may have been deleted since a read."""
    if not list(Match.objects.select_for_update().filter(pk=match_id).values_list("pk")):
        raise Http404


def update(match: Match, from_revision: int) -> bool:
    """False if the match is no longer at that revision. Only a room changes anything else in it."""
    sql = """
        UPDATE play_match SET turned = %s, revision = %s, updated = %s, started = %s, finished = %s,
        computer_to_move = %s, continued = %s, awaited = %s, winners = %s
        WHERE id = %s AND revision = %s
    """
    flags: list[Any] = [match.started, match.finished, match.computer_to_move, match.continued]
    flags += [match.awaited, match.winners]
    with connection.cursor() as cursor:
        cursor.execute(
            sql,
            [match.turned, match.revision, _time(match.updated), *flags, match.pk, from_revision],
        )
        return bool(cursor.rowcount)


def insert(match: Match, rows: Sequence[StoredMove]) -> None:
    sql = """
        INSERT INTO play_move (match_id, number, seat, kind, text, played)
        VALUES (%s, %s, %s, %s, %s, %s)
    """
    values = [(match.pk, r.number, r.seat, str(r.kind), r.text, _time(r.played)) for r in rows]
    with connection.cursor() as cursor:
        cursor.executemany(sql, values)


def _time(moment: Any) -> Any:
    return connection.ops.adapt_datetimefield_value(moment)


def _finds(sql: str, values: list[Any]) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchone() is not None
