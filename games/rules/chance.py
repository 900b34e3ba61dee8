"""Chance that is the same on every machine and in every release.

Python promises no stable sequence for `random.shuffle` or `random.choice`. Sheet codes and stored
matches need one, so every draw is a hash of a seed and a label.
"""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Chance:
    seed: str

    spent: frozenset[str] = frozenset()
    """Pictures and words that a book has had, which draws from the library and the bank avoid."""

    def below(self, limit: int, label: object) -> int:
        """A whole number from 0 up to, but not including, the limit."""
        digest = hashlib.sha256(f"{self.seed}/{label}".encode()).digest()
        return int.from_bytes(digest) % limit

    def pick(self, items: Sequence[T], label: object) -> T:
        return items[self.below(len(items), label)]

    def shuffled(self, items: Iterable[T], label: object) -> list[T]:
        """The items in a drawn order. Pass them in a fixed order, never as a set."""
        deck = list(items)
        for top in range(len(deck) - 1, 0, -1):
            other = self.below(top + 1, f"{label}/{top}")
            deck[top], deck[other] = deck[other], deck[top]
        return deck

    def branch(self, label: object) -> "Chance":
        """A source of its own, for one attempt or one part of a bigger draw."""
        return Chance(f"{self.seed}/{label}", self.spent)

    def sealed(self) -> "Chance":
        """A source that tells nothing of this one's seed, and so may go in a view."""
        return Chance(f"{self.below(2**128, 'sealed'):x}")
