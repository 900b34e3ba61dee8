"""Written games: reading what people type, checking it, and writing `record.txt`."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from games.rules.errors import IllegalMove, Refusal
from games.rules.notation import tidy
from games.rules.protocol import Rules
from games.rules.referee import Referee, Turn
from games.rules.seats import Seat
from games.rules.wording import quoted

LONGEST_RECORD = 100_000

_NUMBERING = re.compile(r"(?<![^ ,;])\(?[0-9]{1,3}(?:\)|\.+(?![0-9.]))")
_SEAT = re.compile(r"(?<![^ ,;])([0-9]{1,3}) ?:")
_PUNCTUATION = re.compile(r"[,|/()\[\]]|\.(?![0-9])")
_BARE_NUMBER = re.compile(r"(?<![^\s,;])[0-9]{1,3}(?![^\s,;])")
_NUMBER_AND_COLON = re.compile(r"(?<![^\s,;])(?<!PLAYER )([0-9]{1,3}) ?:")
_ASIDES = re.compile(r"\b(?:AND|THEN)\b|(?<![^ ,;])(?:1-0|0-1|1\u20442-1\u20442)$")
"""Joining words, and the result."""

_MARKS = {"CROSSES": "X", "NOUGHTS": "O"}
_WHO = r"(?:PLAYER\ [0-9]|[^\W\d]+)(?=:)|[XO](?=\ [A-Z])"
"""Who moved, as in "Ann: D", or their mark, as in "X B2"."""


@dataclass(frozen=True)
class Reading:
    """How far a written game could be followed."""

    referee: Referee
    error: str | None = None

    movers: Mapping[str, Seat] = field(default_factory=dict)
    """The names or marks that its moves were labelled with, in capitals, and their seats."""


def follow(referee: Referee, text: str, names: Collection[str] = ()) -> Reading:
    """Play written moves up to the first one that is wrong, or is labelled as someone else's.

    A label is any one word, or one of `names`.
    """
    if len(text) > LONGEST_RECORD:
        return Reading(referee, f"A written game can have up to {LONGEST_RECORD:,} characters.")
    moves = list(_labelled_moves(referee.rules, text, names))
    labels = {label for _, label in moves if label}
    # One label on its own, as in "Moves: D D E", is a heading, unless it is known to be a player.
    if len(labels) == 1 and not labels & {"X", "O", "PLAYER 1", "PLAYER 2", *map(tidy, names)}:
        moves = [(turn, "") for turn, _ in moves]
    movers: dict[str, Seat] = {}
    for number, (turn, label) in enumerate(moves, 1):
        try:
            after = referee.play(*turn)
            if label:
                _require_mover(label, after.steps[-1].seat, movers)
        except Refusal as refusal:
            return Reading(referee, f"Move {number}, {quoted(turn.text)}: {refusal}", movers)
        referee = after
    return Reading(referee, None, movers)


def follow_by_seat(referee: Referee, text: str) -> Reading:
    """For an answer that knows players only by their seats, where X is the first."""
    reading = follow(referee, text)
    if reading.movers.get("X", 1) != 1 or reading.movers.get("O", 2) != 2:
        return Reading(referee, "The first move is X’s, and this game gives it to O.")
    return reading


def _require_mover(label: str, seat: Seat, movers: dict[str, Seat]) -> None:
    numbered = re.fullmatch("PLAYER ([0-9])", label)
    is_another_seat = movers.get(label, int(numbered[1]) if numbered else seat) != seat
    if is_another_seat or (label not in movers and seat in movers.values()):
        raise IllegalMove(f"It is marked as {label.title()}’s, but it was someone else’s turn.")
    movers[label] = seat


def _labelled_moves(
    rules: Rules[Any, Any, Any], text: str, names: Collection[str]
) -> Iterator[tuple[Turn, str]]:
    """A label holds until the next one, a move number, or the end of its first move's line."""
    moves = "\n".join(tidy(line).partition("#")[0].strip() for line in text.splitlines())
    if rules.wordy:
        runs = (run for line in moves.splitlines() for run in _by_seat(line))
        yield from ((Turn(run.strip(), seat), "") for seat, run in runs if run.strip())
        return
    if not rules.simultaneous:
        moves = _with_plain_numbering(moves)
    known = "".join(f"{re.escape(tidy(name))}(?=:)|" for name in names if tidy(name))
    who = re.compile(rf"(?<![^ ,;.])({known}{_WHO}):?")
    for line in re.sub(r"(?<=[^\W\d]:)\s+", " ", moves).splitlines():
        for part in _NUMBERING.sub(";", _ASIDES.sub(" ", line).replace(" TO ", "-")).split(";"):
            pieces = ["", *who.split(part)]
            for label, piece in zip(pieces[::2], pieces[1::2], strict=True):
                for seat, run in _by_seat(piece):
                    for move in rules.split(tidy(_PUNCTUATION.sub(" ", run))):
                        yield (
                            Turn(move, seat if rules.simultaneous else None),
                            _MARKS.get(label, label),
                        )
                        seat = None


def _with_plain_numbering(moves: str) -> str:
    """Where turns come one at a time, a run of 1, 2, 3 counts moves, and any other names seats."""
    if moves.split()[:1] == ["1"] and _counts_up(_BARE_NUMBER.findall(moves)):
        return _BARE_NUMBER.sub(";", moves)
    numbers = [int(number) for number in _NUMBER_AND_COLON.findall(moves)]
    if all(one < other for one, other in pairwise(numbers)):
        return moves
    return _NUMBER_AND_COLON.sub(r"PLAYER \1:", moves)


def _counts_up(numbers: list[str]) -> bool:
    return [int(number) for number in numbers] == list(range(1, len(numbers) + 1))


def _by_seat(text: str) -> Iterator[tuple[Seat | None, str]]:
    unnamed, *named = _SEAT.split(text)
    yield None, unnamed
    yield from zip(map(int, named[::2]), named[1::2], strict=True)


def read_headers(text: str) -> dict[str, str]:
    """The `# key: value` lines of a record."""
    lines = (line.strip("\ufeff \t") for line in text.splitlines())
    pairs = (line.lstrip("#").partition(":") for line in lines if line.startswith("#"))
    return {tidy(key).lower(): value.strip() for key, colon, value in pairs if colon}


def written(rules: Rules[Any, Any, Any], turns: Iterable[Turn]) -> list[str]:
    named = rules.simultaneous or rules.wordy
    return [f"{turn.seat}: {turn.text}" if named else turn.text for turn in turns]


def write_record(headers: Mapping[str, str], referee: Referee, viewer: Seat | None) -> str:
    # A line break in a name would otherwise become a move.
    lines = [f"# {key}: {' '.join(value.split())}" for key, value in headers.items()]
    lines += written(referee.rules, referee.record(viewer))
    return "".join(f"{line}\n" for line in lines)
