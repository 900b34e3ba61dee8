"""The moves that a party game may have, and how they are written."""

import re
from dataclasses import dataclass
from enum import StrEnum

from games.rules import BadNotation, Seat

SAY = "SAY"
PASS = "PASS"

_CORRECTION = re.compile(r"(MARK|ADD|SCORE) ([0-9]{1,2}) ([-+]?[0-9]{1,3})")
_NOT_POINTS = re.compile(r"(?:MARK|SCORE) [0-9]{1,2} ")


class Cue(StrEnum):
    """What a leader does to move the game on."""

    NEXT = "NEXT"
    REVEAL = "REVEAL"
    END = "END"


@dataclass(frozen=True)
class Say:
    """A player's answer. An empty one is a pass."""

    words: str = ""


@dataclass(frozen=True)
class Mark:
    """The leader sets a player's points for the round that has just been revealed."""

    seat: Seat
    points: int


@dataclass(frozen=True)
class Add:
    """The leader changes a player's total."""

    seat: Seat
    points: int


@dataclass(frozen=True)
class Score:
    """The leader sets a player's total."""

    seat: Seat
    points: int


@dataclass(frozen=True)
class Aside:
    """A move about one seat that only one game has, and which that game reads for itself."""

    verb: str
    seat: Seat
    points: int | None = None


Move = Cue | Say | Mark | Add | Score | Aside
Correction = Mark | Add | Score

_CORRECTIONS: dict[str, type[Correction]] = {"MARK": Mark, "ADD": Add, "SCORE": Score}


def read_move(text: str) -> Move:
    """Whatever is not another move is an answer. SAY is needed only to answer "pass" or "next"."""
    if text in Cue.__members__:
        return Cue(text)
    if text == PASS:
        return Say()
    if found := _CORRECTION.fullmatch(text):
        return _CORRECTIONS[found[1]](int(found[2]), int(found[3]))
    if _NOT_POINTS.match(text):
        raise BadNotation("Type the points as a whole number, like 7.")
    # In a record, a colon names a seat and a hash starts a comment.
    words = "".join(char if char.isprintable() and char not in ":#" else " " for char in text)
    first, *rest = words.split() or [SAY]
    answer = " ".join(rest if first == SAY else [first, *rest])
    if not answer:
        raise BadNotation("Type an answer first, or pass.")
    return Say(answer)


def write_move(move: Move) -> str:
    match move:
        case Say(words):
            return f"{SAY} {words}" if words else PASS
        case Mark(seat, points):
            return f"MARK {seat} {points}"
        case Add(seat, points):
            return f"ADD {seat} {points}"
        case Score(seat, points):
            return f"SCORE {seat} {points}"
        case Aside(verb, seat, points):
            return f"{verb} {seat}" if points is None else f"{verb} {seat} {points}"
    return move.value
