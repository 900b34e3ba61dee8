"""What there is to find in each place. Printed codes and stored hunts depend on this.

The first edition has the rows of things.csv, and the second has those of places.py.
"""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from games.pictures import library
from games.rules import Options
from games.rules.chance import Chance
from games.rules.options import Choice, Switch
from games.titles.families.objects.things import THINGS
from games.titles.scavenger_hunt.places import to_find

PLACE = Choice(
    "place",
    "Where",
    "journey",
    {"journey": "A journey", "park": "A park", "beach": "A beach", "house": "A house"},
)
SHORT = Switch("short", "A short, easy list")


@dataclass(frozen=True)
class Item:
    name: str
    points: int

    picture: str = ""
    """Its key in the library. Without one, it is in `drawings`."""


@cache
def _rows() -> list[dict[str, str]]:
    with Path(__file__).with_name("things.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@cache
def drawings() -> dict[str, str]:
    shared = {thing.name: thing.drawing for thing in THINGS}
    return {row["name"]: row["drawing"] or shared[row["name"]] for row in _rows()}


def offered(place: str, grade: str, points: int, edition: int) -> list[Item]:
    if edition == 1:
        return [Item(row["name"], points) for row in _rows() if row[place] == grade]
    things = to_find(place, is_hard=grade == "hard")
    return [Item(name or library.subject(key).name, points, key) for key, name in things]


def deal(options: Options, chance: Chance, edition: int) -> tuple[Item, ...]:
    """A square number of them, with the hard ones last."""

    def some(grade: str, count: int, points: int) -> list[Item]:
        return chance.shuffled(offered(PLACE.of(options), grade, points, edition), grade)[:count]

    return tuple(
        some("easy", 9, 1) if SHORT.of(options) else some("easy", 12, 1) + some("hard", 4, 2)
    )
