"""Shared budget auction: the highest sealed bid pays and takes the lot. Most stars wins."""

from dataclasses import dataclass, field, replace

from games.rules import (
    BadNotation,
    Button,
    Draft,
    Entry,
    IllegalMove,
    Names,
    Outcome,
    Prompt,
    Rules,
    Seat,
    Setup,
)
from games.rules.options import Number
from games.rules.wording import counted, quoted
from games.titles.families.party.envelopes import Envelopes
from games.titles.families.sealed.numbers import read_number
from games.titles.shared_budget_auction.sale import Sale, SaleView, Sold, lot_values

_PASS = "pass"


@dataclass(frozen=True)
class State:
    sale: Sale
    bids: Envelopes[int] = field(default_factory=Envelopes)


class SharedBudgetAuction(Rules[State, int, SaleView]):
    seats = range(2, 9)
    options = (Number("lots", "Lots", 8, 2, 12), Number("budget", "Budget", 100, 10, 500))
    example = "15"
    simultaneous = True
    passing = "0"

    def start(self, setup: Setup) -> State:
        teams = tuple(range(1, setup.seats + 1))
        values = lot_values(setup.options, setup.open_chance)
        return State(Sale(teams, int(setup.options["budget"]), values))

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return state.bids.missing(state.sale.teams) if state.sale.to_come else ()

    def parse(self, text: str) -> int:
        if text == _PASS.upper():
            return 0
        bid = read_number(text.removeprefix("BID ").removesuffix("POINTS").removesuffix("POINT"))
        if bid is None or bid < 0 or bid.denominator != 1:
            raise BadNotation(
                f"{quoted(text)} is not a bid. Type a whole number like 15, or 0 to pass."
            )
        return int(bid)

    def format(self, move: int) -> str:
        return str(move)

    def apply(self, state: State, seat: Seat, move: int) -> State:
        sale, left = state.sale, state.sale.left(seat)
        if move > left:
            advice = f"Bid {left} or less." if left else "Pass by bidding 0."
            raise IllegalMove(f"You have {counted(left, 'point')} left. {advice}")
        sealed = state.bids.adding(seat, move)
        if sealed.missing(sale.teams):
            return State(sale, sealed)
        bids = sealed.opened()
        highest = max(sale.priority, key=bids.__getitem__)
        lot = Sold(bids, highest if bids[highest] else None)
        return State(replace(sale, sold=(*sale.sold, lot)))

    def outcome(self, state: State) -> Outcome | None:
        sale = state.sale
        if sale.to_come:
            return None
        results = [(sale.stars(team), sale.left(team)) for team in sale.teams]
        ranks = tuple(1 + sum(other > result for other in results) for result in results)
        (stars, left), (second_stars, second_left) = sorted(results, reverse=True)[:2]
        reason = f"The best collection is worth {counted(stars, 'star')}."
        if stars == second_stars:
            reason = f"Level on {counted(stars, 'star')}, so the budget left decides: "
            reason += f"{left} to {second_left}."
        return Outcome(ranks, reason, tuple(map(sale.stars, sale.teams)))

    def view(self, state: State, viewer: Seat | None) -> SaleView:
        return SaleView(state.sale, self.to_act(state), state.bids.own(viewer))

    def is_private(self, view: SaleView, seat: Seat) -> bool:
        return True

    def prompt(self, view: SaleView, seat: Seat, draft: Draft) -> Prompt:
        sale, left = view.sale, view.sale.left(seat)
        if not sale.to_come:
            return Prompt("The sale is over.")
        offer = f"Lot {len(sale.sold) + 1} is worth {counted(sale.to_come[0], 'star')}."
        entry = Entry(f"Your secret bid, up to {left}", "number", button="Bid")
        return Prompt(
            offer if left else f"{offer} Your budget is spent, so pass.",
            buttons=(Button(_PASS, "Pass", main=not left),),
            entries=(entry,) if left else (),
            move=self.passing if draft[-1:] == (_PASS,) else None,
        )

    def narrate(self, view: SaleView, mover: Seat, names: Names) -> str:
        if 0 < len(view.waiting) < len(view.sale.teams):
            return f"{names[mover]} has made a sealed bid."
        return last_sale(view.sale, names)

    def record(self, view: SaleView) -> list[tuple[Seat, int]]:
        opened = [bid for lot in view.sale.sold for bid in lot.bids.items()]
        return [*opened, *view.own_bid.items()]

    def scores(self, view: SaleView) -> dict[Seat, int]:
        return {team: view.sale.stars(team) for team in view.sale.teams}


def last_sale(sale: Sale, names: Names) -> str:
    lot, number = sale.sold[-1], len(sale.sold)
    if lot.buyer is None:
        return f"Everyone passed, so lot {number} is unsold."
    how = ", winning a tie by priority" if lot.was_tied else ""
    return f"{names[lot.buyer]} bought lot {number} for {lot.price}{how}."


RULES = SharedBudgetAuction()
