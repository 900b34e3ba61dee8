"""Choosing a picture, cutting it up and numbering it. Printed codes depend on what is drawn."""

from functools import cache
from typing import Any

from games.drawing.art import Crayon
from games.engines.protocol import Grade
from games.pictures import casting, files
from games.pictures.library import Use
from games.puzzles.dice import Dice
from games.rules import Options
from games.rules.chance import Chance
from games.rules.options import Choice
from games.titles.colour_by_number import pieces
from games.titles.colour_by_number.pieces import Piece
from games.titles.families.sums import sums
from games.titles.families.sums.sums import Sum

LABELS = Choice(
    "labels", "In each part", "numbers", {"numbers": "A number", "sums": "A sum", "free": "Nothing"}
)

MOST_CRAYONS = 8
LETTER_WIDTH = 0.2
"""Of the smallest figure in a sum. It says how long a sum a piece has room for."""

_REGIONS = {Grade.EASY: range(3, 10), Grade.MEDIUM: range(7, 31), Grade.HARD: range(3, 19)}
_CRAYONS = {Grade.EASY: range(2, 6), Grade.MEDIUM: range(3, 8), Grade.HARD: range(2, 8)}
_PIECES = {Grade.EASY: 0, Grade.MEDIUM: 0, Grade.HARD: 42}
_PIECES_FOR_SUMS = {Grade.EASY: 10, Grade.MEDIUM: 18, Grade.HARD: 28}
_BACKGROUNDS = (Crayon.LIGHT_BLUE, Crayon.LIGHT_GREEN, Crayon.YELLOW, Crayon.PINK, Crayon.PURPLE)
_TRIES = 400


def cast(options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
    return casting.drawn(options, chance, 1, Use.REGIONS, lambda one, _: _suits(one.key, grade))


@cache
def _suits(key: str, grade: Grade) -> bool:
    areas = files.read(key)["regions"]["areas"]
    return len(areas) in _REGIONS[grade] and len({one[0] for one in areas}) in _CRAYONS[grade]


def made(key: str, options: Options, grade: Grade, dice: Dice) -> dict[str, Any]:
    labels = LABELS.of(options)
    wanted = {"numbers": _PIECES, "sums": _PIECES_FOR_SUMS}.get(labels, {}).get(grade, 0)
    has_a_background = grade is not Grade.EASY and labels != "free"
    parts = list(pieces.uncut(key, has_a_background))
    used = [one for one in Crayon if one in {part.crayon for part in parts}]
    spare = [one for one in _BACKGROUNDS if one not in used] or list(_BACKGROUNDS)
    background = dice.pick(spare) if has_a_background else None
    cuts = _cut_up(parts, wanted, 0.62 if labels == "sums" else 0.42, dice)
    crayons = dice.shuffled(dict.fromkeys([*used, *filter(None, [background])]))
    data: dict[str, Any] = {
        "grade": grade.value,
        "picture": key,
        "background": background.value if background else "",
        "cuts": cuts,
        "key": {one.value: str(number) for number, one in enumerate(crayons, 1)},
    }
    if labels == "free":
        data["key"] = {}
    if labels == "sums":
        owners = [part.crayon or background for part in parts]
        data |= _with_sums(parts, owners, crayons, options, dice)
    return data


def _cut_up(parts: list[Piece], wanted: int, least_room: float, dice: Dice) -> list[list[int]]:
    """Cuts the pieces in place, each time one of the largest."""
    cuts: list[list[int]] = []
    for _ in range(_TRIES):
        if len(parts) >= wanted:
            break
        largest = sorted(range(len(parts)), key=lambda at: -parts[at].bits.bit_count())
        at = largest[int(dice.share() ** 3 * min(8, len(parts)))]
        piece = parts[at]
        x, y = (round(10 * (one + piece.room * (2 * dice.share() - 1))) for one in piece.label_at)
        cut = [at, x, y, dice.below(len(pieces.WAYS))]
        if (both := pieces.halves(piece, cut)) and min(one.room for one in both) >= least_room:
            parts[at], cuts = both[0], [*cuts, cut]
            parts.append(both[1])
    return cuts


def _with_sums(
    parts: list[Piece],
    owners: list[Crayon | None],
    crayons: list[Crayon],
    options: Options,
    dice: Dice,
) -> dict[str, Any]:
    """Each crayon has some answers of its own. A piece too small for a sum has just its answer."""
    by_answer: dict[int, list[Sum]] = {}
    for one in (one for group in sums.every_sum(options) for one in group):
        by_answer.setdefault(one.answer, []).append(one)
    answers = dice.shuffled(by_answer)
    # With too few answers to go round, the rest are plain numbers that no sum has.
    answers += range(max(answers) + 1, max(answers) + 1 + len(crayons))
    each = max(1, min(2, len(by_answer) // len(crayons)))
    offered = {crayon: answers[at * each : (at + 1) * each] for at, crayon in enumerate(crayons)}
    decks = {
        crayon: dice.shuffled(one for n in numbers for one in by_answer.get(n, ()))
        for crayon, numbers in offered.items()
    }
    texts, found = [], {crayon: set[int]() for crayon in crayons}
    for piece, crayon in zip(parts, owners, strict=True):
        assert crayon is not None
        deck = decks[crayon]
        fitting = (one for one in deck if len(_as_label(one)) * LETTER_WIDTH <= 2 * piece.room)
        if chosen := next(fitting, None):
            deck.append(deck.pop(deck.index(chosen)))
        found[crayon].add(chosen.answer if chosen else offered[crayon][0])
        texts.append(_as_label(chosen) if chosen else str(offered[crayon][0]))
    key = {crayon.value: ", ".join(map(str, sorted(found[crayon]))) for crayon in crayons}
    return {"key": key, "sums": texts}


def _as_label(one: Sum) -> str:
    return one.short if one.short[0].isalpha() or "of" in one.short else one.short.replace(" ", "")
