"""What there is to find in each place. Printed codes and stored hunts depend on things.csv."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from games.rules import Options
from games.rules.chance import Chance
from games.rules.options import Choice, Switch
from games.titles.families.objects.things import THINGS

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


@cache
def _rows() -> list[dict[str, str]]:
    with Path(__file__).with_name("things.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@cache
def drawings() -> dict[str, str]:
    shared = {thing.name: thing.drawing for thing in THINGS}
    return {row["name"]: row["drawing"] or shared[row["name"]] for row in _rows()}


def deal(options: Options, chance: Chance) -> tuple[Item, ...]:
    """A square number of them, with the hard ones last."""

    def some(grade: str, count: int, points: int) -> list[Item]:
        names = [row["name"] for row in _rows() if row[PLACE.of(options)] == grade]
        return [Item(name, points) for name in chance.shuffled(names, grade)[:count]]

    return tuple(
        some("easy", 9, 1) if SHORT.of(options) else some("easy", 12, 1) + some("hard", 4, 2)
    )
