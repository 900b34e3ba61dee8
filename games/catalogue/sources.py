"""Where the words in a sheet or a match came from, so that deleting them deletes every copy.

A source names a list that someone added, or words that were typed on the spot. It travels with the
rows, in their content, and opens nothing by itself.
"""

import hashlib
from collections.abc import Iterable

from django.db import models

from games.rules import Content

KEY = "sources"
"""In content: [{"id": "own-…"}]."""
VISITORS_LIST, HOSTS_LIST, TYPED = "own-", "list-", "typed-"


class Copy(models.Model):
    """A row that may hold someone's words."""

    sources = models.CharField(max_length=200, blank=True, editable=False)
    """Each has a space before and after it."""

    class Meta:
        abstract = True


def holding(sources: Iterable[str]) -> models.Q:
    """The copies of any of these."""
    found = models.Q(pk__in=[])
    for source in sources:
        found |= models.Q(sources__contains=f" {source} ")
    return found


def column(*sources: str) -> str:
    named = " ".join(sorted(set(filter(None, sources))))
    return f" {named} " if named else ""


def named_in(content: Content) -> list[str]:
    return [row["id"] for row in content.get(KEY, ())]


def as_content(sources: Iterable[str]) -> dict[str, list[dict[str, str]]]:
    rows = [{"id": source} for source in sources if source]
    return {KEY: rows} if rows else {}


def typed_by(visitor: str, text: str) -> str:
    """Two people who type the same words each have their own to delete."""
    digest = hashlib.sha256(f"{visitor} {text}".encode(errors="replace")).hexdigest()
    return TYPED + digest[:20] if visitor and text else ""
