"""Quick chance for making puzzles, which draw far too often to hash a label each time."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from games.rules.chance import Chance

T = TypeVar("T")


class Dice:
    """The same in every release, since it uses only `random()`, whose sequence Python promises."""

    def __init__(self, chance: Chance) -> None:
        self.share = random.Random(chance.below(2**128, "dice")).random
        """A number from 0 up to, but not including, 1."""

        self.spent = chance.spent

    def below(self, limit: int) -> int:
        return int(self.share() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Pass them in a fixed order, never as a set."""
        return sorted(items, key=lambda _: self.share())
