"""What one player, or a spectator, knows of the hunt."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.rules import Seat
from games.titles.letter_hunt.letters import RANKS, points


@dataclass(frozen=True)
class HuntView:
    grid: str
    seats: int
    total: int
    """How many common words there are."""

    targets: tuple[int, ...]
    finished: frozenset[Seat]

    lists: Mapping[Seat, tuple[str, ...]]
    """The viewer's own, and everyone's at the end."""

    last: str
    """The last move. Empty if it was someone else's word."""

    hint: str
    hint_steps: int
    is_over: bool
    missed: tuple[str, ...]
    longest: str
    """This and `missed` are empty until the end, and always if a printed key has them."""

    @property
    def is_alone(self) -> bool:
        return self.seats == 1

    @property
    def found(self) -> tuple[str, ...]:
        return tuple(word for words in self.lists.values() for word in words)

    @property
    def rank(self) -> str:
        reached = zip(RANKS, self.targets, strict=True)
        return ["", *(rank for rank, target in reached if points(self.found) >= target)][-1]

    def unshared(self, seat: Seat) -> list[str]:
        others = {word for other, words in self.lists.items() if other != seat for word in words}
        return [word for word in self.lists[seat] if word not in others]

    @property
    def scores(self) -> dict[Seat, int]:
        """A group has none until the end, since any word may yet be cancelled."""
        seats = self.lists if self.is_over or self.is_alone else ()
        return {seat: points(self.unshared(seat)) for seat in seats}
