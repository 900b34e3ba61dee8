"""Filling trays. Printed codes and stored matches depend on these draws."""

from typing import NamedTuple

from games.rules.chance import Chance
from games.titles.memory_tray.objects import objects_of


class Tray(NamedTuple):
    objects: tuple[str, ...]
    """As `objects.thing_for` takes them."""

    missing: str
    """The one that is taken away, if this tray is used for “Which one is missing?”"""

    left: tuple[str, ...]
    """The others, moved about so that no gap gives it away."""


def fill(chance: Chance, size: int, count: int, edition: int) -> list[Tray]:
    """No object is on two of these trays, or twice on one."""
    names = chance.shuffled(list(objects_of(edition)), "objects")
    trays = []
    for number in range(count):
        objects = tuple(names[number * size : (number + 1) * size])
        missing, *left = chance.shuffled(objects, f"missing/{number}")
        trays.append(Tray(objects, missing, tuple(left)))
    return trays
