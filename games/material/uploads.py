"""A visitor's pictures for their questions."""

import base64
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from games.catalogue.models import SiteSettings
from games.lists.kinds import PICTURE
from games.material.models import Upload, VisitorList
from games.rules import Refusal
from games.titles.families.quiz.pictures import OWN

LARGEST_FILE = 15_000_000
MOST_IN_A_QUIZ, MOST_ON_A_SITE = 40, 5000


class Encoded(NamedTuple):
    jpeg: bytes
    greys: bytes
    """Smaller, for paper."""

    width: int
    height: int


def keep(quiz: VisitorList, picture: Encoded) -> str:
    """The words that name it in a row. Raises Refusal."""
    if quiz.uploads.count() >= MOST_IN_A_QUIZ:
        raise Refusal(f"A quiz can have up to {MOST_IN_A_QUIZ} pictures of your own.")
    if Upload.objects.count() >= MOST_ON_A_SITE:
        raise Refusal(
            f"This site keeps up to {MOST_ON_A_SITE:,} pictures, and is full. Tell its host."
        )
    return f"{OWN} {quiz.uploads.create(**picture._asdict()).pk}"


def named_in(rows: Iterable[Mapping[str, str]]) -> list[str]:
    named = (row.get(PICTURE, "").partition(" ") for row in rows)
    return [name for kind, _, name in named if kind == OWN]


def drop_the_unused(quiz: VisitorList) -> None:
    quiz.uploads.exclude(pk__in=named_in(quiz.rows)).delete()


def for_paper(rows: Iterable[Mapping[str, str]]) -> list[dict[str, str]]:
    """A worker has no database, so a sheet's content carries them."""
    names = named_in(rows)
    if not (names and SiteSettings.load().visitors_pictures):
        return []
    found = Upload.objects.filter(pk__in=names).order_by("pk")
    return [
        {"id": pk, "jpeg": base64.b64encode(greys).decode(), "width": str(w), "height": str(h)}
        for pk, greys, w, h in found.values_list("pk", "greys", "width", "height")
    ]
