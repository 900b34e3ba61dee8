"""Choosing the patterns and their pictures. Printed codes depend on what is drawn."""

from collections.abc import Sequence
from typing import Any

from games.engines.protocol import Grade
from games.pictures import casting
from games.pictures.library import Subject
from games.puzzles.dice import Dice
from games.rules import Options
from games.rules.chance import Chance
from games.rules.options import Choice
from games.titles.families.looking import choosing
from games.titles.families.looking.figures import FIGURES
from games.titles.what_comes_next.patterns import Term

FINISH = Choice(
    "finish", "On paper", "circle", {"circle": "Ring a picture", "draw": "Draw a shape"}
)

MOST_IN_A_GROUP = 6
LONGEST = 8

_UP, _DOWN = "up", "down"
_PATTERNS = {
    Grade.EASY: ("AB", "AB", "AB", "AB", "AB", "AB"),
    Grade.MEDIUM: ("AAB", "ABC", "ABB", _UP, "ABC", "AAB"),
    Grade.HARD: ("AABB", _UP, "ABAC", _DOWN, "ABBC", "AABC"),
}
"""Pictures take the first four, since their choices need room on paper."""

_PICTURE_ROWS = 4
_MOST_BYTES, _MOST_BYTES_IN_A_GROUP = 2700, 1500


def _needed(pattern: str) -> int:
    return 1 if pattern in (_UP, _DOWN) else len(set(pattern))


def cast(options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
    if FINISH.of(options) == "draw":
        return ()
    keys: list[str] = []
    for at, pattern in enumerate(_PATTERNS[grade][:_PICTURE_ROWS]):
        keys += _for_a_row(_needed(pattern), keys, options, chance.branch(at))
    return tuple(keys)


def _for_a_row(count: int, taken: list[str], options: Options, chance: Chance) -> tuple[str, ...]:
    def fits(one: Subject, chosen: Sequence[Subject]) -> bool:
        return (
            choosing.is_plain(one, _MOST_BYTES if count > 1 else _MOST_BYTES_IN_A_GROUP)
            and choosing.is_new(one.key, taken)
            and choosing.is_unlike(one.key, (other.key for other in chosen))
        )

    return casting.drawn(options, chance, count, fits=fits)


def made(pictures: Sequence[str], grade: Grade, dice: Dice) -> dict[str, Any]:
    """With no pictures, it is made of shapes."""
    waiting, rows = list(pictures), list[dict[str, list[str]]]()
    for pattern in _PATTERNS[grade][: _PICTURE_ROWS if pictures else None]:
        count = _needed(pattern)
        keys, waiting = waiting[:count], waiting[count:]
        spare = [one for one in pictures if choosing.is_unlike(one, keys)] if count == 2 else []
        if not pictures:
            keys, spare = _fresh_shapes(count, rows, dice)
        if count == 1:
            terms, choices = _counted(keys[0], pattern == _UP, dice)
        else:
            terms = _repeated(pattern, keys, len(rows), dice)
            choices = [Term(key) for key in [*keys, *dice.shuffled(spare)][:3]]
        written = list(map(str, dice.shuffled(choices)))
        rows.append({"terms": list(map(str, terms)), "choices": written})
    return {"grade": grade.value, "shapes": not pictures, "rows": rows}


def _fresh_shapes(
    count: int, rows: Sequence[dict[str, list[str]]], dice: Dice
) -> tuple[list[str], list[str]]:
    """Not the very same as an earlier row's. With those that are left over."""
    used = [{one.split()[0] for one in row["terms"]} for row in rows]
    names = dice.shuffled(FIGURES)
    while set(names[:count]) in used:
        names = dice.shuffled(FIGURES)
    return names[:count], names[count:]


def _repeated(pattern: str, keys: Sequence[str], number: int, dice: Dice) -> list[Term]:
    """It stops anywhere in its third round, so the answer is not always the first picture."""
    lengths = range(2 * len(pattern), min(3 * len(pattern), LONGEST + 1))
    length = lengths[number % 2] if len(pattern) == 2 else dice.pick(lengths)
    start = dice.below(len(pattern)) if len(lengths) == 1 else 0
    letters = (pattern * 4)[start : start + length]
    return [Term(keys["ABC".index(letter)]) for letter in letters]


def _counted(key: str, goes_up: bool, dice: Dice) -> tuple[list[Term], list[Term]]:
    lowest = 1 + dice.below(MOST_IN_A_GROUP - 3)
    *shown, answer = sorted(range(lowest, lowest + 4), reverse=not goes_up)
    # A child could argue for starting again, for turning back, or for adding the last two.
    arguable = (*shown, answer, shown[-1] + shown[-2])
    other = dice.pick([one for one in range(1, MOST_IN_A_GROUP + 1) if one not in arguable])
    return [Term(key, one) for one in shown], [Term(key, one) for one in (answer, shown[-1], other)]
