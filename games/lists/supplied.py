"""The lists that come with the code: shipped/KIND/NAME.csv, in UTF-8 with a header row."""

import csv
from pathlib import Path

from games.lists.kinds import CHOICES, KINDS, Row

_FOLDER = Path(__file__).parent / "shipped"
_OPTIONAL = (CHOICES, "level")


def name_of(stem: str) -> str:
    """The list in farm-animals.csv is "Farm animals"."""
    return stem.replace("-", " ").capitalize()


def supplied(kind: str) -> dict[str, list[Row]]:
    """By name."""
    lists = {}
    for path in sorted((_FOLDER / KINDS[kind].key).glob("*.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            lists[name_of(path.stem)] = [
                {name: text for name, text in row.items() if text or name not in _OPTIONAL}
                for row in csv.DictReader(file)
            ]
    return lists
