"""The moves of a parlour game, and how they are written."""

import re
from dataclasses import dataclass

from games.rules import BadNotation
from games.titles.families.parlour import strokes
from games.titles.families.parlour.strokes import Drawing
from games.titles.families.party import moves as usual
from games.titles.families.party.moves import Cue, Say, Score

_DRAW = re.compile(r"DRAW ([0-9]{1,3})(?: (?:([0-9]{1,4})\+)?(\S*))?")
_CHOOSE = re.compile(r"CHOOSE ([0-9A-Z]{1,8})")
_NUMBERED = re.compile(r"(HIDE|SHOW|AWARD) ([0-9]{1,3})")


@dataclass(frozen=True)
class Draw:
    stage: int
    """So that a stroke which arrives late cannot land on the next drawing."""

    drawing: Drawing

    kept: int = 0
    """How many of the strokes already sent come before these."""


@dataclass(frozen=True)
class Redraw:
    stage: int
    change: strokes.Change


@dataclass(frozen=True)
class Choose:
    key: str


@dataclass(frozen=True)
class Order:
    """The leader's HIDE, SHOW or AWARD."""

    verb: str
    number: int


Move = Cue | Score | Order | Say | Draw | Redraw | Choose


def read_move(text: str) -> Move:
    if found := _DRAW.fullmatch(text):
        if not found[2] and (change := strokes.read_change(found[3] or "")):
            return Redraw(int(found[1]), change)
        return Draw(int(found[1]), strokes.read(found[3] or ""), int(found[2] or 0))
    if found := _CHOOSE.fullmatch(text):
        return Choose(found[1])
    if found := _NUMBERED.fullmatch(text):
        return Order(found[1], int(found[2]))
    move = usual.read_move(text)
    if move is Cue.REVEAL or not isinstance(move, Cue | Score | Say):
        raise BadNotation("That is not a move in this game. To write it, put SAY in front.")
    return move


def write_move(move: Move) -> str:
    match move:
        case Draw(stage, drawing, kept):
            return f"DRAW {stage} {kept}+{strokes.write(drawing)}"
        case Redraw(stage, change):
            return f"DRAW {stage} {change}"
        case Choose(key):
            return f"CHOOSE {key}"
        case Order(verb, number):
            return f"{verb} {number}"
    return usual.write_move(move)
