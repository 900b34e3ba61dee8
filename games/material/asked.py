"""Keeps a visitor's next quiz from repeating those that they have lately led or printed."""

from collections.abc import Sequence

from games.material.models import Asked
from games.rules import Content, Options
from games.titles.title import Title
from games.web import disk

QUIZZES_KEPT = 40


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


def remember(visitor: str, occasion: str, questions: Sequence[str], sources: str) -> None:
    if not (visitor and questions):
        return
    with disk.unless_full():
        held = {"questions": list(questions), "sources": sources}
        if Asked.objects.update_or_create(visitor_id=visitor, occasion=occasion, defaults=held)[1]:
            newest_first = Asked.objects.filter(visitor_id=visitor).order_by("-pk")
            old = list(newest_first.values_list("pk", flat=True)[QUIZZES_KEPT:])
            Asked.objects.filter(pk__in=old).delete()
