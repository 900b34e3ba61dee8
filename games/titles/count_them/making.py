"""Choosing how many of each, and scattering them. Printed codes depend on what is drawn."""

from collections.abc import Sequence
from math import isqrt
from typing import Any

from games.engines.protocol import Grade
from games.pictures import casting
from games.pictures.library import Subject
from games.puzzles.dice import Dice
from games.rules import Options
from games.rules.chance import Chance
from games.titles.families.looking import choosing

ACROSS, DOWN = 1160, 960
"""Of the scatter, in hundredths of a square."""

OFFERED = 5
"""How many numbers a screen offers for each picture."""

MOST = {Grade.EASY: 5, Grade.MEDIUM: 10, Grade.HARD: 20}
_COUNTS = {
    Grade.EASY: (range(4, 6), range(2, 5), range(1, 4)),
    Grade.MEDIUM: (range(8, 11), range(6, 9), range(4, 8), range(2, 6)),
    Grade.HARD: (range(15, 21), range(11, 15), range(6, 11)),
}
_MOST_BYTES = {Grade.EASY: 4500, Grade.MEDIUM: 2700, Grade.HARD: 2100}
_LARGEST = 270
_SHAKES = 30


def cast(options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
    def fits(one: Subject, chosen: Sequence[Subject]) -> bool:
        others = (other.key for other in chosen)
        return choosing.is_plain(one, _MOST_BYTES[grade]) and choosing.is_unlike(one.key, others)

    return casting.drawn(options, chance, len(_COUNTS[grade]), fits=fits)


def made(keys: Sequence[str], grade: Grade, dice: Dice) -> dict[str, Any]:
    counts: list[int] = []
    for possible in _COUNTS[grade]:
        counts.append(dice.pick([one for one in possible if one not in counts]))
    room, corners = _scattered(sum(counts), dice)
    kinds = []
    for key, count in zip(keys, dice.shuffled(counts), strict=True):
        lowest = range(max(1, count - OFFERED + 1), min(count, MOST[grade] - OFFERED + 1) + 1)
        own, corners = corners[:count], corners[count:]
        kinds.append({"picture": key, "from": dice.pick(lowest), "at": own})
    return {"grade": grade.value, "side": room * 9 // 10, "kinds": kinds}


def _scattered(count: int, dice: Dice) -> tuple[int, list[dict[str, int]]]:
    """The room for each, and their middles. A grid is shaken until no rows are left to see."""
    room = min(_LARGEST, isqrt(ACROSS * DOWN * 58 // (100 * count)))
    while (ACROSS // room) * (DOWN // room) < count:
        room -= 1
    columns, rows = ACROSS // room, DOWN // room
    grid = [(x * ACROSS // columns, y * DOWN // rows) for x in range(columns) for y in range(rows)]
    corners = dice.shuffled(grid)[:count]
    for _ in range(_SHAKES):
        for at, corner in enumerate(corners):
            x, y = (one + dice.below(room // 2 + 1) - room // 4 for one in corner)
            is_inside = 0 <= x <= ACROSS - room and 0 <= y <= DOWN - room
            others = (one for one in corners if one != corner)
            if is_inside and all(abs(x - a) >= room or abs(y - b) >= room for a, b in others):
                corners[at] = x, y
    return room, [{"x": x + room // 2, "y": y + room // 2} for x, y in corners]
