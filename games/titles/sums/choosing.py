"""Which sums a sheet or a match has. Printed codes and stored matches depend on this."""

import re
from collections.abc import Sequence

from games.rules import Content, Options
from games.rules.chance import Chance
from games.rules.options import Number, Switch
from games.titles.families.sums import sums
from games.titles.families.sums.sums import Sum
from games.titles.marking import Marked
from games.titles.title import HOW_HARD

COUNT = Number("count", "How many", 20, 1, 60)
CLOCK = Switch("clock", "Against the clock")

_OWN = "sums"
"""The key, in content, of sums that are given and not drawn."""


def dealt(options: Options, content: Content, chance: Chance) -> list[Sum]:
    if _OWN in content:
        return [Sum(row["question"], int(row["answer"])) for row in content[_OWN]]
    groups = [_at_the_level(group, HOW_HARD.of(options)) for group in sums.every_sum(options)]
    return sums.drawn_from(groups, COUNT.of(options), chance)


def _at_the_level(group: Sequence[Sum], level: str) -> Sequence[Sum]:
    """Easy has the half with the smallest numbers, and hard has the other half."""
    if level == "medium":
        return group
    by_size = sorted(group, key=lambda one: sum(map(int, re.findall("[0-9]+", one.worked))))
    half = (len(group) + 1) // 2
    return by_size[:half] if level == "easy" else by_size[-half:]


def again(missed: Sequence[Marked], content: Content) -> Content:
    return {_OWN: [{"question": one.asked, "answer": one.answer} for one in missed]}
