"""The computer player for games of joining edges."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from games.engines.hints import advice
from games.engines.protocol import Analysis, Budget, Engine, Level, Remark, Result
from games.engines.tree_search import Meter, Spent
from games.rules import Names, Seat
from games.rules.chance import Chance
from games.titles.families.hexagons.field import Board, Field
from games.titles.families.hexagons.hints import explain
from games.titles.families.hexagons.rules import Joining, Position
from games.titles.families.hexagons.search import best_place

_STEADY_NODES = 1200
_STEADY_SHARE = 10
_ON_THE_WAY = 0.02
"""Favours the shortest chains, so that a game that is as good as won gets finished."""


@dataclass(frozen=True)
class JoiningEngine(Engine[Position]):
    rules: Joining
    field_of: Callable[[int], Field]

    under_the_swap_rule: Callable[[Position, Chance], str | None]
    """A first mark, or a swap. None leaves the move to the search."""

    def choose(
        self, view: Position, seat: Seat, level: Level, chance: Chance, budget: Budget
    ) -> str:
        if level is Level.GENTLE:
            return _careless(self.field_of(view.size), view, seat, chance)
        meter = Meter.of(budget)
        if level is Level.STEADY:
            meter.nodes = min(_STEADY_NODES, meter.nodes // _STEADY_SHARE)
        return self._think(view, seat, chance, meter).move

    def analyse(self, view: Position, seat: Seat, budget: Budget) -> Analysis:
        return self._think(view, seat, Chance("analyse"), Meter.of(budget))

    def hint(self, view: Position, seat: Seat, names: Names, budget: Budget) -> Remark:
        reason = partial(explain, self.field_of(view.size))
        return advice(self.rules, view, seat, names, self.analyse(view, seat, budget), reason)

    def _think(self, position: Position, seat: Seat, chance: Chance, meter: Meter) -> Analysis:
        if opening := self.under_the_swap_rule(position, chance):
            return Analysis(opening)
        field = self.field_of(position.size)
        board = field.board(position)
        place, result = _forced(field, board, seat, meter.half())
        if place is None:
            needed = field.marks_needed(board, seat)
            fewest = min(needed.values())
            bias = {one: _ON_THE_WAY * (marks == fewest) for one, marks in needed.items()}
            random = Random(chance.below(2**64, "search"))
            place = best_place(field, board, seat, bias, random, meter)
        return Analysis(_name(field, place), result)


def _careless(field: Field, position: Position, seat: Seat, chance: Chance) -> str:
    """It takes a win, never blocks on purpose, and wanders off on two turns in three."""
    needed = field.marks_needed(field.board(position), seat)
    fewest, places = min(needed.values()), list(needed)
    if fewest == 1 or chance.below(3, "care") == 0:
        places = [place for place in places if needed[place] == fewest]
    return _name(field, chance.pick(places, "move"))


def _forced(
    field: Field, board: Board, seat: Seat, meter: Meter
) -> tuple[int | None, Result | None]:
    """A win, a block, or a mark that leaves two ways to win. The result, if that is certain."""
    needed = field.marks_needed(board, seat)
    if wins := [place for place, marks in needed.items() if marks == 1]:
        return wins[0], "win"
    threats = field.wins(board, 3 - seat)
    if len(threats) > 1:
        return threats[0], "loss"
    with contextlib.suppress(Spent):
        for place in threats or [place for place, marks in needed.items() if marks == 2]:
            meter.spend(0)
            after = board.copy()
            after[place] = seat
            if len(field.wins(after, seat)) > 1:
                return place, "win"
    return (threats[0] if threats else None), None


def _name(field: Field, place: int) -> str:
    return next(str(cell) for cell, its_place in field.places.items() if its_place == place)
