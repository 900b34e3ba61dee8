"""The kinds of content list, and what a row of each must hold."""

from collections.abc import Mapping
from dataclasses import dataclass

MOST_ROWS = 10_000
MOST_BYTES = 5 * 1024 * 1024
MOST_CELLS = 400_000
"""Of a workbook, counting those that are empty but formatted."""

Row = dict[str, str]

CHOICES = "choices"
"""A question's choices, one a line. A row that has none has no such key."""

PICTURE, DESCRIBED = "picture", "described"
"""A question's picture, and its form in words. A row that has none has no such keys."""

CLUE = "clue"
"""A word's clue. A row that has none has no such key."""


@dataclass(frozen=True)
class Column:
    name: str
    longest: int
    required: bool = True
    numeric: bool = False


@dataclass(frozen=True)
class Kind:
    key: str
    label: str
    columns: tuple[Column, ...]
    has_choices: bool = False
    has_clues: bool = False

    are_names: bool = False
    """People's names may repeat, and have spaces and commas in them."""

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def is_one_column(self) -> bool:
        return len(self.columns) == 1


def choices_of(row: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(row.get(CHOICES, "").splitlines())


_QUESTION = Column("question", 300)

KINDS = {
    kind.key: kind
    for kind in (
        Kind(
            "trivia",
            "Trivia questions",
            (_QUESTION, Column("answer", 120), Column("category", 40, required=False)),
            has_choices=True,
        ),
        Kind(
            "estimates",
            "Estimates",
            (_QUESTION, Column("answer", 40, numeric=True), Column("unit", 40, required=False)),
        ),
        Kind("words", "Words", (Column("word", 60),), has_clues=True),
    )
}

NAMES = Kind("names", "Names", (Column("name", 200),), are_names=True)
"""Typed into a form, and never stored as a list."""
