"""Why a digit cannot go in a square: suppose that it did, and follow the line's signs."""

from collections.abc import Sequence
from itertools import combinations

from games.puzzles.engine import Masks, Reason, between, is_settled, value_of, values_in
from games.puzzles.latin import House
from games.puzzles.ways import Keep
from games.rules.wording import listed

Greater = Sequence[tuple[int, int]]

_MOST_FORCED = 3


def supposed(masks: Masks, house: House, greater: Greater, keep: Keep) -> Reason:
    """Of all the digits that are ruled out, it explains the one that goes wrong soonest."""
    trials = [
        (*_followed(masks, house, greater, cell, digit), cell, digit)
        for cell, kept in keep
        for digit in values_in(masks[cell] & ~kept)
    ]
    _, forced, snag, cell, digit = min(trials)
    then = f" Then {listed(forced[:_MOST_FORCED])}." if forced else ""
    return Reason(
        f"Suppose that {house.names[cell]} is {digit}, and follow the signs in {house.name}."
        f"{then} {snag}",
        [(cell, ~(1 << digit))],
    )


def _followed(
    masks: Masks, house: House, greater: Greater, cell: int, digit: int
) -> tuple[int, list[str], str]:
    """How far it has to be followed, what it forces on the way, and what goes wrong."""
    trial = {one: masks[one] for one in house.cells} | {cell: 1 << digit}
    known, forced = {one for one in trial if is_settled(trial[one])}, list[str]()
    while True:
        before = dict(trial)
        for one in trial.keys() - known:
            trial[one] &= ~sum({trial[other] for other in known})
        for big, small in greater:
            if trial[big] and trial[small]:
                low, high = values_in(trial[small])[0], value_of(trial[big])
                trial[big] &= ~between(0, low) if big not in known or small in known else -1
                trial[small] &= between(0, high - 1) if small not in known else -1
        if snag := _snag(trial, house):
            return len(forced), forced, snag
        if settled := [one for one in trial if one not in known and is_settled(trial[one])]:
            known.add(settled[0])
            forced.append(f"{house.names[settled[0]]} is {value_of(trial[settled[0]])}")
        elif trial == before:
            return len(trial), forced, "No order of the other pencil marks obeys them all."


def _snag(trial: dict[int, int], house: House) -> str:
    if empty := [cell for cell in trial if not trial[cell]]:
        return f"Nothing is left for {house.names[empty[0]]}."
    for digit in house.words:
        if not any(mask >> digit & 1 for mask in trial.values()):
            return f"No square is left for {digit}."
    for size in (2, 3):
        for cells in combinations(trial, size):
            digits = sum({1 << digit for cell in cells for digit in values_in(trial[cell])})
            if digits.bit_count() < size:
                return f"{house.called(cells)} have only {house.said(digits)} between them."
    return ""
