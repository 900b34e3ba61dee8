"""What follows from one cage's total."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from operator import and_, or_
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles.engine import Check, Deduction, Found, Impossible, Masks, values_in
from games.puzzles.latin import House
from games.rules.wording import listed, sentence
from games.titles.killer_sudoku.board import Cage, board_of
from games.titles.killer_sudoku.sums import completed_by, lowest, sets_making, unfilled

_MOST_WAYS = 4
"""As many as a pair of squares can have, and as many as a person will list."""

_MOST_DIGITS = 3
_TRIED_IN = {3: "two", 4: "three"}
"""How many empty squares a person will try a digit among, and how many others that leaves."""


class _Scope(NamedTuple):
    cells: tuple[int, ...]
    total: int
    name: str
    names: Sequence[str]
    size: int


def _either(digits: int) -> str:
    return listed(values_in(digits), "or")


def _sums(ways: Sequence[int]) -> str:
    return listed(("+".join(map(str, values_in(way))) for way in ways), "or")


def _what_is_left(masks: Masks, cage: _Scope) -> Found | None:
    empty, written = unfilled(masks, cage.cells)
    left = cage.total - written
    if not empty and left:
        raise Impossible
    if len(empty) != 1:
        return None

    def why() -> str:
        if not written:
            return sentence(f"{cage.name} has just one square, so that holds its whole total")
        return (
            f"The digits of {cage.name} add to {cage.total}. It has {written} so far, which "
            f"leaves {left} for {cage.names[empty[0]]}."
        )

    return Found([(empty[0], 1 << max(0, left))], why)


def _no_repeats(masks: Masks, cage: _Scope) -> Found | None:
    empty, used = [], 0
    for cell in cage.cells:
        mask = masks[cell]
        if mask & (mask - 1):
            empty.append(cell)
        elif used & mask:
            raise Impossible
        else:
            used |= mask
    if not (keep := [(cell, ~used) for cell in empty if masks[cell] & used]):
        return None

    def why() -> str:
        digit_list = listed(values_in(used))
        return sentence(
            f"{cage.name} already has {digit_list}. A cage never repeats a digit, so its empty "
            "squares must hold others"
        )

    return Found(keep, why)


def _ways(masks: Masks, cage: _Scope) -> tuple[list[int], int, int, Sequence[int]]:
    """Its empty squares, what they need, their digits, and the ways if those are few."""
    empty, written = unfilled(masks, cage.cells)
    left, digits = cage.total - written, 0
    if len(empty) < 2:
        return empty, left, digits, ()
    for cell in empty:
        digits |= masks[cell]
    if not (ways := sets_making(left, len(empty), digits)):
        raise Impossible
    return empty, left, digits, ways if len(ways) <= _MOST_WAYS else ()


def _few_ways(masks: Masks, cage: _Scope) -> Found | None:
    empty, left, digits, ways = _ways(masks, cage)
    if not ways or (usable := reduce(or_, ways)) == digits:
        return None

    def why() -> str:
        if len(ways) == len(sets_making(left, len(empty), (2 << cage.size) - 2)):
            only = f"With no digit twice, only {_sums(ways)} makes that."
        else:
            only = f"From their pencil marks, only {_sums(ways)} makes that."
        return f"The empty squares of {cage.name} need {left}. {only} Nothing else goes there."

    return Found([(cell, usable) for cell in empty], why)


def _partners(masks: Masks, cage: _Scope) -> Found | None:
    empty, written = unfilled(masks, cage.cells)
    if len(empty) != 2:
        return None
    left = cage.total - written
    # Digits that are in no way of making the total are for `_few_ways` to explain.
    paired = completed_by(((2 << cage.size) - 2,), left)
    for cell, other in (empty, empty[::-1]):
        if lost := masks[cell] & paired & ~completed_by((masks[other],), left):
            break
    else:
        return None
    lost = lowest(lost, _MOST_DIGITS + 1)

    def why() -> str:
        name, partner = cage.names[cell], cage.names[other]
        lacking = listed((left - digit for digit in values_in(lost)), "or")
        return sentence(
            f"{cage.name} needs {left} from {name} and {partner}. {partner} cannot be {lacking}, "
            f"so {name} cannot be {_either(lost)}"
        )

    return Found([(cell, ~lost)], why)


def _try_it(masks: Masks, cage: _Scope) -> Found | None:
    empty, written = unfilled(masks, cage.cells)
    if len(empty) not in _TRIED_IN:
        return None
    left = cage.total - written
    for cell in empty:
        others = tuple([masks[other] for other in empty if other != cell])
        if lost := masks[cell] & ~completed_by(others, left):
            break
    else:
        return None
    lost = lowest(lost, _MOST_DIGITS)

    def why() -> str:
        needed = listed((left - digit for digit in values_in(lost)), "or")
        return (
            f"If {cage.names[cell]} were {_either(lost)}, {cage.name} would need {needed} from "
            f"its other {_TRIED_IN[len(empty)]} empty squares. Without a repeat, their pencil "
            "marks cannot make that."
        )

    return Found([(cell, ~lost)], why)


def _claim(masks: Masks, scope: tuple[_Scope, Sequence[House]]) -> Found | None:
    cage, houses = scope
    empty, _, _, ways = _ways(masks, cage)
    if not ways or not (certain := reduce(and_, ways)):
        return None
    for house in houses:
        trapped, wanted = certain, 0
        for cell in empty:
            if cell not in house.cells:
                trapped &= ~masks[cell]
        outside = [cell for cell in house.cells if cell not in cage.cells] if trapped else []
        for cell in outside:
            wanted |= masks[cell]
        if claimed := trapped & wanted:
            break
    else:
        return None
    claimed = lowest(claimed, _MOST_DIGITS)
    return Found(
        [(cell, ~claimed) for cell in outside],
        lambda: (
            f"From its pencil marks, only {_sums(ways)} can finish this cage. So it has "
            f"{listed(values_in(claimed))} within {house.name}, which no other square there can "
            "have."
        ),
        (*cage.cells, *outside),
    )


WHAT_IS_LEFT = Deduction(
    "what-is-left", "The last square of a cage", Grade.EASY, _what_is_left, settled_only=True
)
NO_REPEATS = Deduction(
    "no-repeats", "No repeats in a cage", Grade.EASY, _no_repeats, settled_only=True
)
FEW_WAYS = Deduction("few-ways", "Few ways", Grade.EASY, _few_ways)
PARTNERS = Deduction("partners", "Partners", Grade.EASY, _partners)
CLAIM = Deduction("claim", "A cage claims a digit", Grade.MEDIUM, _claim)
TRY_IT = Deduction("try-it", "Try a digit", Grade.MEDIUM, _try_it)


@lru_cache(maxsize=512)
def checks(size: int, cage: Cage) -> tuple[Check, ...]:
    """Remembered, since a recut leaves most cages as they were."""
    return tuple(_checks(size, cage))


def _checks(size: int, cage: Cage) -> Iterator[Check]:
    board = board_of(size)
    names = board.squares.names
    scope = _Scope(cage.cells, cage.total, cage.called(names), names, size)
    yield Check(WHAT_IS_LEFT, scope, cage.cells, scope.name)
    if len(cage.cells) == 1:
        return
    for deduction in (NO_REPEATS, FEW_WAYS, PARTNERS, TRY_IT):
        yield Check(deduction, scope, cage.cells, scope.name)
    crossed = [house for house in board.houses if len(set(cage.cells) & set(house.cells)) > 1]
    watched = sorted({*cage.cells, *(cell for house in crossed for cell in house.cells)})
    yield Check(CLAIM, (scope, crossed), watched, scope.name)
