"""How a person solves Light up."""

from collections.abc import Sequence
from dataclasses import replace

from games.engines.protocol import Grade
from games.puzzles import counting
from games.puzzles.counting import MARKED, Group, Marking
from games.puzzles.engine import Check, Deduction, Found, Logic, Masks, Reason

_MOST_NAMED = 4


def _last_chance(masks: Masks, dark: Group) -> Found | None:
    need, free = counting.wanting(masks, dark)
    if need < 1 or free[1:]:
        return None
    name = dark.marking.names[dark.cells[0]]
    if free[0] == dark.cells[0]:
        ending = f"Any other square that could shine on it is crossed off, so {name} needs a lamp."
    else:
        ending = (
            f"It is crossed off, and so is every square that could shine on it except "
            f"{dark.marking.names[free[0]]}. The lamp must go there."
        )
    return Found([(free[0], MARKED)], lambda: f"No lamp lights {name} yet. {ending}")


def _dark_room(masks: Masks, dark: Group) -> Found | None:
    if (found := counting.shadow(masks, dark)) is None:
        return None

    def why() -> Reason:
        lamps, free, keep = dark.marking, found.look, sorted(found.keep)[:_MOST_NAMED]
        name, spoilers = lamps.names[dark.cells[0]], lamps.called(cell for cell, _ in keep)
        where = lamps.called(free) if len(free) <= _MOST_NAMED else "a highlighted square"
        words = (
            f"Only a lamp in {where} can light {name}. A lamp in {spoilers} would shine on "
            f"{counting.all_of(free)}, ruling out a lamp there, and leave {name} unlit."
        )
        return Reason(words, keep, reads=dark.cells)

    return found._replace(why=why)


LAST_CHANCE = Deduction("last-chance", "An unlit square", Grade.EASY, _last_chance)
WALL_ROOM = replace(counting.SHADOW, name="Leave a number room")
DARK_ROOM = Deduction("dark-room", "Leave no square unlit", Grade.HARD, _dark_room)

DEDUCTIONS = (counting.APART, counting.FULL, counting.NEEDED, LAST_CHANCE, WALL_ROOM, DARK_ROOM)


def lighting(lamps: Marking, sights: Sequence[Group]) -> list[Check]:
    """The checks that need no numbers. A sight is a square, and then all that could light it."""
    return [*counting.apart_checks(lamps), *counting.checks((LAST_CHANCE, DARK_ROOM), sights)]


def logic(places: int, lighting: Sequence[Check], walls: Sequence[Group]) -> Logic:
    numbered = counting.checks((counting.FULL, counting.NEEDED, WALL_ROOM), walls)
    return Logic(places, DEDUCTIONS, (*lighting, *numbered))
