"""What day it is for a visitor."""

import re
from datetime import date, datetime, timedelta

from django.http import HttpRequest
from django.utils import timezone

from games.web import zones


def today(request: HttpRequest) -> date:
    return timezone.localdate(timezone=zones.zone_of(request))


def counts_on(request: HttpRequest, day: date | None, begun: datetime) -> date:
    """The date to give a puzzle that is solved now. `day` is for one of that day's.

    Whoever began it before its midnight keeps the day, if they finish it on the next.
    """
    now = today(request)
    if (
        day
        and now == day + timedelta(1)
        and timezone.localdate(begun, zones.zone_of(request)) < now
    ):
        return day
    return now


def heading(day: date) -> str:
    """Stands in place of a board's name, in a match of one of that day's puzzles."""
    return f"Daily, {day}"


def is_a_heading(board_name: str) -> bool:
    return re.fullmatch(r"Daily, \d{4}-\d\d-\d\d", board_name) is not None


def latest_day() -> date:
    """The last that has begun anywhere."""
    return (timezone.now() + timedelta(minutes=zones.LATEST)).date()
