"""What Sudoku's boxes add to the deductions of any grid of digits."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles import latin
from games.puzzles.engine import Check, Deduction, Found, Masks, Reason
from games.puzzles.latin import House
from games.rules.wording import sentence


class _Crossing(NamedTuple):
    """A box and a line through it."""

    box: House
    line: House
    shared: tuple[int, ...]
    only_box: tuple[int, ...]
    only_line: tuple[int, ...]


def _pointing(masks: Masks, crossing: _Crossing) -> Found | None:
    shared = in_box = in_line = 0
    for cell in crossing.shared:
        shared |= masks[cell]
    for cell in crossing.only_box:
        in_box |= masks[cell]
    for cell in crossing.only_line:
        in_line |= masks[cell]
    if not (trapped := shared & (in_box ^ in_line)):
        return None
    digit = trapped & -trapped
    home, other, cells = crossing.box, crossing.line, crossing.only_line
    if digit & in_box:
        home, other, cells = other, home, crossing.only_box
    return Found(
        [(cell, ~digit) for cell in cells],
        lambda: (
            f"In {home.name}, {home.said(digit)} can only be in "
            f"{home.called((cell for cell in crossing.shared if masks[cell] & digit), 'or')}. "
            f"That puts it in {other.name}, so no other square there can have it."
        ),
        home.cells,
    )


def _hinge(masks: Masks, scope: tuple[int, Sequence[frozenset[int]], House]) -> Found | None:
    hinge, sees, house = scope
    own = masks[hinge]
    if own.bit_count() != 2:
        return None
    arms = [
        c
        for c in sorted(sees[hinge])
        if masks[c].bit_count() == 2 and (masks[c] & own).bit_count() == 1
    ]
    for one, other in combinations(arms, 2):
        digit = masks[one] & masks[other] & ~own
        if digit and masks[one] != masks[other]:
            seeing = sorted(sees[one] & sees[other])
            if keep := [(cell, ~digit) for cell in seeing if masks[cell] & digit]:
                break
    else:
        return None
    arms = sorted((one, other), key=lambda cell: masks[cell] & own)
    first, arm, far_arm = (house.names[cell] for cell in (hinge, *arms))
    return Found(
        keep,
        lambda: Reason(
            f"If {first} is {house.said(own & -own)}, then {arm} is {house.said(digit)}. If "
            f"{first} is {house.said(own & own - 1)}, then {far_arm} is {house.said(digit)}. "
            f"{house.names[keep[0][0]]} shares a line or box with {arm} and with {far_arm}, so "
            f"either way it cannot be {house.said(digit)}.",
            keep[:1],
        ),
        (hinge, one, other),
    )


def _two_ends(
    masks: Masks, scope: tuple[int, Sequence[frozenset[int]], Sequence[House]]
) -> Found | None:
    digit, sees, houses = scope
    pairs: list[tuple[House, int, int]] = []
    for house in houses:
        if len(cells := [cell for cell in house.cells if masks[cell] & digit]) == 2:
            pairs += [(house, cells[0], cells[1]), (house, cells[1], cells[0])]
    for both in combinations(pairs, 2):
        (one, near, end), (other, close, far) = both
        if close in sees[near] and len({near, end, close, far}) == 4:
            seeing = sorted(sees[end] & sees[far])
            if keep := [(cell, ~digit) for cell in seeing if masks[cell] & digit]:
                break
    else:
        return None
    word = one.said(digit)
    return Found(
        keep,
        lambda: Reason(
            sentence(
                f"{one.name} has {word} in {one.called((near, end), 'or')}; {other.name} in "
                f"{one.called((close, far), 'or')}. {one.called((near, close))} cannot both be "
                f"{word}, so {one.called((end, far), 'or')} is. Either rules out {word} in "
                f"{one.names[keep[0][0]]}"
            ),
            keep[:1],
        ),
        (*one.cells, *other.cells),
    )


POINTING = Deduction("pointing", "A box and a line", Grade.MEDIUM, _pointing)
TWO_ENDS = Deduction("two-ends", "One end or the other", Grade.HARD, _two_ends)
HINGE = Deduction("hinge", "A hinge", Grade.HARD, _hinge)

DEDUCTIONS = (
    latin.TAKEN,
    latin.ONLY_PLACE,
    POINTING,
    latin.PAIR,
    latin.HIDDEN_PAIR,
    latin.TRIPLE,
    TWO_ENDS,
    HINGE,
)


def neighbours(houses: Sequence[House]) -> list[frozenset[int]]:
    """For each square, the others that share a house with it."""
    return [
        frozenset(other for house in houses if cell in house.cells for other in house.cells)
        - {cell}
        for cell in range(len(houses[0].cells) ** 2)
    ]


def checks(
    rows: Sequence[House], columns: Sequence[House], boxes: Sequence[House]
) -> Iterator[Check]:
    yield from latin.checks(DEDUCTIONS, rows, columns, boxes)
    for box in boxes:
        for line in (*rows, *columns):
            if shared := tuple(cell for cell in box.cells if cell in line.cells):
                rest = (
                    tuple(cell for cell in one.cells if cell not in shared) for one in (box, line)
                )
                scope = _Crossing(box, line, shared, *rest)
                yield Check(POINTING, scope, box.cells + line.cells, f"{box.name} with {line.name}")
    houses, cells = (*rows, *columns, *boxes), range(len(rows) ** 2)
    sees = neighbours(houses)
    for digit, word in rows[0].words.items():
        yield Check(TWO_ENDS, (1 << digit, sees, houses), cells, f"where {word} can go")
    for cell in cells:
        yield Check(HINGE, (cell, sees, rows[0]), cells, rows[0].names[cell])
