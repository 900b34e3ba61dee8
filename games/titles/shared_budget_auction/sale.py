"""The lots, and everything about a sale that is public."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.rules import Options, Seat
from games.rules.chance import Chance

_VALUES = range(2, 21)


def lot_values(options: Options, chance: Chance) -> tuple[int, ...]:
    """In stars, and all different. Printed codes depend on this."""
    return tuple(chance.shuffled(_VALUES, "values")[: int(options["lots"])])


@dataclass(frozen=True)
class Sold:
    bids: Mapping[Seat, int]
    """In the order that they were made."""

    buyer: Seat | None
    """None if everyone passed."""

    @property
    def price(self) -> int:
        return max(self.bids.values())

    @property
    def was_tied(self) -> bool:
        return list(self.bids.values()).count(self.price) > 1


@dataclass(frozen=True)
class Sale:
    teams: tuple[Seat, ...]
    budget: int
    values: tuple[int, ...]
    sold: tuple[Sold, ...] = ()

    @property
    def to_come(self) -> tuple[int, ...]:
        """The values of the lot on offer and of those after it."""
        return self.values[len(self.sold) :]

    @property
    def priority(self) -> tuple[Seat, ...]:
        """Who wins a tied bid for the lot on offer, from first to last."""
        first = len(self.sold) % len(self.teams)
        return self.teams[first:] + self.teams[:first]

    def left(self, team: Seat) -> int:
        return self.budget - sum(lot.price for lot in self.sold if lot.buyer == team)

    def stars(self, team: Seat) -> int:
        lots = zip(self.values, self.sold, strict=False)
        return sum(value for value, lot in lots if lot.buyer == team)


@dataclass(frozen=True)
class SaleView:
    sale: Sale
    waiting: tuple[Seat, ...]
    own_bid: Mapping[Seat, int] = field(default_factory=dict)
    """The viewer's sealed bid, once it is made."""
