"""What was asked for, and the pages that were chosen. It holds nobody's name."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from games.rules.wording import listed
from games.sheets.recipe import Recipe
from games.typesetting import PAPERS, Paper

MOST_PAGES = 96
FEWEST_PAGES = 4
MOST_IN_ALL = 192
MOST_READERS = 4
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")


class Way(StrEnum):
    JOURNEY = "journey"
    WEEK = "week"
    CLUB = "club"
    ONE = "one"


class Reader(NamedTuple):
    age: int

    level: str = ""
    """A grade for every page. Without one, the pages grow harder."""

    copies: int = 1
    """In a week, how many children are at this level."""

    @property
    def is_under_five(self) -> bool:
        """Such a child has only easy puzzles, whose answers a grown-up sees at a glance."""
        return self.age < 5


@dataclass(frozen=True)
class Wish:
    """Stored as JSON, so a new field needs a default."""

    way: str
    readers: tuple[Reader, ...]
    pages: int
    paper: str = "a4"
    folded: bool = False
    large: bool = False

    together: bool = False
    """Whether the readers have their own pages in one book."""

    words: str = ""
    """A list's key. See `content.key_of`."""

    only: str = ""
    """The title of a book of one puzzle."""

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Wish":
        return cls(**{**data, "readers": tuple(Reader(*one) for one in data["readers"])})

    @property
    def page(self) -> Paper:
        return PAPERS[self.paper].folded if self.folded else PAPERS[self.paper]

    @property
    def books(self) -> list[tuple[int, ...]]:
        """The readers of each."""
        everyone = tuple(range(len(self.readers)))
        return [everyone] if self.together else [(reader,) for reader in everyone]

    def __str__(self) -> str:
        if self.way == Way.WEEK:
            return f"A week of puzzles for age {self.readers[0].age}"
        ages = listed(one.age if one.age < 18 else "adult" for one in self.readers)
        return f"{self.pages} pages{' in large print' * self.large}, for age {ages}"


class Leaf(NamedTuple):
    """One sheet in a book. It is one page, or in large print perhaps two."""

    recipe: Recipe
    key: str
    """Of its stored recipe."""

    seed: str
    reader: int

    @property
    def kind(self) -> str:
        return self.recipe.title_key


@dataclass(frozen=True)
class Plan:
    wish: Wish
    seed: str
    books: tuple[tuple[Leaf, ...], ...]

    about: str = ""
    """The name of its theme or its one puzzle, for the cover."""
