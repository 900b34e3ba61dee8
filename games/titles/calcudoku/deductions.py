"""How a person solves Calcudoku."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles import latin
from games.puzzles.engine import (
    Check,
    Deduction,
    Found,
    Logic,
    Masks,
    is_settled,
    value_of,
    values_in,
)
from games.puzzles.latin import House
from games.puzzles.squares import grid
from games.puzzles.ways import outcome
from games.rules.wording import listed
from games.titles.calcudoku.cages import SHOWN, Cage, Fillings, fillings


class _Scope(NamedTuple):
    cage: Cage
    fillings: Fillings
    name: str
    names: Sequence[str]


def _sum_of(cage: Cage, digits: Sequence[int]) -> str:
    return f" {SHOWN[cage.sign]} ".join(map(str, reversed(digits)))


def _cage(masks: Masks, scope: _Scope, few: bool) -> Found | None:
    cage, (ways, sets), name, names = scope
    live = ways.fitting(masks, cage.cells)
    made = [digits for digits, using in sets.items() if using & live] if few else []
    if len(made) > (2 if len(cage.cells) == 2 else 1):
        return None
    if not (keep := ways.keep(live, masks, cage.cells)):
        return None

    def why() -> str:
        if not cage.cells[1:]:
            return "A cage of one square holds its own number."
        if not few:
            return f"However {name} is made, {outcome(keep, masks, names)}."
        sums = listed((_sum_of(cage, digits) for digits in made), "or")
        if all(is_settled(mask) for _, mask in keep):
            return f"Only {sums} fits {name}, and no digit may come twice in a line."
        return f"Only {sums} fits {name}, so {outcome(keep, masks, names)}."

    return Found(keep, why)


def _claim(masks: Masks, both: tuple[_Scope, House, list[int]]) -> Found | None:
    (cage, (ways, _), name, _), house, positions = both
    live, outside = ways.fitting(masks, cage.cells), [c for c in house.cells if c not in cage.cells]
    wanted = claimed = 0
    for cell in outside:
        wanted |= masks[cell]
    for digit in values_in(wanted):
        if not live & ~sum(ways.having(at, 1 << digit) for at in positions):
            claimed |= 1 << digit
    if not claimed:
        return None
    return Found(
        [(cell, ~claimed) for cell in outside if masks[cell] & claimed],
        lambda: (
            f"However {name} is made, it has {house.said(claimed)} in {house.name}. No other "
            "square there can."
        ),
    )


def _left_over(masks: Masks, scope: tuple[House, list[Cage]]) -> Found | None:
    house, inside = scope
    caged = {cell for cage in inside for cell in cage.cells}
    rest = [cell for cell in house.cells if cell not in caged]
    if len(empty := [cell for cell in rest if not is_settled(masks[cell])]) != 1:
        return None
    whole = sum(house.words)
    known = sum(cage.total for cage in inside)
    known += sum(value_of(masks[cell]) for cell in rest if cell not in empty)
    return Found(
        [(empty[0], 1 << max(0, whole - known))],
        lambda: (
            f"The digits of {house.name} add to {whole}. Leaving out {house.called(empty)}, its "
            f"cages and digits make {known}."
        ),
    )


FEW = Deduction("few-ways", "Few ways", Grade.EASY, lambda m, cage: _cage(m, cage, True))
EVERY = Deduction("every-way", "Every way", Grade.MEDIUM, lambda m, cage: _cage(m, cage, False))
LEFT_OVER = Deduction("left-over", "What is left over", Grade.MEDIUM, _left_over)
CLAIM = Deduction("claim", "A cage claims a digit", Grade.HARD, _claim)

DEDUCTIONS = (latin.TAKEN, latin.ONLY_PLACE, FEW, latin.PAIR, EVERY, LEFT_OVER, CLAIM, latin.TRIPLE)


@cache
def _lines(size: int) -> tuple[list[House], list[Check]]:
    squares = grid(size, size)
    rows, columns = latin.houses(squares, squares.rows), latin.houses(squares, squares.columns)
    return [*rows, *columns], list(latin.checks(DEDUCTIONS, rows, columns))


def logic(size: int, cages: Sequence[Cage]) -> Logic:
    return Logic(size**2, DEDUCTIONS, _checks(size, cages))


@lru_cache(maxsize=256)
def _of_cage(size: int, cage: Cage) -> tuple[list[Check], list[int]]:
    """Its checks, and the lines that hold all of it. A recut leaves most cages as they were."""
    houses, names = _lines(size)[0], grid(size, size).names
    name = f"the {cage.clue} cage at {names[cage.cells[0]]}"
    scope = _Scope(cage, fillings(cage, size), name, names)
    checks, within = [Check(one, scope, cage.cells, name) for one in (FEW, EVERY)], []
    crossed: dict[int, list[int]] = {}
    for at, cell in enumerate(cage.cells):
        for line in (cell // size, size + cell % size):
            crossed.setdefault(line, []).append(at)
    for line, positions in crossed.items():
        if positions[1:]:
            checks.append(Check(CLAIM, (scope, houses[line], positions), cage.cells, name))
            if len(positions) == len(cage.cells):
                within.append(line)
    return checks, within


def _checks(size: int, cages: Sequence[Cage]) -> Iterator[Check]:
    houses, plain = _lines(size)
    yield from plain
    sums: dict[int, list[Cage]] = {}
    for cage in cages:
        checks, within = _of_cage(size, cage)
        yield from checks
        for line in within if cage.sign == "+" else ():
            sums.setdefault(line, []).append(cage)
    for line, inside in sums.items():
        yield Check(LEFT_OVER, (houses[line], inside), houses[line].cells, houses[line].name)
