"""What kind of question a row is. Its answer says, so a list needs no column for that."""

import re
from collections.abc import Mapping
from enum import StrEnum

from games.lists.kinds import PICTURE, choices_of

BEFORE = " > "
"""Stands between things to put in order."""

_NEAREST = re.compile(r"[~≈] ?(-?[0-9]{1,3}(?:,[0-9]{3})+|-?[0-9]+(?:\.[0-9]+)?) ?([^0-9.,]{0,30})")
_IN_ORDER = range(3, 9)


class Asks(StrEnum):
    TYPED = "Typed"
    CHOICES = "Choices"
    TRUE_OR_FALSE = "True or false"
    NEAREST = "The nearest number wins"
    ORDER = "Put in order"


def kind_of(row: Mapping[str, str]) -> Asks:
    answer = row.get("answer", "")
    if choices_of(row):
        return Asks.CHOICES
    if answer.casefold() in ("true", "false"):
        return Asks.TRUE_OR_FALSE
    if _NEAREST.fullmatch(answer):
        return Asks.NEAREST
    items = in_order(answer)
    return Asks.ORDER if len(set(items)) == len(items) in _IN_ORDER else Asks.TYPED


def in_order(answer: str) -> list[str]:
    return [item for part in answer.split(BEFORE.strip()) if (item := part.strip())]


def number_and_unit(answer: str) -> tuple[str, str]:
    """Of one whose nearest number wins, such as "~88 keys"."""
    found = _NEAREST.fullmatch(answer)
    assert found
    return found[1].replace(",", ""), found[2].strip()


def wording(row: Mapping[str, str]) -> str:
    """Equal for two rows that ask the same thing."""
    question = " ".join(row["question"].casefold().split()).rstrip("?. ")
    return "\n".join([question, *choices_of(row), *filter(None, [row.get(PICTURE)])])
