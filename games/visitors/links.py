"""A visitor's private link, and the phrase that can be typed in its place."""

import re
import secrets
from functools import cache

from django.db import transaction

from games.lists.supplied import supplied
from games.visitors.models import PrivateLink, Visitor
from games.web import disk

PHRASE_WORDS = 6
_PLAIN_LISTS = ("Animals", "Everyday words", "Food", "Mixed bag", "Nature", "School")
_SPELT_TWO_WAYS = {"centre", "colour", "cosy", "harbour", "maths", "plough", "pyjamas", "yoghurt"}
_IN_A_LINK = re.compile(r"/mine/([^/\s]+)")


@cache
def phrase_words() -> list[str]:
    """Short, and easy to spell."""
    lists = supplied("words")
    words = {row["word"] for name in _PLAIN_LISTS for row in lists[name]} - _SPELT_TWO_WAYS
    return sorted(word for word in words if re.fullmatch("[a-z]{3,7}", word))


def of(visitor: str) -> PrivateLink | None:
    """The one to show them. None only if it has yet to be made, and the disk is full."""
    link = PrivateLink.objects.filter(visitor=visitor).first()
    if link and link.phrase:
        return link
    with disk.unless_full():
        # Two pages that are opened at once must show the same.
        if not Visitor.objects.select_for_update().filter(pk=visitor).first():
            return None
        link = PrivateLink.objects.filter(visitor=visitor).first() or PrivateLink(
            visitor_id=visitor
        )
        words = (secrets.choice(phrase_words()) for _ in range(PHRASE_WORDS))
        link.phrase = link.phrase or " ".join(words)
        link.save()
        return link
    return None


@transaction.atomic
def renew(visitor: str) -> None:
    """The old ones stop working. Devices that are linked stay so."""
    PrivateLink.objects.filter(visitor=visitor).delete()
    Visitor.objects.filter(pk=visitor).update(has_kept_the_link=False)


def with_token(token: str) -> PrivateLink | None:
    """The second release's links have a full stop and a signature after the token."""
    return PrivateLink.objects.filter(token=token.partition(".")[0]).first()


def typed(text: str) -> PrivateLink | None:
    """From its phrase, or from the whole link at any address that the site has had."""
    if found := _IN_A_LINK.search(text):
        return with_token(found[1])
    phrase = " ".join(re.findall("[a-z]+", text.lower()))
    return PrivateLink.objects.filter(phrase=phrase).first() if phrase else None
