"""How a person solves Calcudoku."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles import latin
from games.puzzles.engine import (
    Check,
    Deduction,
    Found,
    Logic,
    Masks,
    Reason,
    is_settled,
    value_of,
    values_in,
)
from games.puzzles.latin import House
from games.puzzles.squares import grid
from games.puzzles.ways import Keep
from games.rules.wording import listed, sentence
from games.titles.calcudoku.cages import FOR_TWO, SHOWN, Cage, Fillings, fillings, total_of

_MOST_LISTED = 5


class _Scope(NamedTuple):
    cage: Cage
    fillings: Fillings
    name: str
    names: Sequence[str]


def _sum_of(cage: Cage, digits: Sequence[int]) -> str:
    return SHOWN[cage.sign].join(map(str, reversed(digits)))


def _cage(masks: Masks, scope: _Scope, few: bool) -> Found | None:
    cage, (ways, sets), _, _ = scope
    live = ways.fitting(masks, cage.cells)
    made = [digits for digits, using in sets.items() if using & live] if few else []
    if len(made) > (2 if len(cage.cells) == 2 else 1):
        return None
    if not (keep := ways.keep(live, masks, cage.cells)):
        return None

    return Found(keep, lambda: _cage_reason(masks, scope, live, keep))


def _cage_reason(masks: Masks, scope: _Scope, live: int, keep: Keep) -> Reason:
    """The sums that are left say most. Failing those, the orders, or else a trial of one square."""
    cage, (_, sets), _, names = scope
    if not cage.cells[1:]:
        return Reason("A cage of one square holds its own number.")
    made = [digits for digits, using in sets.items() if using & live]
    used = sum({1 << digit for digits in made for digit in digits})
    if len(made) <= _MOST_LISTED and any(masks[cell] & ~used for cell in cage.cells):
        empty = listed(names[cell] for cell in cage.cells if not is_settled(masks[cell]))
        words = f"{_only_sums(scope, live)} So {empty} can hold no other digit."
        return Reason(words, [(cell, used) for cell in cage.cells])
    if live.bit_count() < _MOST_LISTED:
        cell, kept = keep[0]
        only = f"So {names[cell]} can only be {listed(values_in(kept), 'or')}."
        return Reason(f"{_only_orders(scope, live)} {only}", keep[:1])
    cell, kept = keep[0]
    digit = values_in(masks[cell] & ~kept)[0]
    others = listed(names[one] for one in cage.cells if one != cell)
    if cage.sign == "*" and cage.total % digit:
        trial = f"the cage could not make {cage.total}, which {digit} does not divide"
    elif cage.sign in FOR_TWO:
        trial = f"no pencil mark in {others} would make {cage.clue} with it"
    else:
        makes = _near_misses(scope, [*masks[:cell], 1 << digit, *masks[cell + 1 :]])
        words = f"With {digit} in {names[cell]}, {makes}. So {names[cell]} is not {digit}."
        return Reason(words, [(cell, ~(1 << digit))])
    return Reason(f"If {names[cell]} were {digit}, {trial}.", [(cell, ~(1 << digit))])


def _near_misses(scope: _Scope, trial: Masks) -> str:
    """What the cage can make from these masks, none of which is its total."""
    cage, names = scope.cage, scope.names
    in_line = [
        (one, other)
        for (one, a), (other, b) in combinations(enumerate(cage.cells), 2)
        if names[a][0] == names[b][0] or names[a][1:] == names[b][1:]
    ]
    made = {
        total_of(cage.sign, digits): digits
        for digits in product(*(values_in(trial[cell]) for cell in cage.cells))
        if all(digits[one] != digits[other] for one, other in in_line)
    }
    below = max((total for total in made if 0 < total < cage.total), default=0)
    above = min((total for total in made if total > cage.total), default=0)
    if below and above:
        return f"this cage’s pencil marks can make {below} or {above}, but not {cage.total}"
    if not (nearest := below or above):
        return f"this cage’s pencil marks cannot make {cage.total} without a repeat"
    worked = f"{_sum_of(cage, sorted(made[nearest]))}={nearest}"
    limit = "at most" if below else "at least"
    return f"this cage’s pencil marks make {limit} {worked}, not {cage.total}"


def _only_sums(scope: _Scope, live: int) -> str:
    cage, sets = scope.cage, scope.fillings.sets
    made = [digits for digits, using in sets.items() if using & live]
    sums = listed((_sum_of(cage, digits) for digits in made), "or")
    if len(made) == len(sets):
        return f"Only {sums} makes {cage.total} in this cage."
    if len(made) == sum(map(bool, sets.values())):
        return f"With no digit twice in a line, only {sums} makes {cage.total} here."
    return f"From this cage’s digits and pencil marks, only {sums} makes {cage.total}."


def _only_orders(scope: _Scope, live: int) -> str:
    cage, ways = scope.cage, scope.fillings.ways
    joiner = " then " if cage.sign in FOR_TWO else SHOWN[cage.sign]
    orders = listed((joiner.join(map(str, ways.all[n])) for n in values_in(live)), "or")
    squares = listed(scope.names[cell] for cell in cage.cells)
    return f"Taking {squares} in order, the pencil marks make {cage.total} only as {orders}."


def _claim(masks: Masks, both: tuple[_Scope, House, list[int]]) -> Found | None:
    (cage, (ways, _), _, _), house, positions = both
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
        lambda: _claim_reason(masks, both[0], house, live, values_in(claimed)[0]),
    )


def _claim_reason(masks: Masks, scope: _Scope, house: House, live: int, digit: int) -> Reason:
    cage, sets = scope.cage, scope.fillings.sets
    inside = [cell for cell in cage.cells if cell in house.cells]
    is_few = sum(bool(using & live) for using in sets.values()) < _MOST_LISTED
    rest = f"So this cage has the {digit} of {house.name}, and no square outside it can."
    if is_few and len(inside) == len(cage.cells):
        words = _only_sums(scope, live)
    elif live.bit_count() < _MOST_LISTED:
        words = _only_orders(scope, live)
    else:
        trial = [mask & ~(1 << digit) if n in inside else mask for n, mask in enumerate(masks)]
        words = f"Without {digit} in {house.called(inside, 'or')}, {_near_misses(scope, trial)}."
    keep = [(cell, ~(1 << digit)) for cell in house.cells if cell not in inside]
    return Reason(f"{words} {rest}", keep)


def _left_over(masks: Masks, scope: tuple[House, list[Cage]]) -> Found | None:
    house, inside = scope
    caged = {cell for cage in inside for cell in cage.cells}
    rest = [cell for cell in house.cells if cell not in caged]
    if len(empty := [cell for cell in rest if not is_settled(masks[cell])]) != 1:
        return None
    whole = sum(house.words)
    parts = [cage.total for cage in inside]
    parts += [value_of(masks[cell]) for cell in rest if cell not in empty]

    def why() -> str:
        name, known = house.called(empty), sum(parts)
        what = "cages and digits" if rest[1:] else "cages"
        worked = f"{'+'.join(map(str, parts))}={known}" if parts[1:] else known
        return sentence(
            f"{house.name} holds 1 to {len(house.cells)}, which add to {whole}. Apart from {name}, "
            f"it is filled by {what} that total {worked}. Take {known} from {whole} to find {name}"
        )

    return Found([(empty[0], 1 << max(0, whole - sum(parts)))], why)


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
