"""Whose turn it is for a worker."""

import time
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Generic, TypeVar

from cachetools import LRUCache

_SMALL_SECONDS = 2
"""A job is small until it has had this much of the workers' time."""

_BIG_AT_ONCE = 4
"""Each holds its pages in memory, and the first to be asked for should be the first to end."""


@dataclass(eq=False, kw_only=True)
class Claim:
    asker: str
    like: Hashable
    """The same for jobs of one sort, as when a class all start one puzzle."""

    asked: float = field(default_factory=time.monotonic)
    spent: float = 0

    @property
    def is_big(self) -> bool:
        return self.spent > _SMALL_SECONDS


Claimed = TypeVar("Claimed", bound=Claim)


class Rota(Generic[Claimed]):
    """Small jobs go first. Among equals, whoever and whatever has waited longest for a turn."""

    def __init__(self) -> None:
        self._last: LRUCache[Hashable, int] = LRUCache(2000)
        self._turns = count(1)

    def in_order(self, claims: Sequence[Claimed]) -> list[Claimed]:
        """Of claims in the order that they came, less the big ones that must wait for a place."""
        big: dict[str, Claimed] = {}
        for one in claims:
            if one.is_big and len(big) < _BIG_AT_ONCE:
                big.setdefault(one.asker, one)
        small = sorted((one for one in claims if not one.is_big), key=self._last_turn)
        return small + sorted(big.values(), key=self._last_turn)

    def note_a_turn(self, claim: Claimed) -> None:
        self._last[claim.asker] = self._last[claim.like] = next(self._turns)

    def _last_turn(self, claim: Claim) -> tuple[int, int]:
        by_asker = self._last.get(claim.asker, 0)
        return max(by_asker, self._last.get(claim.like, 0)), by_asker
