"""A computer player for any open game for two. It knows a game only through its rules.

Near the end it tries to prove the result by alpha-beta search. Otherwise it uses Monte Carlo tree
search, which also proves what it comes across. A node is one position that the rules are asked for.
"""

import contextlib
import math
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Any

from games.engines.hints import Explain
from games.engines.hints import advice as advice
from games.engines.protocol import Analysis, Budget, Engine, Level, Remark, Result
from games.rules import Names, OpenRules, Seat
from games.rules.chance import Chance

_EXPLORATION = 0.6
_LONG_SHOTS = 0.5
"""How many of a position's implausible moves are tried, for the square root of its visits."""

_PROVING_POWER = 2.0
"""Alpha-beta search is tried when the ways to go on are at most the nodes to this power."""

_NODES_A_SECOND = 30_000
"""A rough guess, for deciding what to attempt. The clock itself decides when to stop."""

_MOST_NODES = 2_000_000
"""Ends a search that has no budget, and so keeps its memory bounded."""

_SHARE_OF_SECONDS = 0.85
"""The rest is for the step in hand, and for freeing the tree."""

_STEADY_NODES = 500
_STEADY_SHARE = 20
_STEADY_LAPSE = 7
"""One time in so many, the steady level looks no further than the next reply."""

_GENTLE_CARE = 3
"""The gentle level looks for a plausible move one time in so many."""

_RESULTS: dict[float | None, Result] = {1: "win", 0.5: "draw", 0: "loss"}


class Spent(Exception):
    """The budget has run out."""


@dataclass
class Meter:
    """Counts a search's nodes and watches its clock."""

    nodes: float
    deadline: float

    @classmethod
    def of(cls, budget: Budget) -> "Meter":
        seconds = None if budget.seconds is None else budget.seconds * _SHARE_OF_SECONDS
        nodes = _MOST_NODES if budget.nodes is None else budget.nodes
        return cls(nodes, Budget(seconds).deadline())

    def spend(self, nodes: int = 1) -> None:
        """Raises Spent. Spending no nodes only looks at the clock."""
        self.nodes -= nodes
        if (nodes and self.nodes < 0) or time.monotonic() >= self.deadline:
            raise Spent

    def half(self) -> "Meter":
        return Meter(self.nodes / 2, (time.monotonic() + self.deadline) / 2)


@dataclass(slots=True)
class _Node:
    """Values run from 0 to 1, for the seat that the search is for."""

    state: Any
    move: Any
    mover: Seat | None
    proven: float | None = None
    children: list["_Node"] = field(default_factory=list)

    untried: list[Any] | None = None
    """The next to try is last. None until the node's second visit."""

    plausible: int = 0
    visits: int = 0
    total: float = 0
    loses_at_once: bool = False


@dataclass
class _Search:
    rules: OpenRules[Any, Any]
    seat: Seat
    random: Random
    meter: Meter
    refutations: Counter[Any] = field(default_factory=Counter)

    hasty: bool = False
    """Whether it settles for any move that does not lose at once."""

    def run(self, state: Any, solving: bool) -> tuple[Any, float | None]:
        """The best move found, and its value if that is proven."""
        root = self._node(state, None)
        moves = self._list_moves(root)
        fallback, solved = moves[-1], None
        with contextlib.suppress(Spent):
            if wins := self.wins(state, self.seat, moves):
                return wins[-1], 1
            # These cost no nodes, so that no budget is too small to block an immediate loss.
            while root.untried and all(child.loses_at_once for child in root.children):
                self._grow(root, checking=True)
            if solving and self._is_nearly_over(state):
                move, solved = self._solve(state)
                if solved:
                    return move, solved
            while root.proven is None and not self.hasty:
                self._visit(root)
        if not root.children:
            return fallback, None
        return _best(root).move, root.proven if solved is None else solved

    def wins(self, state: Any, mover: Seat, moves: list[Any]) -> list[Any]:
        """Those of the moves that win at once."""
        found = []
        for move in moves:
            self.meter.spend(0)
            outcome = self.rules.outcome(self.rules.apply(state, mover, move))
            if outcome and outcome.winners == (mover,):
                found.append(move)
        return found

    def _end(self, state: Any) -> float:
        outcome = self.rules.outcome(state)
        assert outcome is not None
        return 1 / len(outcome.winners) if self.seat in outcome.winners else 0

    def _is_nearly_over(self, state: Any) -> bool:
        """Estimates how many ways the game can go on, from the choices along one of them."""
        seconds = self.meter.deadline - time.monotonic()
        most = max(1, min(self.meter.nodes, seconds * _NODES_A_SECOND)) ** _PROVING_POWER
        games = 1
        while games <= most and (to_act := self.rules.to_act(state)):
            self.meter.spend()
            moves = self.rules.legal_moves(state)
            games *= len(moves)
            state = self.rules.apply(state, to_act[0], self.random.choice(moves))
        return bool(games <= most)

    def _solve(self, state: Any) -> tuple[Any, float | None]:
        meter = self.meter.half()
        granted = meter.nodes
        try:
            return self._alpha_beta(state, 0, 1, meter)
        except Spent:
            return None, None
        finally:
            self.meter.nodes -= granted - meter.nodes

    def _alpha_beta(self, state: Any, low: float, high: float, meter: Meter) -> tuple[Any, float]:
        meter.spend()
        to_act = self.rules.to_act(state)
        if not to_act:
            return None, self._end(state)
        mover, best = to_act[0], None
        plausible = set(self.rules.plausible_moves(state))
        moves = list(self.rules.legal_moves(state))
        self.random.shuffle(moves)
        # A move that settled other positions is likely to settle this one.
        moves.sort(key=lambda move: (move not in plausible, -self.refutations[mover, move]))
        for move in moves:
            _, value = self._alpha_beta(self.rules.apply(state, mover, move), low, high, meter)
            if mover == self.seat and value > low:
                best, low = move, value
            elif mover != self.seat and value < high:
                best, high = move, value
            if low >= high:
                self.refutations[mover, move] += len(moves) ** 2
                break
        return best, low if mover == self.seat else high

    def _node(self, state: Any, move: Any) -> _Node:
        if to_act := self.rules.to_act(state):
            return _Node(state, move, to_act[0])
        return _Node(state, move, None, self._end(state))

    def _list_moves(self, node: _Node) -> list[Any]:
        plausible = set(self.rules.plausible_moves(node.state))
        moves = list(self.rules.legal_moves(node.state))
        self.random.shuffle(moves)
        node.untried = moves if self.hasty else sorted(moves, key=plausible.__contains__)
        node.plausible = len(plausible)
        return node.untried

    def _grow(self, node: _Node, checking: bool) -> _Node:
        """Try one more move. If checking, also look at every reply to it."""
        assert node.mover is not None
        assert node.untried
        move = node.untried[-1]
        child = self._node(self.rules.apply(node.state, node.mover, move), move)
        if checking and child.mover is None:
            child.loses_at_once = child.proven == 0
        elif checking and child.mover and child.mover != self.seat:
            replies = list(self.rules.legal_moves(child.state))
            if self.wins(child.state, child.mover, replies):
                child.proven, child.loses_at_once = 0, True
        node.untried.pop()
        node.children.append(child)
        self._prove(node)
        return child

    def _prove(self, node: _Node) -> None:
        values = [child.proven for child in node.children]
        ours = node.mover == self.seat
        if float(ours) in values:
            node.proven = float(ours)
        elif not node.untried and None not in values:
            node.proven = (max if ours else min)(value for value in values if value is not None)

    def _visit(self, root: _Node) -> None:
        path = [root, self._next(root, checking=True)]
        while path[-1].visits and path[-1].proven is None:
            path.append(self._next(path[-1], checking=False))
        leaf = path[-1]
        self.meter.spend()
        value = self._play_out(leaf.state) if leaf.proven is None else leaf.proven
        for node in reversed(path):
            node.visits += 1
            node.total += value
            if node.children and leaf.proven is not None:
                self._prove(node)

    def _next(self, node: _Node, checking: bool) -> _Node:
        if node.untried is None:
            self._list_moves(node)
        ours, log = node.mover == self.seat, math.log(node.visits + 1)
        hopeful = [child for child in node.children if child.proven != float(not ours)]
        room = node.plausible + int(_LONG_SHOTS * math.sqrt(node.visits))
        if node.untried and (not hopeful or len(node.children) < room):
            return self._grow(node, checking)

        def promise(child: _Node) -> float:
            if not child.visits:
                return math.inf
            mean = child.total / child.visits if child.proven is None else child.proven
            return (mean if ours else 1 - mean) + _EXPLORATION * math.sqrt(log / child.visits)

        return max(hopeful, key=promise)

    def _play_out(self, state: Any) -> float:
        while to_act := self.rules.to_act(state):
            self.meter.spend()
            move = self.random.choice(self.rules.plausible_moves(state))
            state = self.rules.apply(state, to_act[0], move)
        return self._end(state)


def _best(root: _Node) -> _Node:
    plausible = root.children[: root.plausible]

    def merit(child: _Node) -> tuple[bool, float, int]:
        if child.proven is not None:
            # Of moves that all lose, the one that took longest to refute gives the best chance.
            return not child.loses_at_once, child.proven, child.visits
        # The mean, drawn towards a guess while it rests on few visits.
        guess = 0.4 if any(child is one for one in plausible) else 0.05
        return True, (child.total + 4 * guess) / (child.visits + 4), child.visits

    return max(root.children, key=merit)


class TreeSearch(Engine[Any]):
    def __init__(self, rules: OpenRules[Any, Any], explain: Explain | None = None) -> None:
        self.rules, self.explain = rules, explain

    def choose(self, view: Any, seat: Seat, level: Level, chance: Chance, budget: Budget) -> str:
        search = self._search(seat, chance, budget)
        if level is Level.GENTLE:
            return self.rules.format(self._careless(view, search, chance))
        if level is Level.STEADY:
            search.meter.nodes = min(_STEADY_NODES, search.meter.nodes // _STEADY_SHARE)
            search.hasty = chance.below(_STEADY_LAPSE, "lapse") == 0
        move, _ = search.run(view, solving=level is Level.STRONGEST)
        return self.rules.format(move)

    def analyse(self, view: Any, seat: Seat, budget: Budget) -> Analysis:
        move, value = self._search(seat, Chance("analyse"), budget).run(view, solving=True)
        return Analysis(self.rules.format(move), _RESULTS.get(value))

    def hint(self, view: Any, seat: Seat, names: Names, budget: Budget) -> Remark:
        return advice(self.rules, view, seat, names, self.analyse(view, seat, budget), self.explain)

    def _search(self, seat: Seat, chance: Chance, budget: Budget) -> _Search:
        return _Search(self.rules, seat, Random(chance.below(2**64, "search")), Meter.of(budget))

    def _careless(self, view: Any, search: _Search, chance: Chance) -> Any:
        """It takes a win that is in front of it, and otherwise never looks ahead."""
        moves = list(self.rules.legal_moves(view))
        with contextlib.suppress(Spent):
            if wins := search.wins(view, search.seat, moves):
                return wins[0]
        careful = chance.below(_GENTLE_CARE, "care") == 0
        return chance.pick(self.rules.plausible_moves(view) if careful else moves, "move")
