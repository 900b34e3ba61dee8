"""The puzzles, which are model-written and were sorted blind by another model.

Stored matches and printed codes depend on the file and its order. To change it, add a file with
the next number, a new edition of the rules and a new version of the sheet.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

GROUPS = 4
IN_A_GROUP = 4


class Group(NamedTuple):
    level: int
    """From 0, the easiest, to 3."""

    link: str
    words: tuple[str, ...]


Puzzle = tuple[Group, ...]


def _read(block: str) -> Puzzle:
    lines = (line.split("|") for line in block.strip().splitlines())
    return tuple(
        Group(level, link, tuple(words.split(","))) for level, (link, words) in enumerate(lines)
    )


EXAMPLE = _read("""
Planets|VENUS,SATURN,NEPTUNE,URANUS
Metals|MERCURY,ZINC,COPPER,NICKEL
Cartoon dogs|PLUTO,SNOOPY,GOOFY,ODIE
___ worm|EARTH,BOOK,SILK,GLOW
""")
"""The guide gives it away, so it is not in the bank."""


@cache
def puzzles() -> tuple[Puzzle, ...]:
    text = Path(__file__).with_name("1-groups.txt").read_text("utf-8")
    return tuple(map(_read, text.split("\n\n")))


def words_of(puzzle: Puzzle) -> list[str]:
    return [word for group in puzzle for word in group.words]


def name_of(number: int) -> str:
    """What a match, a set of sheets or a book remembers a puzzle by."""
    return f"g{number}"


def shown(word: str) -> str:
    """Narrower than capitals, and all alike, so that a name does not stand out."""
    return word.capitalize()
