"""Keeps a visitor's next quiz from repeating those that they have lately led or printed."""

from collections.abc import Sequence

from games.catalogue import sources
from games.material.models import Asked
from games.rules import Content, Options
from games.titles.title import Title
from games.web import disk

QUIZZES_KEPT = 40
_MOST_IN_ONE = 300


def unasked(
    title: Title, options: Options, lists: Content, visitor: str, occasion: str = ""
) -> Content:
    """The same occasion always gets the same lists, so that printing it again changes nothing."""
    if not (title.unasked and visitor):
        return lists
    spent: list[str] = []
    for one in Asked.objects.filter(visitor_id=visitor).order_by("pk"):
        if one.occasion == occasion:
            break
        spent += one.questions
    return {**lists, **title.unasked(options, lists, spent)} if spent else lists


def lately(visitor: str) -> list[str]:
    """The oldest first."""
    quizzes = Asked.objects.filter(visitor_id=visitor).order_by("pk")
    return [one for questions in quizzes.values_list("questions", flat=True) for one in questions]


def add(visitor: str, occasion: str, questions: Sequence[str], source: str) -> None:
    before = Asked.objects.filter(visitor_id=visitor, occasion=occasion).first()
    every = list(dict.fromkeys([*(before.questions if before else ()), *questions]))
    remember(visitor, occasion, every[-_MOST_IN_ONE:], sources.column(source))


def remember(visitor: str, occasion: str, questions: Sequence[str], origins: str) -> None:
    if not (visitor and questions):
        return
    with disk.unless_full():
        held = {"questions": list(questions), "sources": origins}
        if Asked.objects.update_or_create(visitor_id=visitor, occasion=occasion, defaults=held)[1]:
            newest_first = Asked.objects.filter(visitor_id=visitor).order_by("-pk")
            old = list(newest_first.values_list("pk", flat=True)[QUIZZES_KEPT:])
            Asked.objects.filter(pk__in=old).delete()
