"""The matches in which someone is waiting for a visitor. Nothing here replays a move."""

from django.db import connection

# Plain SQL, which SQLite and PostgreSQL share, since every page asks. Someone who has been removed
# as a friend may still ask for a rematch, but that is not brought to anyone's notice.
_AWAITING = """
    SELECT DISTINCT m.id
    FROM visitors_browser b
    JOIN play_device d ON d.visitor_id = b.visitor_id
    JOIN play_player p ON p.id = d.player_id
    JOIN play_match m ON m.id = p.match_id
    WHERE b.cookie = %s AND m.mode = 'invite' AND ((m.awaited >> p.seat) & 1) = 1
    AND NOT (m.finished AND EXISTS (SELECT 1 FROM friends_parting WHERE match_id = m.id))
"""


def awaiting(cookie: str) -> list[str]:
    """Their ids. Asking by a browser's cookie saves looking up its visitor first."""
    if not cookie:
        return []
    with connection.cursor() as cursor:
        cursor.execute(_AWAITING, [cookie])
        return [match_id for (match_id,) in cursor.fetchall()]
