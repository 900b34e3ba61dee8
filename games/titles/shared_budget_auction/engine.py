"""A computer that sees only what a team would: the lots, the budgets and the opened bids."""

from functools import lru_cache

from games.engines.protocol import Analysis, Budget, Engine, Level, Remark
from games.rules import Names, Seat
from games.rules.chance import Chance
from games.rules.wording import counted
from games.titles.shared_budget_auction.sale import Sale, SaleView


class AuctionEngine(Engine[SaleView]):
    def choose(
        self, view: SaleView, seat: Seat, level: Level, chance: Chance, budget: Budget
    ) -> str:
        sale = view.sale
        if level is Level.GENTLE:
            bid = round(_fair_share(sale, seat) * (20 + chance.below(80, "bid")) / 100)
        elif level is Level.STEADY:
            bid = round(_fair_share(sale, seat) * (110 + chance.below(70, "bid")) / 100)
        else:
            # A point more now and then, so that it cannot be read and outbid by one every time.
            bid = min(_planned(sale, seat) + chance.below(2, "bid"), _unbeatable(sale, seat))
        return str(min(bid, sale.left(seat)))

    def analyse(self, view: SaleView, seat: Seat, budget: Budget) -> Analysis:
        return Analysis(str(_planned(view.sale, seat)))

    def hint(self, view: SaleView, seat: Seat, names: Names, budget: Budget) -> Remark:
        sale = view.sale
        if not sale.left(seat):
            return Remark("Your budget is spent, so all you can do is pass.")
        bid = _planned(sale, seat)
        if bid == _unbeatable(sale, seat):
            return Remark(f"Nobody has enough left to beat a bid of {bid}.")
        if len(sale.to_come) == 1:
            return Remark(f"This is the last lot, and stars count before points. Try {bid}.")
        stars = counted(sum(sale.to_come), "star")
        return Remark(f"This lot has {sale.to_come[0]} of the {stars} still on sale. Try {bid}.")


def _fair_share(sale: Sale, seat: Seat) -> float:
    return sale.left(seat) * sale.to_come[0] / sum(sale.to_come)


def _unbeatable(sale: Sale, seat: Seat) -> int:
    """The least bid that is sure to take the lot."""
    ahead = sale.priority[: sale.priority.index(seat)]
    return max(1, *(sale.left(team) + (team in ahead) for team in sale.teams if team != seat))


def _planned(sale: Sale, seat: Seat) -> int:
    most = min(sale.left(seat), _unbeatable(sale, seat))
    if len(sale.to_come) == 1:
        return most
    # Only buyers pay, so the going rate for a star is all the money over all the stars.
    going_rate = sum(_fair_share(sale, team) for team in sale.teams)
    if len(sale.teams) > 2:
        return min(most, round(going_rate))

    rival = next(team for team in sale.teams if team != seat)
    ours, theirs = sale.left(seat), sale.left(rival)
    lead, value, later = sale.stars(seat) - sale.stars(rival), sale.to_come[0], sale.to_come[1:]
    if_bought, if_lost = _share_needed(later, lead + value), _share_needed(later, lead - value)
    if if_bought == if_lost:
        # The game is decided, whoever takes this lot.
        return min(most, round(_fair_share(sale, seat)))

    def safety(bid: int) -> float:
        """Our spare share of the money, whether we pay this much or they just outbid us."""
        money = max(1, ours + theirs - bid)
        return min((ours - bid) / money - if_bought, ours / money - if_lost)

    return max(range(most + 1), key=safety)


@lru_cache(maxsize=8192)
def _share_needed(values: tuple[int, ...], lead: int) -> float:
    """The share of two teams' money that wins from here, if points could be split finely."""
    if abs(lead) > sum(values):
        return float(lead < 0)
    if not values:
        return 0.5
    if_bought = _share_needed(values[1:], lead + values[0])
    if_lost = _share_needed(values[1:], lead - values[0])
    # At the best bid, buying and being outbid each leave exactly the share that is then needed.
    return if_lost / (1 - if_bought + if_lost)


ENGINE = AuctionEngine()
