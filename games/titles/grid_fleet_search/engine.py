"""A computer that sees only what a player would: its own shots, and what they found."""

from collections import Counter

from games.engines.protocol import Analysis, Budget, Engine, Level, Remark
from games.rules import Names, Seat
from games.rules.chance import Chance
from games.rules.grid import Cell
from games.titles.grid_fleet_search.fleets import berths
from games.titles.grid_fleet_search.prompts import AUTO
from games.titles.grid_fleet_search.view import SeaView

_THROUGH_A_HIT = 50
"""How much likelier a berth is for each hit in it that no sunk ship explains."""


class FleetEngine(Engine[SeaView]):
    def choose(
        self, view: SeaView, seat: Seat, level: Level, chance: Chance, budget: Budget
    ) -> str:
        if seat not in view.placed:
            return AUTO
        if level is Level.STRONGEST:
            return str(chance.pick(_likeliest(view, seat), "shot"))
        called = view.shots_by(seat)
        free = [cell for cell in view.waters.grid if cell not in called]
        hits = _open_hits(view, seat)
        beside = [cell for cell in free if hits.intersection(cell.neighbours())]
        if level is Level.GENTLE:
            notices = beside and chance.below(8, "notices") == 0
            return str(chance.pick(beside if notices else free, "shot"))
        return str(chance.pick(beside or free, "shot"))

    def analyse(self, view: SeaView, seat: Seat, budget: Budget) -> Analysis:
        return Analysis(self.choose(view, seat, Level.STRONGEST, Chance(""), budget))

    def hint(self, view: SeaView, seat: Seat, names: Names, budget: Budget) -> Remark:
        if seat not in view.placed:
            return Remark("Spread your ships out, so that finding one does not find another.")
        cell = _likeliest(view, seat)[0]
        if _open_hits(view, seat):
            return Remark(f"You have hit a ship that is still afloat. Try {cell}.", (str(cell),))
        return Remark(f"Nowhere could hide a ship in more ways than {cell}.", (str(cell),))


def _open_hits(view: SeaView, seat: Seat) -> set[Cell]:
    hits = {cell for cell, shot in view.shots_by(seat).items() if shot.hit}
    return hits.difference(*view.sunk_by(seat))


def _likeliest(view: SeaView, seat: Seat) -> list[Cell]:
    """The squares that the most possible berths of the remaining ships pass through."""
    waters, called, sunk = view.waters, view.shots_by(seat), view.sunk_by(seat)
    hits = _open_hits(view, seat)
    closed = waters.kept_clear(sunk) | {cell for cell, shot in called.items() if not shot.hit}
    weights: Counter[Cell] = Counter()
    for length in waters.missing(sunk):
        for ship in berths(waters.grid, length):
            if closed.isdisjoint(ship):
                weights.update(dict.fromkeys(ship, _THROUGH_A_HIT ** len(hits.intersection(ship))))
    free = [cell for cell in waters.grid if cell not in called]
    most = max(weights[cell] for cell in free)
    return [cell for cell in free if weights[cell] == most]


ENGINE = FleetEngine()
