"""How a child fills in a number pyramid: by adding and taking away, and never by algebra."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles.engine import Check, Deduction, Found, Logic, Masks, is_settled, value_of
from games.puzzles.puzzle import Entries


class Trio(NamedTuple):
    top: int
    left: int
    right: int


def trios(height: int) -> list[Trio]:
    """Bricks are numbered from the top."""
    tops = ((row, row * (row + 1) // 2 + at) for row in range(height - 1) for at in range(row + 1))
    return [Trio(top, top + row + 1, top + row + 2) for row, top in tops]


def _add(masks: Masks, trio: Trio) -> Found | None:
    top, *below = trio
    if not all(is_settled(masks[brick]) for brick in below):
        return None
    left, right = (value_of(masks[brick]) for brick in below)
    if masks[top] == 1 << left + right:
        return None
    return Found(
        [(top, 1 << left + right)], lambda: f"The brick stands on {left} and {right}. Add them."
    )


def _take_away(masks: Masks, trio: Trio) -> Found | None:
    top, *below = trio
    known, empty = sorted(below, key=lambda brick: not is_settled(masks[brick]))
    if not is_settled(masks[top]) or not is_settled(masks[known]) or is_settled(masks[empty]):
        return None
    whole, part = value_of(masks[top]), value_of(masks[known])
    return Found(
        [(empty, 1 << max(0, whole - part))],
        lambda: f"{part} and the brick beside it make {whole} together. Take {part} from {whole}.",
    )


ADD = Deduction("add", "Add upwards", Grade.EASY, _add)
TAKE_AWAY = Deduction("take-away", "Take away", Grade.MEDIUM, _take_away)
DOWN = Deduction("work-down", "Work down from your own answer", Grade.HARD, _take_away)

DEDUCTIONS = (ADD, TAKE_AWAY, DOWN)


def logic(height: int, givens: Entries) -> Logic:
    return Logic(len(givens), DEDUCTIONS, _checks(height, givens))


def _checks(height: int, givens: Entries) -> Iterator[Check]:
    for trio in reversed(trios(height)):
        for one in (ADD, DOWN if givens[trio.top] is None else TAKE_AWAY):
            yield Check(one, trio, trio, "the three lit bricks")
