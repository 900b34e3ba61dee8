"""The kinds of game, and their cards. Those are model-written, and stored games depend on them."""

import csv
from functools import cache
from pathlib import Path

from games.rules import Options
from games.rules.options import Choice, Switch

WHO = "who"
WAY = Choice(
    "way", "How to play", "act", {"act": "Act it", "describe": "Describe it", WHO: "Who am I?"}
)
CHILDREN = Switch("children", "Cards for young children")
HAT = Switch("hat", "Our own names in a hat")


@cache
def _rows() -> list[dict[str, str]]:
    with Path(__file__).with_name("cards.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def deck(options: Options) -> list[str]:
    name, is_who = "children" if CHILDREN.of(options) else "general", WAY.of(options) == WHO
    rows = (row for row in _rows() if row["deck"] == name and (row["kind"] == WHO or not is_who))
    return [row["card"] for row in rows]
