"""One round's secrets. Everyone may know who has handed one in, but not what it holds."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from games.rules import Seat

Secret = TypeVar("Secret")


@dataclass(frozen=True)
class Envelopes(Generic[Secret]):
    handed_in: tuple[tuple[Seat, Secret], ...] = ()

    def adding(self, seat: Seat, secret: Secret) -> "Envelopes[Secret]":
        """It takes the place of any that this seat handed in before."""
        return Envelopes(tuple({**self.opened(), seat: secret}.items()))

    def missing(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        done = self.opened()
        return tuple(seat for seat in seats if seat not in done)

    def opened(self) -> dict[Seat, Secret]:
        return dict(self.handed_in)

    def own(self, viewer: Seat | None) -> dict[Seat, Secret]:
        """All that a viewer may see before the reveal."""
        return {seat: secret for seat, secret in self.handed_in if seat == viewer}
