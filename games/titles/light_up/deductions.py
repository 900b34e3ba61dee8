"""How a person solves Light up."""

from collections.abc import Sequence
from dataclasses import replace

from games.engines.protocol import Grade
from games.puzzles import counting
from games.puzzles.counting import MARKED, Group, Marking
from games.puzzles.engine import Check, Deduction, Found, Logic, Masks


def _last_chance(masks: Masks, dark: Group) -> Found | None:
    need, free = counting.wanting(masks, dark)
    if need < 1 or free[1:]:
        return None
    name = dark.marking.names[dark.cells[0]]
    if free[0] == dark.cells[0]:
        words = f"No other free square could shine on {name}, so it needs a lamp of its own."
    else:
        words = (
            f"{name} needs light. Of the squares that could shine on it, just one is still free."
        )
    return Found([(free[0], MARKED)], lambda: words)


LAST_CHANCE = Deduction("last-chance", "A dark square", Grade.EASY, _last_chance)
WALL_ROOM = replace(counting.SHADOW, name="Leave a number room")
DARK_ROOM = replace(counting.SHADOW, key="dark-room", name="Leave no square dark", level=Grade.HARD)

DEDUCTIONS = (counting.APART, counting.FULL, counting.NEEDED, LAST_CHANCE, WALL_ROOM, DARK_ROOM)


def lighting(lamps: Marking, sights: Sequence[Group]) -> list[Check]:
    """The checks that need no numbers. A sight is a square, and then all that could light it."""
    return [*counting.apart_checks(lamps), *counting.checks((LAST_CHANCE, DARK_ROOM), sights)]


def logic(places: int, lighting: Sequence[Check], walls: Sequence[Group]) -> Logic:
    numbered = counting.checks((counting.FULL, counting.NEEDED, WALL_ROOM), walls)
    return Logic(places, DEDUCTIONS, (*lighting, *numbered))
