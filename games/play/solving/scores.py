"""What the days' word games count, since they are not timed."""

import re
from collections import Counter
from typing import NamedTuple

from django.db.models import Count, QuerySet
from django.db.models.functions import Left

from games.play.models import Solving
from games.rules.wording import counted


class Measure(NamedTuple):
    one: str
    many: str

    spread: range | None = None
    """The scores that can be had, in a game where fewer is better and that can be lost."""

    def worded(self, score: int) -> str:
        return counted(score, self.one, self.many)

    def best(self, scores: Counter[int]) -> int:
        return min(scores) if self.spread else max(scores)

    def is_better(self, score: int, other: int) -> bool:
        return score < other if self.spread else score > other


MEASURES = {
    "five-letters": Measure("guess", "guesses", range(1, 7)),
    "four-groups": Measure("mistake", "mistakes", range(4)),
    "word-wheel": Measure("word", "words"),
}


def score_in(boast: str) -> int:
    """A winner's boast begins with its score, unless that is nothing."""
    figures = re.match("[0-9]+", boast)
    return int(figures[0]) if figures else 0


def scores_of(solvings: QuerySet[Solving]) -> Counter[int]:
    """How often each score was had, in those that were won. The database does the counting."""
    starts = solvings.exclude(solved_on=None).values_list(Left("boast", 3)).annotate(Count("pk"))
    scores = Counter[int]()
    for start, times in starts:
        scores[score_in(start)] += times
    return scores


def average(scores: Counter[int]) -> str:
    total = sum(score * times for score, times in scores.items())
    return f"{round(total / scores.total(), 1):g}"
