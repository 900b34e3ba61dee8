"""Y: the first to join all three sides of the triangle with one chain wins."""

from collections.abc import Collection, Mapping

from games.rules import Outcome, Seat, Setup
from games.rules.grid import Cell
from games.rules.options import Number, Switch
from games.titles.families.hexagons.rules import Joining, Position
from games.titles.families.hexagons.triangle import SIDES, Triangle, ring

SIZE = Number("size", "Cells along a side", 7, 3, 13)
SWAP_RULE = Switch("swap", "The swap rule")

_GOALS = dict.fromkeys((1, 2), "all three sides")


def joins_all_sides(cells: Collection[Cell], triangle: Triangle) -> bool:
    unseen = set(cells)
    while unseen:
        group = [unseen.pop()]
        for cell in group:
            joined = unseen.intersection(ring(cell))
            unseen -= joined
            group.extend(joined)
        if len({side for cell in group for side in triangle.sides(cell)}) == len(SIDES):
            return True
    return False


class Y(Joining):
    options = (SIZE, SWAP_RULE)
    goals = _GOALS

    def start(self, setup: Setup) -> Position:
        size = SIZE.of(setup.options)
        return Position(size, Triangle(size), SWAP_RULE.of(setup.options))

    def chain(self, marks: Mapping[Cell, Seat], seat: Seat, size: int) -> tuple[Cell, ...]:
        """With no cell to spare."""
        own, triangle = {cell for cell, owner in marks.items() if owner == seat}, Triangle(size)
        if not joins_all_sides(own, triangle):
            return ()
        for cell in sorted(own):
            if joins_all_sides(own - {cell}, triangle):
                own.remove(cell)
        return tuple(sorted(own))

    def outcome(self, state: Position) -> Outcome | None:
        if not state.chain:
            return None
        return Outcome.won_by(3 - state.mover, "One chain joins all three sides.")


RULES = Y()
