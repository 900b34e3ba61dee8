"""Why a height cannot go in a square: suppose that it did, and count the towers in view."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from games.puzzles.engine import MOST_REASON_WORDS, Masks, Reason, is_settled, values_in
from games.puzzles.latin import House
from games.puzzles.ways import Keep
from games.rules.wording import counted, listed

_FEW = 3
_COUNTED, _LISTED, _FROM_BOTH_ENDS, _SEARCHED = range(4)
"""Kinds of reason, the plainest first."""

Order = dict[int, int]
"""The height in each square of a line."""


class Clue(NamedTuple):
    side: str
    house: House
    """With its nearest square first."""

    towers: int

    def in_view(self, order: Order) -> list[int]:
        cells: list[int] = []
        for cell in self.house.cells:
            if not cells or order[cell] > order[cells[-1]]:
                cells.append(cell)
        return cells

    def allows(self, order: Order) -> bool:
        return len(self.in_view(order)) == self.towers

    def read(self, orders: Sequence[Order]) -> str:
        heights = ("-".join(str(order[cell]) for cell in self.house.cells) for order in orders)
        return listed(heights, "or")

    def counts(self, orders: Sequence[Order]) -> str:
        return listed(sorted({len(self.in_view(order)) for order in orders}), "or")


def supposed(masks: Masks, clues: Sequence[Clue], keep: Keep) -> Reason:
    """Of all that is ruled out, it explains what has the plainest reason."""
    house = clues[0].house
    every = [
        dict(zip(house.cells, heights, strict=True))
        for heights in permutations(house.words)
        if all(masks[cell] >> height & 1 for cell, height in zip(house.cells, heights, strict=True))
    ]
    trials = []
    for cell, lost, supposing in _suppositions(masks, house, keep):
        orders = [order for order in every if lost >> order[cell] & 1]
        for kind, trouble in _troubles(orders, clues):
            if len((words := f"{supposing} {trouble}").split()) <= MOST_REASON_WORDS:
                is_open = not is_settled(masks[cell] & ~lost)
                trials.append((kind, is_open, len(orders), words, cell, lost))
                break
    *_, words, cell, lost = min(trials)
    return Reason(words, [(cell, ~lost)])


def _suppositions(masks: Masks, house: House, keep: Keep) -> Iterator[tuple[int, int, str]]:
    for cell, kept in keep:
        name, lost = house.names[cell], masks[cell] & ~kept
        if is_settled(kept) and not is_settled(lost):
            yield cell, lost, f"Suppose that {name} is not {house.said(kept)}."
        for height in values_in(lost):
            yield cell, 1 << height, f"Suppose that {name} is {height}."


def _troubles(orders: Sequence[Order], clues: Sequence[Clue]) -> Iterator[tuple[int, str]]:
    if not orders:
        name = clues[0].house.name
        yield _LISTED, f"The other pencil marks in {name} could then not give each height once."
        return
    for clue in clues:
        for words in _miscounts(orders, clue):
            yield _COUNTED, words
    broken = [clue for clue in clues if not any(map(clue.allows, orders))]
    for clue in broken if len(orders) <= _FEW else ():
        words = (
            f"Reading from the {clue.side}, the pencil marks then allow only {clue.read(orders)}. "
            f"You would see {clue.counts(orders)}, but the clue is {clue.towers}."
        )
        yield _LISTED, words
    for near, far in permutations(clues, 2):
        yield from _from_both_ends(orders, near, far)
    for clue in broken:
        words = (
            f"However you order the other pencil marks, you see {clue.counts(orders)} from the "
            f"{clue.side}, but the clue is {clue.towers}."
        )
        yield _SEARCHED, words
    if not broken:
        near, far = clues
        words = (
            f"Every order of the pencil marks that shows {near.towers} from the {near.side} then "
            f"shows {far.counts(list(filter(near.allows, orders)))} from the {far.side}, but that "
            f"clue is {far.towers}."
        )
        yield _SEARCHED, words


def _from_both_ends(orders: Sequence[Order], near: Clue, far: Clue) -> Iterator[tuple[int, str]]:
    """One clue places a tower or leaves few orders, and the other clue cannot then be met."""
    fitting = list(filter(near.allows, orders))
    if not fitting or any(map(far.allows, fitting)):
        return
    to_see = f"To see {near.towers} from the {near.side}"
    for height in sorted(near.house.words, reverse=True)[:2]:
        homes = [cell for cell in near.house.cells if any(one[cell] == height for one in fitting)]
        placed = [order for order in orders if any(order[cell] == height for cell in homes)]
        for words in _miscounts(placed, far):
            where = near.house.called(homes, "or")
            yield _FROM_BOTH_ENDS, f"{to_see}, the {height} must be in {where}. {words}"
    if len(fitting) <= _FEW:
        words = (
            f"{to_see}, the pencil marks must read {near.read(fitting)} from there. From the "
            f"{far.side} you would see {far.counts(fitting)}, but that clue is {far.towers}."
        )
        yield _FROM_BOTH_ENDS, words


def _miscounts(orders: Sequence[Order], clue: Clue) -> Iterator[str]:
    """Too many towers are sure to be in view, or too many are sure to be hidden."""
    views = [set(clue.in_view(order)) for order in orders]
    if len(shown := _always_among(views, orders, clue.house)) > clue.towers:
        yield (
            f"From the {clue.side} you would see {listed(shown)}. That is too many for the clue, "
            f"{clue.towers}."
        )
    hidden = _always_among([set(clue.house.cells) - view for view in views], orders, clue.house)
    if (most := len(clue.house.cells) - len(hidden)) < clue.towers:
        yield (
            f"From the {clue.side}, {listed(hidden)} would be hidden. That leaves "
            f"{counted(most, 'tower')} at most, but the clue is {clue.towers}."
        )


def _always_among(groups: Sequence[set[int]], orders: Sequence[Order], house: House) -> list[str]:
    """The most towers that are in every order's group, each called by its square or its height."""
    pairs = list(zip(groups, orders, strict=True))
    cells = [cell for cell in house.cells if all(cell in group for group in groups)]
    heights = set.intersection(*({order[cell] for cell in group} for group, order in pairs))
    choices = []
    for count in reversed(range(len(cells) + 1)):
        others = heights - {order[cell] for order in orders for cell in cells[:count]}
        names = [house.names[cell] for cell in cells[:count]]
        choices.append(names + [f"the {height}" for height in sorted(others)])
    return max(choices, key=len)
