"""The Pig computer player. Its strongest level knows the exact chance of winning from anywhere."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.engines.protocol import Analysis, Budget, Engine, Level, Remark
from games.rules import Names, Seat
from games.rules.chance import Chance
from games.titles.pig.rules import BANK, ROLL, Table

_BANKS_AT = {Level.GENTLE: 5, Level.STEADY: 20}
_SETTLED = 1e-7


@cache
def chances(target: int) -> NDArray[np.float64]:
    """Of a win for the mover, by their score, the other's, and what is at stake.

    Scores only rise, so they are settled from the highest total down. Within one total, a 1 hands
    the same scores to the other player, so those are repeated until they stop changing.
    """
    wins = np.ones((target, target, target + 7))
    for total in range(2 * target - 2, -1, -1):
        ours = np.arange(max(0, total - target + 1), min(total, target - 1) + 1)
        theirs = total - ours
        banked = ours[:, None] + np.arange(target)
        banking = 1 - wins[theirs[:, None], np.minimum(banked, target - 1), 0]
        banking[:, 0] = 0
        run, change = np.ones((len(ours), target + 7)), 1.0
        run[:, 0] = 0.5
        while change > _SETTLED:
            before = run[:, 0].copy()
            for stake in range(target - 1 - ours[0], -1, -1):
                rolling = (1 - before[::-1] + run[:, stake + 2 : stake + 7].sum(axis=1)) / 6
                best = np.maximum(rolling, banking[:, stake])
                run[:, stake] = np.where(banked[:, stake] < target, best, 1)
            change = np.abs(run[:, 0] - before).max()
        wins[ours, theirs] = run
    return wins


def _either_way(view: Table, seat: Seat) -> tuple[float, float]:
    """The chances of a win after rolling and after banking."""
    wins, stake = chances(view.target), view.at_stake
    ours, theirs = view.banked[seat - 1], view.banked[2 - seat]
    rolling = (1 - wins[theirs, ours, 0] + wins[ours, theirs, stake + 2 : stake + 7].sum()) / 6
    return rolling, 1 - wins[theirs, ours + stake, 0] if stake else 0


class PigEngine(Engine[Table]):
    def choose(self, view: Table, seat: Seat, level: Level, chance: Chance, budget: Budget) -> str:
        if level is Level.STRONGEST:
            return self.analyse(view, seat, budget).move
        return BANK if view.at_stake >= _BANKS_AT[level] else ROLL

    def analyse(self, view: Table, seat: Seat, budget: Budget) -> Analysis:
        rolling, banking = _either_way(view, seat)
        return Analysis(BANK if banking > rolling else ROLL)

    def hint(self, view: Table, seat: Seat, names: Names, budget: Budget) -> Remark:
        rolling, banking = _either_way(view, seat)
        if not view.run:
            return Remark("Roll. You have nothing to lose yet.")
        return Remark(
            f"{'Bank' if banking > rolling else 'Roll'}. With the best play, you win {rolling:.0%} "
            f"of games like this if you roll, and {banking:.0%} if you bank."
        )


ENGINE = PigEngine()
