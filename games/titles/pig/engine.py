"""The Pig computer player. Its strongest level knows the exact chance of winning from anywhere."""

from functools import cache

from games.engines.protocol import Analysis, Budget, Engine, Level, Remark
from games.rules import Names, Seat
from games.rules.chance import Chance
from games.titles.pig.rules import BANK, ROLL, PigState

_BANKS_AT = {Level.GENTLE: 5, Level.STEADY: 20}
_SETTLED = 1e-5


def _rolling(lost: float, banking: list[float]) -> list[float]:
    """The chance of a win if one rolls, by what is at stake, given those after a 1 and a bank."""
    best = [1.0] * (len(banking) + 7)
    rolling, ahead = [1.0] * len(banking), 5.0
    for stake in reversed(range(len(banking))):
        rolling[stake] = roll = (lost + ahead) / 6
        best[stake] = roll if roll > banking[stake] else banking[stake]
        ahead += best[stake + 1] - best[stake + 6]
    return rolling


def _banking(wins: list[list[float]], ours: int, theirs: int) -> list[float]:
    return [0, *(1 - chance for chance in wins[theirs][ours + 1 :])]


@cache
def chances(target: int) -> list[list[float]]:
    """Of a win for whoever begins a turn, by their score and the other's.

    Scores only rise, so they are settled from the highest down. A 1 hands the same scores to the
    other player, so each pair is gone over until it stops changing.
    """
    wins = [[0.5] * target for _ in range(target)]
    for high in reversed(range(target)):
        for low in reversed(range(high + 1)):
            ahead, behind = _banking(wins, high, low), _banking(wins, low, high)
            guess, chasing = 2.0, wins[min(low + 1, high)][high]
            while abs(chasing - guess) > _SETTLED:
                guess = chasing
                wins[high][low] = _rolling(1 - guess, ahead)[0]
                wins[low][high] = chasing = _rolling(1 - wins[high][low], behind)[0]
    return wins


def _either_way(view: PigState, seat: Seat) -> tuple[float, float]:
    """The chances of a win after rolling and after banking."""
    wins, ours, theirs = chances(view.target), view.banked[seat - 1], view.banked[2 - seat]
    banking = _banking(wins, ours, theirs)
    return _rolling(1 - wins[theirs][ours], banking)[view.at_stake], banking[view.at_stake]


class PigEngine(Engine[PigState]):
    def choose(
        self, view: PigState, seat: Seat, level: Level, chance: Chance, budget: Budget
    ) -> str:
        if level is Level.STRONGEST:
            return self.analyse(view, seat, budget).move
        return BANK if view.at_stake >= _BANKS_AT[level] else ROLL

    def analyse(self, view: PigState, seat: Seat, budget: Budget) -> Analysis:
        rolling, banking = _either_way(view, seat)
        return Analysis(BANK if banking > rolling else ROLL)

    def hint(self, view: PigState, seat: Seat, names: Names, budget: Budget) -> Remark:
        rolling, banking = _either_way(view, seat)
        if not view.run:
            return Remark("Roll. You have nothing to lose yet.")
        return Remark(
            f"{'Bank' if banking > rolling else 'Roll'}. With the best play, you win {rolling:.0%} "
            f"of games like this if you roll, and {banking:.0%} if you bank."
        )


ENGINE = PigEngine()
