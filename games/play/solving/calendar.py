"""What day it is for a visitor. Their browser says how far from Greenwich it is, in a cookie."""

import re
from datetime import date, timedelta

from django.http import HttpRequest
from django.utils import timezone

_EARLIEST, _LATEST = -12 * 60, 14 * 60
"""The world's time zones, in minutes ahead."""


def today(request: HttpRequest) -> date:
    said = request.COOKIES.get("zone", "")
    minutes = int(said) if re.fullmatch("-?[0-9]{1,4}", said) else 0
    return (timezone.now() + timedelta(minutes=max(_EARLIEST, min(_LATEST, minutes)))).date()


def latest_day() -> date:
    """The last that has begun anywhere."""
    return (timezone.now() + timedelta(minutes=_LATEST)).date()
