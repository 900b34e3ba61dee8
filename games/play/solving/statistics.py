"""All of one visitor's days, added up: a month's calendar, times, and the word games' scores."""

from calendar import Calendar
from datetime import date
from typing import NamedTuple

from django.db.models import Avg, Count, Min, Q

from games.catalogue.models import Game
from games.engines.protocol import Grade
from games.play.solving import scores
from games.play.solving.daily import FIRST_DAY
from games.play.solving.record import Record, clock, dailies_of


class Square(NamedTuple):
    day: date
    solved: int
    is_on_time: bool
    can_be_played: bool


class Times(NamedTuple):
    game: str
    grade: str
    solved: int
    best: str
    usual: str
    """This and the best are of those with no hints, and are empty if there are none."""


class Bar(NamedTuple):
    label: str
    times: int
    percent: int
    """Of the longest."""


class WordGame(NamedTuple):
    game: Game
    played: int
    solved: int
    best: str
    usual: str
    counts: str
    bars: list[Bar]


def weeks_of(month: date, record: Record, today: date) -> list[list[Square | None]]:
    """From Monday to Sunday, with None for the days of other months."""

    def square(day: date) -> Square | None:
        if day.month != month.month:
            return None
        solved = record.solved.get(day, 0)
        return Square(day, solved, day in record.on_time, FIRST_DAY <= day <= today)

    weeks = Calendar().monthdatescalendar(month.year, month.month)
    return [list(map(square, week)) for week in weeks]


def times_of(visitor: str) -> list[Times]:
    solved = dailies_of(visitor).exclude(grade="").exclude(solved_on=None)
    unaided = Q(hints=0)
    rows = solved.values_list("match__game__name", "grade").annotate(
        count=Count("pk"), best=Min("seconds", filter=unaided), usual=Avg("seconds", filter=unaided)
    )
    times = (
        Times(name, grade, count, clock(best), clock(usual))
        for name, grade, count, best, usual in rows
    )
    return sorted(times, key=lambda one: (one.game, list(Grade).index(Grade(one.grade))))


def word_games_of(visitor: str) -> list[WordGame]:
    told = dailies_of(visitor).exclude(boast="")
    played = dict(told.values_list("match__game").annotate(Count("pk")))
    games = Game.objects.filter(pk__in=played, title_key__in=scores.MEASURES).order_by("name")
    found = []
    for game in games:
        measure = scores.MEASURES[game.title_key]
        had = scores.scores_of(told.filter(match__game=game))
        spread = {str(score): had[score] for score in measure.spread or ()}
        if spread:
            spread["Missed"] = played[game.pk] - had.total()
        longest = max([1, *spread.values()])
        found.append(
            WordGame(
                game,
                played[game.pk],
                had.total(),
                measure.worded(measure.best(had)) if had else "",
                scores.average(had) if had else "",
                measure.many,
                [Bar(label, times, 100 * times // longest) for label, times in spread.items()],
            )
        )
    return found
