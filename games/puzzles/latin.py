"""Deductions for grids in which each row and column has every digit once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.puzzles.engine import (
    Check,
    Deduction,
    Found,
    Impossible,
    Logic,
    Masks,
    Reason,
    between,
    value_of,
    values_in,
)
from games.puzzles.making import filled
from games.puzzles.puzzle import Value
from games.puzzles.squares import Squares, Unit
from games.rules.wording import listed, sentence

Words = Mapping[int, str]


class House(NamedTuple):
    """A unit that has every digit once."""

    name: str
    cells: tuple[int, ...]
    every: int
    names: Sequence[str]
    words: Words

    def called(self, cells: Iterable[int], joiner: str = "and") -> str:
        return listed((self.names[cell] for cell in cells), joiner)

    def said(self, mask: int, joiner: str = "and") -> str:
        return listed((self.words[digit] for digit in values_in(mask)), joiner)


def digit_values(size: int) -> list[Value]:
    return [Value(digit, str(digit), str(digit)) for digit in range(1, size + 1)]


def houses(squares: Squares, units: Iterable[Unit], words: Words | None = None) -> list[House]:
    words = words or {digit: str(digit) for digit in range(1, squares.width + 1)}
    return [House(*unit, between(1, squares.width), squares.names, words) for unit in units]


def _taken(masks: Masks, house: House) -> Found | None:
    placed = unsettled = 0
    for cell in house.cells:
        mask = masks[cell]
        if mask & (mask - 1):
            unsettled |= mask
        elif placed & mask:
            raise Impossible
        else:
            placed |= mask
    if not placed & unsettled:
        return None
    keep = []
    for cell in house.cells:
        if (mask := masks[cell]) & placed and mask & (mask - 1):
            keep.append((cell, ~placed))
    return Found(keep, str)


def _only_place(masks: Masks, house: House) -> Found | None:
    once = twice = placed = 0
    for cell in house.cells:
        mask = masks[cell]
        if mask & (mask - 1):
            twice |= once & mask
            once |= mask
        else:
            placed |= mask
    if once | placed != house.every:
        raise Impossible
    if not (lonely := once & ~twice & ~placed):
        return None
    digit = lonely & -lonely
    cell = next(cell for cell in house.cells if masks[cell] & digit)
    return Found([(cell, digit)], lambda: _only_place_reason(house, cell, digit))


def _only_place_reason(house: House, cell: int, digit: int) -> str:
    word = house.said(digit)
    return sentence(
        f"{house.name} still needs {word}. Apart from {house.names[cell]}, its empty squares are "
        f"all pencilled in without {word}"
    )


def _naked(masks: Masks, house: House, size: int) -> Found | None:
    few = [cell for cell in house.cells if 1 < masks[cell].bit_count() <= size]
    if len(few) < size:
        return None
    empty = [cell for cell in house.cells if masks[cell] & (masks[cell] - 1)]
    for cells in combinations(few, size) if len(empty) > size else ():
        shared = 0
        for cell in cells:
            shared |= masks[cell]
        if shared.bit_count() == size and (
            keep := [(one, ~shared) for one in empty if masks[one] & shared and one not in cells]
        ):
            break
    else:
        return None
    return Found(
        keep,
        lambda: (
            f"{house.called(cells)} can hold only {house.said(shared)}, and will use them up "
            f"between them. So no other square in {house.name} can have those."
        ),
    )


def _hidden_pair(masks: Masks, house: House) -> Found | None:
    once = twice = thrice = 0
    empty = []
    for cell in house.cells:
        if (mask := masks[cell]) & (mask - 1):
            empty.append(cell)
            thrice |= twice & mask
            twice |= once & mask
            once |= mask
    if len(empty) <= 3 or (rare := once & ~thrice).bit_count() < 2:
        return None
    homes: dict[int, int] = {}
    for cell in empty:
        mask = masks[cell] & rare
        while mask:
            digit = mask & -mask
            homes[digit] = homes.get(digit, 0) | 1 << cell
            mask ^= digit
    for digits in combinations(homes, 2):
        shared = homes[digits[0]] | homes[digits[1]]
        if shared.bit_count() == 2:
            cells, keep = [cell for cell in empty if shared >> cell & 1], sum(digits)
            if any(masks[cell] & ~keep for cell in cells):
                break
    else:
        return None
    return Found(
        [(cell, keep) for cell in cells],
        lambda: (
            f"In {house.name}, {house.said(keep)} fit only in {house.called(cells)}. They need "
            "one square each, so nothing else can go in those two."
        ),
    )


def _rectangle(masks: Masks, scope: tuple[int, Sequence[House], Sequence[House]]) -> Found | None:
    digit, lines, crossing = scope
    seen: dict[tuple[int, ...], House] = {}
    for line in lines:
        at = tuple(n for n, cell in enumerate(line.cells) if masks[cell] & digit)
        if len(at) == 2 and (twin := seen.setdefault(at, line)) is not line:
            corners = [one.cells[n] for one in (twin, line) for n in at]
            others = (cell for n in at for cell in crossing[n].cells if cell not in corners)
            if keep := [(cell, ~digit) for cell in others if masks[cell] & digit]:
                break
    else:
        return None
    return Found(
        keep,
        lambda: Reason(
            f"In {twin.name} and {line.name}, {line.said(digit)} fits only in "
            f"{line.called(corners)}. It must take two opposite corners, one in "
            f"{crossing[at[0]].name} and one in {crossing[at[1]].name}. So "
            f"{line.called(cell for cell, _ in keep[:3])} cannot be {line.said(digit)}.",
            keep[:3],
        ),
        (*twin.cells, *line.cells),
    )


TAKEN = Deduction(
    "last-digit", "The last digit left", Grade.EASY, _taken, silent=True, settled_only=True
)
ONLY_PLACE = Deduction("only-place", "The only place", Grade.EASY, _only_place)
PAIR = Deduction("pair", "A pair", Grade.MEDIUM, lambda masks, house: _naked(masks, house, 2))
HIDDEN_PAIR = Deduction("hidden-pair", "A hidden pair", Grade.MEDIUM, _hidden_pair)
TRIPLE = Deduction("triple", "A triple", Grade.HARD, lambda masks, house: _naked(masks, house, 3))
RECTANGLE = Deduction("rectangle", "Four corners", Grade.HARD, _rectangle)


def checks(
    deductions: Iterable[Deduction],
    rows: Sequence[House],
    columns: Sequence[House],
    others: Sequence[House] = (),
) -> Iterator[Check]:
    """For those of the deductions that are this module's. Their levels may have been changed."""
    every = range(len(rows) * len(columns))
    for deduction in deductions:
        if deduction.key == RECTANGLE.key:
            for digit, word in rows[0].words.items():
                for scope in ((1 << digit, rows, columns), (1 << digit, columns, rows)):
                    yield Check(deduction, scope, every, f"where {word} can go")
        elif deduction.key in (one.key for one in (TAKEN, ONLY_PLACE, PAIR, HIDDEN_PAIR, TRIPLE)):
            for house in (*others, *rows, *columns):
                yield Check(deduction, house, house.cells, house.name)


def square(size: int, dice: Dice) -> list[int]:
    """Random digits, with each once in every row and column."""
    return list(map(value_of, filled(_plain(size), [between(1, size)] * size**2, size**2, dice)))


@cache
def _plain(size: int) -> Logic:
    squares, plain = Squares(size, size), (TAKEN, ONLY_PLACE)
    rows, columns = houses(squares, squares.rows), houses(squares, squares.columns)
    return Logic(len(squares), plain, checks(plain, rows, columns))
