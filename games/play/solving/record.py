"""How one visitor has done at the days' puzzles. The database adds it up, in one pass."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from django.db import connection
from django.db.models import QuerySet

from games.play.models import Solving

# Plain SQL, which SQLite and PostgreSQL share, since the ORM would make a pass for each question.
# A day's puzzle has one seat, so the joins find none twice.
_SUMS = """
    WITH ours AS (
        SELECT s.match_id, s.day, s.solved_on, s.grade, s.hints, s.seconds
        FROM play_device d
        JOIN play_player p ON p.id = d.player_id
        JOIN play_solving s ON s.match_id = p.match_id
        WHERE d.visitor_id = %s AND s.day IS NOT NULL
    )
    SELECT 'day', day, '', COUNT(*), MAX(CASE WHEN solved_on <= day THEN 1 ELSE 0 END)
    FROM ours WHERE solved_on IS NOT NULL GROUP BY day
    UNION ALL
    SELECT 'best', NULL, grade, m.game_id, MIN(seconds)
    FROM ours JOIN play_match m ON m.id = match_id
    WHERE solved_on IS NOT NULL AND grade <> '' AND ours.hints = 0 GROUP BY m.game_id, grade
    UNION ALL
    SELECT 'try', NULL, match_id, 0, 0 FROM ours WHERE day = %s OR (day = %s AND solved_on IS NULL)
"""

ON_TIME_ELSEWHERE: set[date] = set()
"""A device holds only its visitor's latest games, and is told the rest of their streak."""


@dataclass(frozen=True)
class Record:
    tries: list[Solving] = field(default_factory=list)
    """At the puzzles of the day that was asked about, the oldest first."""

    left_over: list[Solving] = field(default_factory=list)
    """Those of the day before it that were begun, and are not finished."""

    best: dict[tuple[int, str], int] = field(default_factory=dict)
    """The fewest seconds with no hints, on any day, by game and grade."""

    solved: dict[date, int] = field(default_factory=dict)
    """How many of each day's."""

    on_time: set[date] = field(default_factory=set)
    """The days that had a puzzle solved on the day itself."""

    def streak(self, today: date) -> int:
        """Days in a row with a puzzle solved on its own day. Today's may be still to do."""
        last, count = today if today in self.on_time else today - timedelta(1), 0
        while last - timedelta(count) in self.on_time:
            count += 1
        return count

    @property
    def longest_streak(self) -> int:
        lasts = (day for day in self.on_time if day + timedelta(1) not in self.on_time)
        return max(map(self.streak, lasts), default=0)


def dailies_of(visitor: str) -> QuerySet[Solving]:
    return Solving.objects.filter(match__players__devices__visitor=visitor, day__isnull=False)


def clock(seconds: float | None) -> str:
    return "" if seconds is None else Solving(seconds=round(seconds)).time


def record_of(visitor: str, day: date) -> Record:
    days = map(connection.ops.adapt_datefield_value, (day, day - timedelta(1)))
    with connection.cursor() as cursor:
        cursor.execute(_SUMS, [visitor, *days])
        rows = cursor.fetchall()
    record, begun = Record(on_time=set(ON_TIME_ELSEWHERE)), []
    for row in rows:
        match row:
            case "day", stored, _, solved, is_on_time:
                one = date.fromisoformat(str(stored))
                record.solved[one] = solved
                if is_on_time:
                    record.on_time.add(one)
            case "best", _, grade, game, seconds:
                record.best[game, grade] = seconds
            case "try", _, match_id, _, _:
                begun.append(match_id)
    if begun:
        tries = Solving.objects.filter(pk__in=begun).select_related("match__game")
        for solving in tries.defer("match__content", "match__spent").order_by(
            "match__created", "pk"
        ):
            if solving.day == day:
                record.tries.append(solving)
            elif not solving.match.finished:
                record.left_over.append(solving)
    return record
