"""Choosing a move in a placement game, at each level. A move is the number of a piece."""

import time
from contextlib import suppress
from dataclasses import dataclass

from games.engines.placement import Layout, OutOfBudget, Room, Solver, bits
from games.engines.placement_mirror import without_mirrored
from games.engines.protocol import Budget, Level, Result
from games.rules.chance import Chance

_THINKING_SHARE = 0.95
_SECONDS_TO_ANSWER = 0.02
"""Kept back for freeing the cache and wording the answer."""

_GENTLE_SLIPS_IN_TEN = 8


@dataclass(frozen=True)
class Reach:
    """How far the levels look in one game, counted in pieces that still fit."""

    ending: int
    """From here on the steady level makes no mistakes, and the gentle one seeks them out."""

    horizon: int
    """No search would get through a larger region, so nobody is kept waiting for one."""


@dataclass(frozen=True)
class Limits:
    nodes: int | None
    deadline: float

    @classmethod
    def starting_now(cls, budget: Budget) -> "Limits":
        """Limits for the search that let the whole call end within the budget."""
        if budget.seconds is None:
            return cls(budget.nodes, float("inf"))
        thinking = budget.seconds * _THINKING_SHARE - _SECONDS_TO_ANSWER
        return cls(budget.nodes, time.monotonic() + thinking)


@dataclass(frozen=True)
class Verdict:
    move: int
    result: Result | None


def choose(
    layout: Layout, rows: int, reach: Reach, level: Level, chance: Chance, limits: Limits
) -> int:
    if level is Level.STRONGEST:
        return best_move(layout, rows, reach, chance, limits).move

    count = len(layout.pieces)
    if count <= reach.ending:
        solver = Solver(layout, limits.nodes, limits.deadline)
        moves = chance.shuffled(range(count), "order")
        if level is Level.STEADY:
            return _first_win(solver, moves)
        if chance.below(10, "slip") < _GENTLE_SLIPS_IN_TEN:
            return _kindest(solver, moves)
    return chance.below(count, "any")


def _first_win(solver: Solver, moves: list[int]) -> int:
    with suppress(OutOfBudget):
        for move in moves:
            if solver.is_lost(solver.layout.leaves[move]):
                return move
    return moves[-1]


def _kindest(solver: Solver, moves: list[int]) -> int:
    """The move after which most replies win: a mistake is no gift unless a child can use it."""
    leaves = solver.layout.leaves
    kindest, best_share = moves[0], 0.0
    with suppress(OutOfBudget):
        # Cheapest first, so that a small budget still finds a mistake.
        for move in sorted(moves, key=lambda move: leaves[move].bit_count()):
            wins = [solver.is_lost(leaves[move] & leaves[reply]) for reply in bits(leaves[move])]
            if wins and (share := sum(wins) / len(wins)) > best_share:
                kindest, best_share = move, share
    return kindest


def best_move(layout: Layout, rows: int, reach: Reach, chance: Chance, limits: Limits) -> Verdict:
    """A proven win if one is found, or else a move that makes the reply hard to find."""
    solver = Solver(layout, limits.nodes, limits.deadline)
    moves = chance.shuffled(range(len(layout.pieces)), "order")
    # Mirrored regions are worth nothing, so if any move wins, one outside them does.
    deciding = sum(without_mirrored(layout, rows, layout.whole))
    hopeful = [move for move in moves if deciding >> move & 1]
    with suppress(OutOfBudget):
        left: dict[int, list[Room]] = {}
        for move in sorted(hopeful, key=lambda move: layout.leaves[move].bit_count()):
            left[move] = without_mirrored(layout, rows, layout.leaves[move] & deciding)
            if not left[move]:
                return Verdict(move, "win")
            solver.check_clock()

        for move in sorted(left, key=lambda move: left[move][-1].bit_count()):
            if left[move][-1].bit_count() > reach.horizon:
                break
            if solver.is_lost(sum(left[move])):
                return Verdict(move, "win")
            hopeful.remove(move)

    if not hopeful:
        return Verdict(_roomiest(layout, moves), "loss")
    return Verdict(_roomiest(layout, hopeful), None)


def _roomiest(layout: Layout, moves: list[int]) -> int:
    """The roomiest of the first quarter: the moves come shuffled, so openings vary."""
    sample = moves[: max(8, len(moves) // 4)]
    return max(sample, key=lambda move: layout.leaves[move].bit_count())
