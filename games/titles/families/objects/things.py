"""The objects in objects.csv. CREDIT.txt says where their drawings come from.

That file is frozen: printed codes and stored matches depend on its rows and on their order. Later
versions have the library's pictures.
"""

import csv
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Thing:
    name: str
    also: tuple[str, ...]
    """Other names that people give it. No two things share a name."""

    drawing: str = field(default="", repr=False)
    """Path data for an `Icon`."""

    picture: str = field(default="", repr=False)
    """Or else its key in the library."""


def _read() -> tuple[Thing, ...]:
    with Path(__file__).with_name("objects.csv").open(encoding="utf-8", newline="") as file:
        return tuple(
            Thing(row["name"], tuple(filter(None, row["also"].split(";"))), row["drawing"])
            for row in csv.DictReader(file)
        )


THINGS = _read()
