"""The index: what each picture is called, and what it is fit for."""

import csv
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "1"
"""Printed codes draw from its rows in order, so once released it does not change."""


class Use(StrEnum):
    LINE = "line"
    """In colour and as line art. Every picture has this."""
    REGIONS = "regions"
    SHADOW = "shadow"
    DOTS = "dots"
    """It has the medium ring. The other two count only beside this."""
    DOTS_EASY = "dots-easy"
    DOTS_HARD = "dots-hard"
    MAZE = "maze"
    NONOGRAM_10 = "nonogram-10"
    NONOGRAM_15 = "nonogram-15"
    NONOGRAM_20 = "nonogram-20"
    PARTS = "parts"
    """It has a part that is plainly missed when left out."""
    MIRROR = "mirror"
    """Its mirror image plainly differs from it, and has no writing to reverse."""
    HALVES = "halves"
    INITIAL = "initial"
    """A child would say this name, and it starts with its first letter's usual sound."""


@dataclass(frozen=True)
class Subject:
    key: str
    name: str
    plural: str

    article: str
    """It is "some" for what is not counted singly, such as bread or socks, and empty for a name."""

    also: tuple[str, ...]
    """Other names that are right."""

    kind: str
    """Such as animal, food or vehicle. Empty where it could be argued."""

    sort: str
    """Within its kind, such as farm, fruit or air. Empty where it could be argued."""

    like: str
    """Shared by pictures that could be taken for each other. Show only one of them."""

    themes: tuple[str, ...]
    uses: frozenset[Use]

    @property
    def with_article(self) -> str:
        return f"{self.article} {self.name}".strip()


def subject(key: str) -> Subject:
    """Raises KeyError."""
    return _index()[key]


@cache
def subjects(use: Use = Use.LINE, theme: str = "") -> tuple[Subject, ...]:
    """In the index's order."""
    fit = (one for one in _index().values() if use in one.uses)
    return tuple(one for one in fit if not theme or theme in one.themes)


@cache
def _index() -> dict[str, Subject]:
    with (FOLDER / "index.csv").open(encoding="utf-8", newline="") as file:
        return {row["key"]: _subject(row) for row in csv.DictReader(file)}


def _subject(row: dict[str, str]) -> Subject:
    uses = frozenset(map(Use, row["uses"].split()))
    if Use.DOTS not in uses:
        uses -= {Use.DOTS_EASY, Use.DOTS_HARD}
    return Subject(
        key=row["key"],
        name=row["name"],
        plural=row["plural"],
        article=row["article"],
        also=tuple(filter(None, row["also"].split(";"))),
        kind=row["kind"],
        sort=row["sort"],
        like=row["like"],
        themes=tuple(row["themes"].split()),
        uses=uses,
    )
