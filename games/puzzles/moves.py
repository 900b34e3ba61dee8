"""A puzzle's moves. C4=7 writes, C4=_ rubs out, C4~137 sets pencil marks, and + joins several.

In a puzzle of words, 4-ACROSS=OTTER writes a whole one. CHECK-C4 and REVEAL-4-ACROSS are about one
square or one word.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.rules import BadNotation
from games.rules.wording import quoted

EMPTY = "_"

MOST_WRITTEN = 60
"""So many places fit in one move."""

_ENTRY = re.compile(r"([A-Z0-9-]{1,12}) ?([=~ ]) ?([^\W_]{1,40}|_|)")
_QUERY = re.compile(r"(CHECK|REVEAL)-([A-Z0-9-]{1,12})")


class Command(StrEnum):
    UNDO = "UNDO"
    REDO = "REDO"
    RESTART = "RESTART"
    PENCIL_ALL = "PENCIL-ALL"
    CHECK = "CHECK"
    HINT = "HINT"
    GIVE_UP = "GIVE-UP"


class Written(NamedTuple):
    place: str
    symbol: str
    in_pencil: bool = False

    def __str__(self) -> str:
        return f"{self.place}{'~' if self.in_pencil else '='}{self.symbol}"


@dataclass(frozen=True)
class Query:
    name: str
    """Of a square or a word."""

    reveals: bool

    def __str__(self) -> str:
        return f"{'REVEAL' if self.reveals else 'CHECK'}-{self.name}"


Move = Command | Query | tuple[Written, ...]


def read_move(text: str) -> Move:
    if (word := text.replace(" ", "-")) in Command.__members__.values():
        return Command(word)
    if query := _QUERY.fullmatch(word):
        return Query(query[2], query[1] == "REVEAL")
    parts = [_ENTRY.fullmatch(part.strip()) for part in text.split("+")]
    if not all(parts):
        raise BadNotation(
            f"{quoted(text)} is not a move. Name a place and what goes in it, like C4=7, or rub it "
            "out with C4=_."
        )
    return tuple(Written(one[1], one[3] or EMPTY, one[2] == "~") for one in filter(None, parts))


def write_move(move: Move) -> str:
    return str(move) if isinstance(move, Command | Query) else "+".join(map(str, move))
