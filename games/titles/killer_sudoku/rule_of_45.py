"""A row, column or box adds to 45, or to 21 on the small board. Its cages leave a few squares over.

Those are either inside it, in cages that run on out of it, or the parts of those cages outside.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles.engine import Check, Deduction, Found, Masks, Reason, values_in
from games.rules.wording import listed, sentence
from games.titles.killer_sudoku.board import Area, Board, Cage
from games.titles.killer_sudoku.sums import lowest, unfilled

_MOST_OVER = 4
"""A person does not notice an area that its cages fit worse than this."""

_MOST_DIGITS = 3


class Over(NamedTuple):
    """The squares that are left over, and what they add to."""

    cells: tuple[int, ...]
    total: int
    area: Area
    is_outside: bool


def left_over(board: Board, cages: Sequence[Cage]) -> Iterator[Over]:
    cage_at = {cell: number for number, cage in enumerate(cages) for cell in cage.cells}
    for area in board.areas:
        inside = [cell for cell in area.cells if cell not in cage_at]
        is_covered = not inside
        outside: list[int] = []
        whole = crossing = 0
        for number in {cage_at[cell] for cell in area.cells if cell in cage_at}:
            cells, total = cages[number]
            if area.cells.issuperset(cells):
                whole += total
                continue
            crossing += total
            for cell in cells:
                (inside if cell in area.cells else outside).append(cell)
        if inside and whole:
            yield Over(tuple(sorted(inside)), area.total - whole, area, False)
        if outside and is_covered:
            yield Over(tuple(sorted(outside)), whole + crossing - area.total, area, True)


def _reckoning(over: Over, written: int, squares: str) -> str:
    area, left = over.area, over.total - written
    verb = "adds" if area.is_one_house else "add"
    known = sentence(f"{area.name} {verb} to {area.total}")
    if over.is_outside:
        cages = f"The cages there make {area.total + over.total}"
        if written:
            return f"{known} {cages}, with {written} already outside, leaving {left} for {squares}."
        return f"{known} {cages}, so the extra {left} is outside, in {squares}."
    cages = f"Cages wholly inside make {area.total - over.total}"
    if written:
        return f"{known} {cages} and other digits {written}, leaving {left} for {squares}."
    return f"{known} {cages}, leaving {left} for {squares}."


def _one_square(masks: Masks, scope: tuple[Over, Board]) -> Found | None:
    over, board = scope
    empty, written = unfilled(masks, over.cells)
    if len(empty) != 1:
        return None
    return Found(
        [(empty[0], 1 << max(0, over.total - written))],
        lambda: _reckoning(over, written, board.squares.names[empty[0]]),
        sorted(over.area.cells.union(over.cells)),
    )


def _two_squares(masks: Masks, scope: tuple[Over, Board]) -> Found | None:
    over, board = scope
    empty, written = unfilled(masks, over.cells)
    if len(empty) != 2:
        return None
    left = over.total - written
    must_differ = any(empty[1] in house.cells for house in board.houses_of[empty[0]])
    for cell, other in (empty, empty[::-1]):
        partnered = 0
        for digit in values_in(masks[other]):
            if digit < left and not (must_differ and digit * 2 == left):
                partnered |= 1 << left - digit
        if lost := masks[cell] & ~partnered:
            break
    else:
        return None
    lost = lowest(lost, _MOST_DIGITS)

    def why() -> Reason:
        name, partner = board.squares.names[cell], board.squares.names[other]
        reckoning, half = _reckoning(over, written, f"{name} and {partner}"), left // 2
        if must_differ and not left % 2 and lost >> half & 1:
            words = f"Two {half}s would clash, so {name} is not {half}."
            return Reason(f"{reckoning} {words}", [(cell, ~(1 << half))])
        digits = listed(values_in(lost), "or")
        return Reason(f"{reckoning} With {digits} in {name}, {partner} cannot make up {left}.")

    return Found([(cell, ~lost)], why, sorted(over.area.cells.union(over.cells)))


INSIDE = Deduction(
    "rule-of-45", "The rule of 45, or 21", Grade.EASY, _one_square, settled_only=True
)
OUTSIDE = Deduction(
    "sticking-out", "A square that sticks out", Grade.EASY, _one_square, settled_only=True
)
SEVERAL = Deduction(
    "several-lines", "Several lines at once", Grade.MEDIUM, _one_square, settled_only=True
)
TWO_OVER = Deduction("two-left-over", "Two squares left over", Grade.HARD, _two_squares)


def checks(board: Board, cages: Sequence[Cage]) -> Iterator[Check]:
    for over in left_over(board, cages):
        if len(over.cells) > _MOST_OVER:
            continue
        in_one_house = OUTSIDE if over.is_outside else INSIDE
        for deduction in (in_one_house if over.area.is_one_house else SEVERAL, TWO_OVER):
            yield Check(deduction, (over, board), over.cells, over.area.name)
