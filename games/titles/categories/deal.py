"""A game's categories and letters.

categories.txt is model-written. It is frozen, as is LETTERS: printed codes and matches depend
on their contents and order. To offer others, add a second list and a new version of the sheet.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from games.rules import Options
from games.rules.chance import Chance
from games.rules.variety import freshest

CATEGORIES = tuple(Path(__file__).with_name("categories.txt").read_text("utf-8").splitlines())

LETTERS = "ABCDFGHLMPRSTW"
"""Those that begin plenty of words that a child knows."""


class Deal(NamedTuple):
    categories: tuple[str, ...]
    letters: tuple[str, ...]
    """One for each round."""

    @classmethod
    def drawn(cls, options: Options, chance: Chance, spent: Sequence[str] = ()) -> "Deal":
        size, rounds = int(options["categories"]), int(options["rounds"])
        categories = chance.shuffled(freshest(CATEGORIES, spent, size), "categories")[:size]
        letters = chance.shuffled(freshest(LETTERS, spent, rounds), "letters")[:rounds]
        return cls(tuple(categories), tuple(letters))
