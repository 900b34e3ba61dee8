"""How a person solves Kakuro."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles.engine import (
    Check,
    Deduction,
    Found,
    Impossible,
    Logic,
    Masks,
    Reason,
    value_of,
    values_in,
)
from games.puzzles.ways import Keep
from games.rules.wording import counted, listed

DIGITS = range(1, 10)

_SHORT = 2
_MOST_LISTED = 4


class Run(NamedTuple):
    cells: tuple[int, ...]

    total: int
    """The unknown that holds it, so that one logic serves every filling of a layout."""

    name: str
    names: Sequence[str]


def _rest(masks: Masks, run: Run) -> tuple[list[int], int, int]:
    """Its empty squares, what they must add to, and the digits that it has used."""
    empty, left, used = [], masks[run.total].bit_length() - 1, 0
    for cell in run.cells:
        if (mask := masks[cell]) & (mask - 1):
            empty.append(cell)
        elif used & mask:
            raise Impossible
        else:
            left, used = left - mask.bit_length() + 1, used | mask
    return empty, left, used


@cache
def _sets(length: int, total: int) -> list[int]:
    return [sum(1 << d for d in one) for one in combinations(DIGITS, length) if sum(one) == total]


@lru_cache(maxsize=8192)
def _usable(length: int, total: int, used: int) -> int:
    if not (sets := [one for one in _sets(length, total) if not one & used]):
        raise Impossible
    return sum(1 << digit for digit in DIGITS if any(one >> digit & 1 for one in sets))


def _taken(masks: Masks, run: Run) -> Found | None:
    empty, _, used = _rest(masks, run)
    keep = [(cell, ~used) for cell in empty if masks[cell] & used]
    return Found(keep, str) if keep else None


def _needs(masks: Masks, run: Run) -> str:
    empty, left, used = _rest(masks, run)
    squares = counted(len(empty), "empty square" if used else "square")
    return f"This run {'still needs' if used else 'needs'} {left} from its {squares}"


def _sums(sets: Sequence[int]) -> str:
    return listed(("+".join(map(str, values_in(one))) for one in sets), "or")


def _last(masks: Masks, run: Run) -> Found | None:
    empty, left, _ = _rest(masks, run)
    if len(empty) != 1:
        return None
    return Found(
        [(empty[0], 1 << max(left, 0))],
        lambda: (
            f"This run adds to {value_of(masks[run.total])}, and has one square left. Take its "
            "other digits from that total."
        ),
    )


def _digits(masks: Masks, run: Run) -> Found | None:
    empty, left, used = _rest(masks, run)
    usable = _usable(len(empty), left, used)
    if not (keep := [(cell, usable) for cell in empty if masks[cell] & ~usable]):
        return None

    return Found(keep, lambda: _digits_reason(masks, run, usable))


def _digits_reason(masks: Masks, run: Run, usable: int) -> Reason:
    empty, left, used = _rest(masks, run)
    sets = [one for one in _sets(len(empty), left) if not one & used]
    free = [digit for digit in DIGITS if not used >> digit & 1]
    barred = [d for d in free if not usable >> d & 1 and any(masks[n] >> d & 1 for n in empty)]
    if len(sets) <= _MOST_LISTED or not barred:
        return Reason(f"{_needs(masks, run)}. With no digit twice, only {_sums(sets)} makes that.")
    least, most = sum(free[: len(empty) - 1]), sum(free[1 - len(empty) :])
    if digits := [digit for digit in barred if digit + most < left]:
        trial = f"{listed(digits, 'or')} would be too small, since the rest make {most} at most"
    elif digits := [digit for digit in barred if digit + least > left]:
        trial = f"{listed(digits, 'or')} would be too big, since the rest make {least} at least"
    else:
        digits = barred[:1]
        trial = f"{digits[0]} would leave {left - digits[0]}, which cannot be made without a repeat"
    keep = [(cell, ~sum(1 << digit for digit in digits)) for cell in empty]
    return Reason(f"{_needs(masks, run)}. Using {trial}.", keep)


_WITHOUT = {d: sum(1 << used for used in range(1024) if not used >> d & 1) for d in DIGITS}


@lru_cache(maxsize=16384)
def _fitting(held: tuple[int, ...], total: int) -> tuple[int, ...]:
    """What each square can be in some filling. Bit `used` of a layer says that those digits, as a
    mask, can fill the squares so far."""
    layers = [1]
    for mask in held[:-1]:
        layer = 0
        for digit in values_in(mask):
            layer |= (layers[-1] & _WITHOUT[digit]) << (1 << digit)
        layers.append(layer)
    goal, fitting = sum(1 << one for one in _sets(len(held), total)), []
    for mask, layer in zip(reversed(held), reversed(layers), strict=True):
        before = kept = 0
        for digit in values_in(mask):
            if leading := goal >> (1 << digit) & _WITHOUT[digit] & layer:
                before, kept = before | leading, kept | 1 << digit
        goal = before
        fitting.append(kept)
    return tuple(reversed(fitting))


def _fit(masks: Masks, run: Run, is_short: bool) -> Found | None:
    empty, left, _ = _rest(masks, run)
    if not empty or is_short != (len(empty) <= _SHORT):
        return None
    fitting = _fitting(tuple([masks[cell] for cell in empty]), left)
    if not (keep := [one for one in zip(empty, fitting, strict=True) if masks[one[0]] != one[1]]):
        return None
    return Found(keep, partial(_partner_reason if is_short else _whole_reason, masks, run, keep))


def _partner_reason(masks: Masks, run: Run, keep: Keep) -> Reason:
    (empty, left, _), (cell, kept) = _rest(masks, run), keep[0]
    if not (others := [one for one in empty if one != cell]):
        return Reason(f"{_needs(masks, run)}.")
    lost = values_in(masks[cell] & ~kept)[:_MOST_LISTED]
    name, partner = run.names[cell], run.names[others[0]]
    if lost == [left / 2]:
        trial = f"If {name} were {lost[0]}, {partner} would repeat it."
    else:
        lost = [digit for digit in lost if 2 * digit != left]
        needed = listed((left - digit for digit in lost), "or")
        trial = (
            f"If {name} were {listed(lost, 'or')}, {partner} would be {needed}, but it has no "
            "such pencil mark."
        )
    return Reason(f"{_needs(masks, run)}. {trial}", [(cell, ~sum(1 << digit for digit in lost))])


def _whole_reason(masks: Masks, run: Run, keep: Keep) -> Reason:
    """Tries the digits that one square loses. It is plainest if the rest are too big or small."""
    empty, left, _ = _rest(masks, run)
    trials = []
    for cell, kept in keep:
        others = [masks[one] for one in empty if one != cell]
        made, lost = _totals(others), values_in(masks[cell] & ~kept)
        if made and (digits := [digit for digit in lost if left - digit > made[-1]]):
            trials.append((0, cell, digits, f"make {made[-1]} at most"))
        elif made and (digits := [digit for digit in lost if left - digit < made[0]]):
            trials.append((0, cell, digits, f"make {made[0]} at least"))
        else:
            made = _totals([mask & ~(1 << lost[0]) for mask in others])
            is_few = 0 < len(made) <= _MOST_LISTED
            can = f"make only {listed(made, 'or')}" if is_few else "cannot make that"
            trials.append((1 + len(made), cell, lost[:1], can))
    _, cell, digits, can = min(trials)
    digits = digits[: _MOST_LISTED - 1]
    needed = listed((left - digit for digit in digits), "or")
    return Reason(
        f"If {run.names[cell]} were {listed(digits, 'or')}, this run would need {needed} from its "
        f"other empty squares. With no digit twice, their pencil marks {can}.",
        [(cell, ~sum(1 << digit for digit in digits))],
    )


def _totals(held: Sequence[int]) -> list[int]:
    """What these squares can add to, with no digit twice."""
    sets = {0}
    for mask in held:
        sets = {one | 1 << digit for one in sets for digit in values_in(mask & ~one)}
    return sorted({sum(values_in(one)) for one in sets})


def _must(masks: Masks, run: Run) -> Found | None:
    empty, left, used = _rest(masks, run)
    needed, once, twice = -1, 0, 0
    for one in _sets(len(empty), left):
        needed &= -1 if one & used else one
    for cell in empty:
        once, twice = once | masks[cell], twice | once & masks[cell]
    if not (lonely := needed & once & ~twice):
        return None
    digit = lonely & -lonely
    return Found(
        [(next(cell for cell in empty if masks[cell] & digit), digit)],
        partial(_must_reason, masks, run, value_of(digit)),
    )


def _must_reason(masks: Masks, run: Run, digit: int) -> str:
    empty, left, used = _rest(masks, run)
    sets = [one for one in _sets(len(empty), left) if not one & used]
    ways = f"With no digit twice, that cannot be made without {digit}."
    if len(sets) <= _MOST_LISTED:
        ways = f"Only {_sums(sets)} makes that, so it needs {digit}."
    return f"{_needs(masks, run)}. {ways} Only one of its squares can hold it."


TAKEN = Deduction("no-repeat", "No repeats", Grade.EASY, _taken, silent=True)
LAST = Deduction("last-square", "The last square", Grade.EASY, _last)
SETS = Deduction("few-sums", "Where two runs cross", Grade.EASY, _digits)
PARTNERS = Deduction("partners", "Partners", Grade.MEDIUM, lambda m, run: _fit(m, run, True))
MUST = Deduction("must-have", "A digit that must be there", Grade.MEDIUM, _must)
WHOLE = Deduction("whole-run", "A whole run", Grade.HARD, lambda m, run: _fit(m, run, False))

DEDUCTIONS = (TAKEN, LAST, SETS, PARTNERS, MUST, WHOLE)


def logic(names: Sequence[str], stretches: Sequence[tuple[int, ...]]) -> Logic:
    """The totals are the unknowns after the squares."""
    runs = (
        Run(cells, total, f"from {names[cells[0]]} to {names[cells[-1]]}", names)
        for total, cells in enumerate(stretches, len(names))
    )
    checks = (
        Check(one, run, run.cells, f"the run {run.name}") for run in runs for one in DEDUCTIONS
    )
    return Logic(len(names) + len(stretches), DEDUCTIONS, checks)
