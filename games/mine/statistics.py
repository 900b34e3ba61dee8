"""How a visitor has done at the days' puzzles."""

from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.play.solving import calendar, statistics
from games.play.solving.daily import FIRST_DAY
from games.play.solving.record import record_of
from games.visitors.knowing import visitor_of


@require_safe
@gzip_page
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    visitor, today = visitor_of(request), calendar.today(request)
    record, month = record_of(visitor, today), _month(request.GET.get("month", ""), today)
    before, after = month - timedelta(1), (month + timedelta(31)).replace(day=1)
    context = {
        "today": today,
        "streak": record.streak(today),
        "longest": record.longest_streak,
        "solved": sum(record.solved.values()),
        "month": month,
        "before": before if before >= FIRST_DAY else None,
        "after": after if after <= today else None,
        "weeks": statistics.weeks_of(month, record, today),
        "times": statistics.times_of(visitor),
        "word_games": statistics.word_games_of(visitor),
    }
    return render(request, "mine/statistics.html", context)


def _month(typed: str, today: date) -> date:
    """The first day of the nearest month that has had puzzles."""
    try:
        asked = date.fromisoformat(f"{typed}-01")
    except ValueError:
        asked = today
    return max(FIRST_DAY, min(asked, today)).replace(day=1)
