"""What was asked for, and the pages that were chosen. It holds nobody's name, and no title."""

import calendar
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from games.rules.wording import listed
from games.sheets.recipe import Recipe
from games.typesetting import PAPERS, Paper

MOST_PAGES = 96
FEWEST_PAGES = 4
MOST_IN_ALL = 192
MOST_READERS = 4
A_FOLDED_SHEET = 4
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DAYS = WEEKDAYS[:5]

EDITION = 2
"""The first had contents however short it was, and might end with its answers."""


class Way(StrEnum):
    JOURNEY = "journey"
    WEEK = "week"
    CLUB = "club"
    MONTH = "month"
    ONE = "one"
    OWN = "own"
    """Of sheets that were added from the printer."""


class Reader(NamedTuple):
    age: int

    level: str = ""
    """A grade for every page. Without one, the pages grow harder."""

    copies: int = 1
    """In a week, how many children are at this level. In a month, how many are in the club."""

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

    added: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()
    """Kinds to have, and not to have, whatever suits the readers."""

    month: str = ""
    """As in 2027-01."""

    weekdays: tuple[int, ...] = ()
    south: bool = False

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Wish":
        lists = {name: tuple(data.get(name, ())) for name in ("added", "barred", "weekdays")}
        return cls(**{**data, **lists, "readers": tuple(Reader(*one) for one in data["readers"])})

    @property
    def page(self) -> Paper:
        return PAPERS[self.paper].folded if self.folded else PAPERS[self.paper]

    @property
    def books(self) -> list[tuple[int, ...]]:
        """The readers of each."""
        everyone = tuple(range(len(self.readers)))
        return [everyone] if self.together else [(reader,) for reader in everyone]

    @property
    def is_by_the_day(self) -> bool:
        return self.way in (Way.WEEK, Way.MONTH)

    @property
    def first_of_the_month(self) -> date:
        return date.fromisoformat(f"{self.month}-01")

    @property
    def dates(self) -> list[date]:
        first = self.first_of_the_month
        days = range(1, calendar.monthrange(first.year, first.month)[1] + 1)
        return [one for day in days if (one := first.replace(day=day)).weekday() in self.weekdays]

    @property
    def most_pages(self) -> int:
        return min(MOST_PAGES, MOST_IN_ALL // len(self.books))

    def rounded(self, pages: int) -> int:
        return max(FEWEST_PAGES, pages + (-pages % A_FOLDED_SHEET if self.folded else 0))

    def has_the_puzzles_of(self, other: "Wish") -> bool:
        """Whether a book that was dealt for one can be kept for the other."""

        def dealt_for(wish: Wish) -> Wish:
            readers = tuple(one._replace(copies=1) for one in wish.readers)
            plain = replace(wish, readers=readers, pages=0, paper="", folded=False, large=False)
            return replace(plain, added=(), barred=())

        return dealt_for(self) == dealt_for(other)

    def __str__(self) -> str:
        if self.way == Way.WEEK:
            return f"A week of puzzles for age {self.readers[0].age}"
        if self.way == Way.MONTH:
            return f"{self.first_of_the_month:%B %Y}, for a club"
        length = f"{self.pages} pages in large print" if self.large else f"{self.pages} pages"
        if self.way == Way.OWN:
            return f"{length} of your own choice"
        if all(one.age >= 18 for one in self.readers):
            return f"{length}, for {'adults' if self.readers[1:] else 'an adult'}"
        ages = listed(one.age if one.age < 18 else "adult" for one in self.readers)
        return f"{length}, for age {ages}"


class Leaf(NamedTuple):
    """One sheet in a book. It is one page, or in large print perhaps two."""

    recipe: Recipe
    key: str
    """Of its stored recipe. A leaf that a worker has just dealt has none yet."""

    seed: str
    reader: int

    kind: str
    """See `menu.Kind`."""

    is_chosen: bool = False
    """Whether someone added it from the printer."""

    is_put_away: bool = False
    """Whether the host has unpublished its game."""


class Together(NamedTuple):
    """Something for a club to do as one."""

    heading: str
    lead: str
    lines: tuple[str, ...]
    answers: tuple[str, ...] = ()
    has_room_to_write: bool = False

    spends: tuple[str, ...] = ()
    """Names its questions or its topic."""


class Day(NamedTuple):
    label: str
    together: Together | None = None

    @classmethod
    def from_json(cls, data: list[Any]) -> "Day":
        label, together = data
        parts = (tuple(one) if isinstance(one, list) else one for one in together or ())
        return cls(label, Together._make(parts) if together else None)


@dataclass(frozen=True)
class Plan:
    wish: Wish
    seed: str
    books: tuple[tuple[Leaf, ...], ...]

    about: str = ""
    """The name of its theme or its one puzzle, for the cover."""

    days: tuple[Day, ...] = ()
    """In a week or a month, one for each leaf of a book."""

    spent: tuple[str, ...] = ()
    """What was in the book that this one follows."""

    edition: int = EDITION

    def with_book(self, number: int, leaves: "list[Leaf] | tuple[Leaf, ...]") -> "Plan":
        return replace(self, books=(*self.books[:number], tuple(leaves), *self.books[number + 1 :]))

    @property
    def kinds(self) -> set[str]:
        return {leaf.kind for book in self.books for leaf in book}
