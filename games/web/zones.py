"""Dates are in the visitor's own time. Their browser says how far from Greenwich it is."""

import datetime
import re

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.web.handlers import Handler

EARLIEST, LATEST = -12 * 60, 14 * 60
"""The world's time zones, in minutes ahead."""


def zone_of(request: HttpRequest) -> datetime.timezone:
    said = request.COOKIES.get("zone", "")
    minutes = int(said) if re.fullmatch("-?[0-9]{1,4}", said) else 0
    return timezone.get_fixed_timezone(max(EARLIEST, min(LATEST, minutes)))


def in_the_visitors_time(get_response: Handler) -> Handler:
    """The admin stays in UTC, and says so, since hosts in different places read one history."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(None if request.path.startswith("/admin/") else zone_of(request)):
            return get_response(request)

    return middleware
