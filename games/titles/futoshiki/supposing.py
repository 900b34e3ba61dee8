"""Why a digit cannot go in a square: suppose that it did, and follow the line's signs."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations

from games.puzzles.engine import (
    MOST_REASON_WORDS,
    Masks,
    Reason,
    between,
    is_settled,
    value_of,
    values_in,
)
from games.puzzles.latin import House
from games.puzzles.ways import Keep

Greater = Sequence[tuple[int, int]]


def supposed(masks: Masks, house: House, greater: Greater, keep: Keep) -> Reason:
    """Of all the digits that are ruled out, it explains the one that goes wrong soonest."""
    trials = [
        (*_followed(masks, house, greater, cell, digit), cell, digit)
        for cell, kept in keep
        for digit in values_in(masks[cell] & ~kept)
    ]
    _, words, cell, digit = min(trials)
    return Reason(words, [(cell, ~(1 << digit))])


def _followed(
    masks: Masks, house: House, greater: Greater, cell: int, digit: int
) -> tuple[int, str]:
    """How hard it is to follow, and the words."""
    trial = _Trial({one: masks[one] for one in house.cells} | {cell: 1 << digit}, house)
    start = f"Suppose that {house.names[cell]} is {digit}."
    end = f"So {house.names[cell]} is not {digit}."
    while not (snag := next(trial.snags(), None)):
        if not (trial.avoid_a_repeat() or trial.follow_a_sign(greater)):
            words = f"No order of the other pencil marks in {house.name} then obeys its signs."
            return 3 * MOST_REASON_WORDS, f"{start} {words} {end}"
    cells, trouble = snag
    chain = " ".join((start, *trial.leading_to(cells), trouble))
    length = len(chain.split())
    for words in (f"{chain} {end}", chain):
        if len(words.split()) <= MOST_REASON_WORDS:
            return length, words
    return length, f"{start} Follow the signs in {house.name}, dropping pencil marks. {trouble}"


class _Trial:
    """A line's digits, and the sentences that have narrowed each square."""

    def __init__(self, held: dict[int, int], house: House) -> None:
        self.held, self.house = held, house
        self.said: list[str] = []
        self.causes: dict[int, set[int]] = {cell: set() for cell in held}

    def leading_to(self, cells: Iterable[int]) -> list[str]:
        return [self.said[n] for n in sorted({n for cell in cells for n in self.causes[cell]})]

    def _say(self, cell: int, words: str) -> None:
        self.causes[cell].add(len(self.said))
        self.said.append(words)

    def avoid_a_repeat(self) -> bool:
        held = self.held
        pairs = [(one, other) for one, other in permutations(held, 2) if is_settled(held[one])]
        for one, other in sorted(pairs, key=lambda pair: len(self.causes[pair[0]])):
            if held[one] & held[other]:
                held[other] &= ~held[one]
                self.causes[other] |= self.causes[one]
                if is_settled(held[other]):
                    name = self.house.names[other]
                    self._say(other, f"That leaves {name} only {value_of(held[other])}.")
                return True
        return False

    def follow_a_sign(self, greater: Greater) -> bool:
        held, names = self.held, self.house.names
        limits = []
        for big, small in greater:
            limits.append((big, small, "greater", ~between(0, values_in(held[small])[0])))
            limits.append((small, big, "less", between(0, value_of(held[big]) - 1)))
        limits.sort(key=lambda one: (is_settled(held[one[0]]), len(self.causes[one[1]])))
        for cell, other, than, allowed in limits:
            if held[cell] & ~allowed:
                held[cell] &= allowed
                self.causes[cell] |= self.causes[other]
                if held[cell]:
                    left = self.house.said(held[cell], "or")
                    self._say(cell, f"{names[cell]}, {than} than {names[other]}, is then {left}.")
                else:
                    self._say(cell, f"But {names[cell]} must be {than} than {names[other]}.")
                return True
        return False

    def snags(self) -> Iterator[tuple[Sequence[int], str]]:
        """What has gone wrong, and in which squares."""
        held, house = self.held, self.house
        for cell in held:
            if not held[cell]:
                yield [cell], f"No digit is left for {house.names[cell]}."
        for pair in combinations(held, 2):
            if is_settled(both := held[pair[0]] | held[pair[1]]):
                yield pair, f"But {house.called(pair)} cannot both be {value_of(both)}."
        for digit in house.words:
            if not any(mask >> digit & 1 for mask in held.values()):
                yield list(held), f"Now {house.name} has no square left for its {digit}."
        for three in combinations(held, 3):
            if (digits := held[three[0]] | held[three[1]] | held[three[2]]).bit_count() < 3:
                yield (
                    three,
                    f"Three squares, {house.called(three)}, share just {house.said(digits)}.",
                )
