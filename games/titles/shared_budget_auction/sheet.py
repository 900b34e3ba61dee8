"""A team's sheet: the lots, and a ledger. Every team in one sale needs the same lots."""

from games.rules.wording import counted
from games.titles.blocks import Dealt, Figure, Order, Sheet, SheetKind, Table, Text, how_to_play
from games.titles.shared_budget_auction.diagram import tags
from games.titles.shared_budget_auction.sale import Sale, lot_values

_LEDGER_MM = 92


def _deal(order: Order) -> tuple[int, ...]:
    return lot_values(order.options, order.chance)


def _sheet(values: tuple[int, ...], order: Order) -> Sheet:
    budget = int(order.options["budget"])
    rows = [(str(lot), str(value), "", "", "", "") for lot, value in enumerate(values, 1)]
    ledger = Table(
        ("Lot", "Stars", "First in a tie", "Our bid", "Stars we won", "Budget left"),
        (("Start", "–", "–", "–", "0", str(budget)), *rows, ("Total", "–", "–", "–", "", "")),
        shares=(1, 1, 1.6, 1.6, 1.6, 1.6),
        row_mm=min(15, _LEDGER_MM / len(values)),
    )
    opening = Text(f"We are team number ______, and we share {counted(budget, 'point')}.")
    ties = Text(
        "Team 1 is first in a tie for lot 1, team 2 for lot 2, and so on round the teams. If that "
        "team is not in the tie, count on from it. If everyone bids 0, the lot is unsold.",
        small=True,
    )
    if order.large:
        return Sheet((opening, ledger, *how_to_play(order), ties))
    lots = tags(Sale((), budget, values), {}, across=8, mark_offer=False)
    return Sheet((opening, Figure(lots, 9.2), ledger, *how_to_play(order), ties))


SHEETS = (
    SheetKind(
        "play",
        "Bidding sheets",
        {1: Dealt(_deal, _sheet)},
        fresh=True,
        one_for_all=True,
        name_lines=1,
        open_deal=True,
    ),
)
