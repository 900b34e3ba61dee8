"""What day it is for a visitor."""

from datetime import date, timedelta

from django.http import HttpRequest
from django.utils import timezone

from games.web import zones


def today(request: HttpRequest) -> date:
    return timezone.localdate(timezone=zones.zone_of(request))


def latest_day() -> date:
    """The last that has begun anywhere."""
    return (timezone.now() + timedelta(minutes=zones.LATEST)).date()
