"""A quiz's rounds, as its page shows them."""

from typing import Any

from games.catalogue.models import SiteSettings
from games.lists.kinds import DESCRIBED, PICTURE, choices_of
from games.lists.question_kinds import Asks, kind_of
from games.make.quiz import building
from games.material import content
from games.material.models import VisitorList
from games.titles.families.quiz import pictures
from games.titles.families.quiz.rounds import Row, is_built


def context_of(quiz: VisitorList) -> dict[str, Any]:
    rounds = building.rounds_of(quiz)
    audience = next((one.source.split("|")[1] for one in rounds if one.source), "adults")
    return {
        "rounds": [(one, list(map(_question, one.rows))) for one in rounds],
        "is_built": is_built(quiz.rows),
        "stamp": building.stamp_of(quiz),
        "timers": building.TIMERS,
        "draw": building.DrawForm({}, audience),
        "quiz_game": content.quiz_game(),
        "takes_pictures": SiteSettings.load().visitors_pictures,
    }


def _question(row: Row) -> dict[str, Any]:
    kind, picture = kind_of(row), row.get(PICTURE, "")
    is_evident = kind in (Asks.TYPED, Asks.CHOICES) or kind.casefold() in row["question"].casefold()
    return {
        "text": row["question"],
        "answer": row["answer"],
        "choices": choices_of(row),
        "kind": "" if is_evident else kind.value,
        "is_a_flag": picture.startswith(pictures.FLAG),
        "is_own": picture.startswith(pictures.OWN),
        "picture": (pictures.on_screen(picture, row.get(DESCRIBED, ""), 0),) if picture else (),
    }
