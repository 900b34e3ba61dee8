"""How a person solves Futoshiki."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise, permutations

from games.engines.protocol import Grade
from games.puzzles import latin
from games.puzzles.engine import Check, Deduction, Found, Logic, Masks, value_of, values_in
from games.puzzles.latin import House
from games.puzzles.squares import grid
from games.puzzles.ways import Keep, Ways, outcome

FALLS, RISES, NO_SIGN = 1, 2, 3
"""From the first square of a gap to its second."""

_FEW = 4
_LONGEST_LISTED = 6


@cache
def gaps(size: int) -> dict[tuple[int, int], int]:
    """The unknown that holds the sign between two squares, so that one logic serves a board."""
    squares = grid(size, size)
    pairs = (pair for line in (*squares.rows, *squares.columns) for pair in pairwise(line.cells))
    return {pair: unknown for unknown, pair in enumerate(pairs, len(squares))}


def _sign(masks: Masks, scope: tuple[int, int, int, list[str]]) -> Found | None:
    big, small, sign, names = scope
    if masks[sign] == NO_SIGN:
        return None
    if masks[sign] == RISES:
        big, small = small, big
    least, most = masks[small] & -masks[small], 1 << value_of(masks[big])
    keep = []
    if masks[big] & (2 * least - 1):
        keep.append((big, -2 * least))
    if masks[small] >= most:
        keep.append((small, most - 1))
    return Found(keep, partial(_sign_reason, masks, big, small, keep, names)) if keep else None


def _sign_reason(masks: Masks, big: int, small: int, keep: Keep, names: list[str]) -> str:
    least, most = values_in(masks[small])[0], value_of(masks[big])
    ends = {big: f"at least {least + 1}", small: f"at most {most - 1}"}
    return (
        f"{names[big]} is greater than {names[small]}, so "
        f"{' and '.join(f'{names[cell]} is {ends[cell]}' for cell, _ in keep)}."
    )


def _line(masks: Masks, scope: tuple[House, tuple[int, ...], Ways], few: bool) -> Found | None:
    house, signs, ways = scope
    for sign in signs:
        if masks[sign] != NO_SIGN:
            break
    else:
        return None
    live = ways.fitting(masks, house.cells + signs)
    if (few and live.bit_count() > _FEW) or not (keep := ways.keep(live, masks, house.cells)):
        return None
    if few:
        orders = f"To obey its signs, {house.name} can only be"
        return Found(keep, lambda: f"{orders} {ways.written(live, len(house.cells))}.")
    return Found(
        keep,
        lambda: (
            f"In every order of {house.name} that obeys its signs, "
            f"{outcome(keep, masks, house.names)}."
        ),
    )


SIGN = Deduction("sign", "Follow a sign", Grade.EASY, _sign)
FEW = Deduction("few-orders", "A few orders", Grade.MEDIUM, lambda m, line: _line(m, line, True))
LINE = Deduction("whole-line", "A whole line", Grade.HARD, lambda m, line: _line(m, line, False))

DEDUCTIONS = (latin.TAKEN, latin.ONLY_PLACE, SIGN, latin.PAIR, FEW, LINE, latin.RECTANGLE)


@cache
def logic(size: int) -> Logic:
    return Logic(size**2 + len(gaps(size)), DEDUCTIONS, _checks(size))


def _checks(size: int) -> Iterator[Check]:
    squares = grid(size, size)
    rows, columns = latin.houses(squares, squares.rows), latin.houses(squares, squares.columns)
    yield from latin.checks(DEDUCTIONS, rows, columns)
    for pair, sign in gaps(size).items():
        yield Check(SIGN, (*pair, sign, squares.names), (*pair, sign), "the signs")
    if size > _LONGEST_LISTED:
        return
    ways = Ways(
        (*order, *(int(one < other) for one, other in pairwise(order)))
        for order in permutations(range(1, size + 1))
    )
    for house in (*rows, *columns):
        signs = tuple(gaps(size)[pair] for pair in pairwise(house.cells))
        for deduction in (FEW, LINE):
            yield Check(deduction, (house, signs, ways), house.cells + signs, house.name)
