"""What follows one of a day's puzzles: the result, the streak, one's record, and the next."""

from django.db.models import Avg, Min, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse

from games.catalogue.models import SiteSettings
from games.play.models import Match, Solving
from games.play.solving import calendar, daily, scores
from games.play.solving.record import clock, dailies_of, record_of
from games.rules.wording import counted
from games.visitors.knowing import visitor_of
from games.web import addresses


def html(request: HttpRequest, match: Match) -> str:
    """For a match that is over. Empty unless it is one of this visitor's daily puzzles."""
    visitor = visitor_of(request)
    ours = dailies_of(visitor)
    solving = ours.filter(match=match).first()
    if solving is None or solving.day is None:
        return ""
    day, today = solving.day, calendar.today(request)
    record = record_of(visitor, day)
    todays = daily.offers(today, record if day == today else record_of(visitor, today))
    link = addresses.absolute(request, reverse("daily", args=[day]))
    earlier = ours.filter(match__game=match.game_id, match__created__lt=match.created)
    context = {
        "day": day,
        "today": today,
        "result": _result(solving),
        "streak": record.streak(today),
        "comparison": _comparison(solving, match.title_key, earlier),
        "share": daily.to_share(SiteSettings.load().name, day, record, today, link),
        "next": daily.next_of(todays, match.game if day == today else None, solving.grade),
    }
    return render_to_string("play/day_ending.html", context, request)


def _result(solving: Solving) -> str:
    if solving.boast:
        return solving.result
    if not solving.solved_on:
        return "Given up"
    if solving.hints:
        return f"Solved in {solving.time}, with {counted(solving.hints, 'hint')}"
    return f"Solved in {solving.time}"


def _comparison(solving: Solving, title_key: str, earlier: QuerySet[Solving]) -> str:
    if measure := scores.MEASURES.get(title_key):
        return _by_score(solving, measure, earlier)
    return _by_time(solving, earlier)


def _by_time(solving: Solving, earlier: QuerySet[Solving]) -> str:
    unaided = earlier.filter(grade=solving.grade, hints=0).exclude(solved_on=None)
    times = unaided.aggregate(best=Min("seconds"), usual=Avg("seconds"))
    counts = solving.solved_on and not solving.hints
    if times["best"] is None:
        if counts:
            return "Your first at this grade, and the time to beat."
        return "Solve one with no hints to set a best time."
    best, usual = clock(times["best"]), clock(times["usual"])
    if counts and solving.seconds < times["best"]:
        return f"A new best! It was {best}, and your average is {usual}."
    return f"Your best is {best}, and your average is {usual}."


def _by_score(solving: Solving, measure: scores.Measure, earlier: QuerySet[Solving]) -> str:
    had = scores.scores_of(earlier)
    if not had:
        if solving.solved_on:
            return "Your first, and the score to beat."
        return "Solve one to set a score to beat."
    best, usual = measure.best(had), scores.average(had)
    if solving.solved_on and measure.is_better(scores.score_in(solving.boast), best):
        return f"A new best! It was {measure.worded(best)}, and your average is {usual}."
    return f"Your best is {measure.worded(best)}, and your average is {usual}."
