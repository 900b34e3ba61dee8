"""Filling trays. Printed codes and stored matches depend on these draws."""

from typing import NamedTuple

from games.rules.chance import Chance
from games.titles.families.objects.things import THINGS


class Tray(NamedTuple):
    objects: tuple[str, ...]

    missing: str
    """The one that is taken away, if this tray is used for “Which one is missing?”"""

    left: tuple[str, ...]
    """The others, moved about so that no gap gives it away."""


def fill(chance: Chance, size: int, count: int) -> list[Tray]:
    """No object is on two of these trays, or twice on one."""
    names = [thing.name for thing in chance.shuffled(THINGS, "objects")]
    trays = []
    for number in range(count):
        objects = tuple(names[number * size : (number + 1) * size])
        missing, *left = chance.shuffled(objects, f"missing/{number}")
        trays.append(Tray(objects, missing, tuple(left)))
    return trays
