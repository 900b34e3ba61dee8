"""How a person solves Futoshiki."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise, permutations

from games.engines.protocol import Grade
from games.puzzles import latin
from games.puzzles.engine import Check, Deduction, Found, Logic, Masks, value_of, values_in
from games.puzzles.latin import House
from games.puzzles.squares import grid
from games.puzzles.ways import Keep, Ways
from games.titles.futoshiki.supposing import supposed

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
    sentences = [f"{names[big]} is greater than {names[small]}."]
    if big in dict(keep):
        sentences.append(f"{names[small]} is at least {least}, so {names[big]} is more than that.")
    if small in dict(keep):
        sentences.append(f"{names[big]} is at most {most}, so {names[small]} is less than that.")
    return " ".join(sentences)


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
    return Found(keep, lambda: supposed(masks, house, _greater(masks, house, signs), keep))


def _greater(masks: Masks, house: House, signs: tuple[int, ...]) -> list[tuple[int, int]]:
    """The squares on either side of each sign in a line, with the greater first."""
    return [
        (one, other) if masks[sign] == FALLS else (other, one)
        for (one, other), sign in zip(pairwise(house.cells), signs, strict=True)
        if masks[sign] != NO_SIGN
    ]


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
        where = f"the sign by {squares.names[pair[0]]}"
        yield Check(SIGN, (*pair, sign, squares.names), (*pair, sign), where)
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
