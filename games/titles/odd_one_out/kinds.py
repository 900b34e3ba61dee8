"""Rows in which one picture is of another kind. Printed codes draw from kinds.csv in order.

That table gives each picture's group, and whatever else a child might sort it by, such as its
colour on a screen.
"""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from games.pictures import library
from games.rules.chance import Chance


class Group(NamedTuple):
    they: str
    """Finishes "Three of them …"."""

    near: tuple[str, ...] = ()
    """Groups of the same kind, from which an odd one can still be told for certain."""


GROUPS = {
    "farm": Group("live on a farm", ("sea",)),
    "wild": Group("have four legs", ("sea", "birds")),
    "birds": Group("are birds", ("farm", "wild", "sea")),
    "sea": Group("live in the sea", ("farm", "wild")),
    "bugs": Group("are minibeasts", ("farm", "wild")),
    "fruit": Group("are fruit", ("treats", "vegetables")),
    "vegetables": Group("are vegetables", ("treats", "fruit")),
    "treats": Group("are sweet treats", ("vegetables",)),
    "road": Group("go on roads", ("air", "boats")),
    "clothes": Group("are clothes"),
    "music": Group("make music"),
    "tools": Group("are tools"),
    "furniture": Group("are furniture"),
    "buildings": Group("are buildings"),
}
"""Aircraft, boats and flowers have no three that differ enough, and are only ever odd."""

_STRIKING = ("flies", "swims", "legs")
"""To be the only one of the three with this is reason enough, even if the odd one has it too."""


class Member(NamedTuple):
    key: str
    group: str
    traits: frozenset[str]


@cache
def members() -> dict[str, Member]:
    with (Path(__file__).parent / "kinds.csv").open(encoding="utf-8", newline="") as file:
        return {
            row["key"]: Member(row["key"], row["group"], frozenset(row["traits"].split()))
            for row in csv.DictReader(file)
        }


def is_fair(three: Sequence[Member], odd: Member) -> bool:
    """Whether nothing that we know of picks out one of the three instead."""
    sharing = Counter(trait for one in three for trait in one.traits)
    if any(sharing[trait] == 1 for trait in _STRIKING):
        return False
    if any(sharing[trait] == 2 for trait in odd.traits):
        return False
    return len({library.subject(one.key).like for one in (*three, odd)}) == 4


def rows(theme: str, are_near: Sequence[bool], taken: Sequence[str], chance: Chance) -> list[str]:
    """Four keys for each row, with the odd one last. The theme's pictures are tried first."""
    deck = chance.shuffled(members().values(), "kinds")
    deck.sort(key=lambda one: theme not in library.subject(one.key).themes)
    groups = list(dict.fromkeys(one.group for one in deck if one.group in GROUPS))
    keys: list[str] = []
    for is_near in are_near:
        shown = {library.subject(key).like for key in (*taken, *keys)}
        unused = [one for one in deck if library.subject(one.key).like not in shown]
        row = next(row for group in groups for row in _fair_rows(group, is_near, unused))
        groups.remove(row[0].group)
        keys += [one.key for one in row]
    return keys


def _fair_rows(group: str, is_near: bool, deck: Sequence[Member]) -> Iterator[tuple[Member, ...]]:
    for three in combinations([one for one in deck if one.group == group], 3):
        kind = library.subject(three[0].key).kind
        for odd in deck:
            is_far = library.subject(odd.key).kind != kind and "grows" not in (
                odd.traits & three[0].traits
            )
            if (odd.group in GROUPS[group].near if is_near else is_far) and is_fair(three, odd):
                yield (*three, odd)
