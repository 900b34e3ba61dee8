"""What a worker may deal into a book. It has no database, so the words come along."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.engines.protocol import Grade
from games.packs import suiting
from games.packs.booklets.plan import Wish
from games.sheets.recipe import Recipe
from games.titles.title import HOW_HARD

_SMALL_BOARD = 5
_ONE_BIG_THING = 6
"""A child under this age has one puzzle to a page."""


class Stock(NamedTuple):
    """Words or questions to take a page's from."""

    name: str
    """For its heading."""

    rows: Sequence[Mapping[str, str]]


@dataclass(frozen=True)
class Offer:
    kind: str
    known: int

    recipes: tuple[Recipe, ...]
    """Its boards, to take in turn."""

    stocks: tuple[Stock, ...] = ()

    least_level: int = 0
    """An easier one would be too young for its reader."""

    is_in_order: bool = False
    """Whether its stocks are to be taken as they stand."""

    is_themed: bool = False
    """Whether it has the words that were asked for."""

    is_for_two: bool = False

    is_usual: bool = True
    """Whether it suits its reader. Otherwise it is here because it was asked for."""

    @property
    def grades(self) -> Sequence[Grade]:
        return grades_of(self.recipes[0])


Menu = tuple[tuple[Offer, ...], ...]
"""For each reader."""


def grades_of(recipe: Recipe) -> Sequence[Grade]:
    if recipe.kind.graded and (kind := recipe.title.puzzle):
        return kind.grades(recipe.title.settle(recipe.options))
    return list(Grade) if HOW_HARD.key in recipe.options else ()


def at_level(recipe: Recipe, level: int) -> Recipe:
    """Or the hardest that it has."""
    if not (grades := grades_of(recipe)):
        return recipe
    grade = grades[min(level, len(grades) - 1)].value
    if recipe.kind.graded:
        return replace(recipe, grade=grade)
    return replace(recipe, options={**recipe.options, HOW_HARD.key: grade})


def for_the_page(recipe: Recipe, wish: Wish, age: int) -> Recipe:
    """A page's first puzzle is the same however many it has."""
    counts = sorted(recipe.kind.boards_a_page or (1,))
    is_small = 0 < suiting.size_of(recipe.options) <= _SMALL_BOARD
    is_for_two = recipe.kind.name_lines > 1
    most = (2 if wish.folded else 4) if is_small or counts[0] > 1 else (1 if wish.folded else 2)
    is_one_picture = recipe.kind.boards_a_page[:1] == (1,)
    if is_for_two and is_small:
        most = 4
    elif wish.large or is_one_picture or age < _ONE_BIG_THING:
        most = 1
    boards = max((one for one in counts if one <= most), default=counts[0])
    return replace(recipe, paper=wish.paper, large=wish.large, boards=boards)
