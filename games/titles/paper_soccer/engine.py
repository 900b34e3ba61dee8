"""The Paper soccer computer player. It thinks in whole turns, however many bounces they have."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from games.engines.protocol import Analysis, Budget, Engine, Level, Remark, Result
from games.engines.tree_search import Meter, Spent
from games.rules import Names, Seat
from games.rules.chance import Chance
from games.rules.grid import Cell
from games.rules.wording import counted, listed
from games.titles.paper_soccer.pitch import Pitch
from games.titles.paper_soccer.rules import RULES, Position

_WIN = 1000
_DEEPEST = 12
_MOST_NODES = 200_000
_RESULTS: dict[int, Result] = {_WIN: "win", -_WIN: "loss"}


class Run(NamedTuple):
    """The kicks of one turn, and all the lines that are drawn after them."""

    points: tuple[Cell, ...]
    lines: int


def _runs(pitch: Pitch, ball: Cell, lines: int, every: Meter | None = None) -> Iterator[Run]:
    """A shortest turn to each point where one can end, short of getting stuck.

    With a meter, it gives every turn. Those can be too many to list.
    """
    seen: set[object] = {ball}
    waiting = [(ball, Run((), lines))]
    for at, run in waiting:
        for point, bit in pitch.exits[at].items():
            key = (point, run.lines | bit) if every else point
            if run.lines & bit or key in seen:
                continue
            seen.add(key)
            if every:
                every.spend()
            longer = Run((*run.points, point), run.lines | bit)
            if point in pitch.goals or not pitch.bounces(point, run.lines):
                yield longer
            else:
                waiting.append((point, longer))


def _gain(pitch: Pitch, seat: Seat, point: Cell) -> int:
    """How well it suits this seat to leave the ball there."""
    if winner := pitch.goals.get(point):
        return _WIN if winner == seat else -_WIN
    return (point.row - pitch.centre.row) * (1 if seat == 1 else -1)


@dataclass(frozen=True)
class _Search:
    pitch: Pitch
    meter: Meter

    thorough: bool
    """Whether it tries every turn, and so proves its wins and losses."""

    def best(
        self, ball: Cell, lines: int, seat: Seat, depth: int, low: int = -_WIN, high: int = _WIN
    ) -> tuple[int, Run | None]:
        """Alpha-beta search. It looks at the replies to a turn for as long as there is depth."""
        self.meter.spend()
        runs = self._best_first(_runs(self.pitch, ball, lines), seat)
        if not runs:
            return -_WIN, None
        chosen, plain = runs[0], _gain(self.pitch, seat, runs[0].points[-1])
        if not depth or abs(plain) == _WIN:
            return plain, chosen
        if self.thorough:
            runs = self._best_first(_runs(self.pitch, ball, lines, self.meter), seat)
        for run in runs:
            if low < high and (end := run.points[-1]) not in self.pitch.goals:
                reply, _ = self.best(end, run.lines, 3 - seat, depth - 1, -high, -low)
                if -reply > low:
                    low, chosen = -reply, run
        return low, chosen

    def _best_first(self, runs: Iterator[Run], seat: Seat) -> list[Run]:
        return sorted(runs, key=lambda run: -_gain(self.pitch, seat, run.points[-1]))


def _plan(
    view: Position, meter: Meter, thorough: bool, deepest: int = _DEEPEST
) -> tuple[int, tuple[Cell, ...]]:
    """The value and the kicks of the best turn. If all lose, it is the one that loses slowest."""
    here = view.ball, view.lines, view.mover
    value, run = _Search(view.pitch, Meter.of(Budget()), thorough).best(*here, 0)
    with suppress(Spent):
        for depth in range(1, deepest + 1):
            if abs(value) == _WIN:
                break
            value, deeper = _Search(view.pitch, meter, thorough).best(*here, depth)
            run = run if value == -_WIN else deeper
    return value, run.points if run else (RULES.legal_moves(view)[0],)


def _meter(budget: Budget) -> Meter:
    return Meter.of(Budget(budget.seconds, _MOST_NODES if budget.nodes is None else budget.nodes))


def _think(view: Position, budget: Budget) -> tuple[Result | None, tuple[Cell, ...]]:
    meter = _meter(budget)
    value, points = _plan(view, meter.half(), thorough=True)
    if value in _RESULTS:
        return _RESULTS[value], points
    meter.nodes /= 2
    return None, _plan(view, meter, thorough=False)[1]


def _careless(view: Position, seat: Seat, chance: Chance) -> Cell:
    """The better of two kicks that catch its eye. It sees a goal only when it is one step away."""
    pitch = view.pitch
    moves = chance.shuffled(RULES.legal_moves(view), "kicks")
    goals = [move for move in moves if pitch.goals.get(move) == seat]
    going_on = [move for move in moves if RULES.to_act(RULES.apply(view, seat, move))]
    return max((goals or going_on or moves)[:2], key=lambda move: _gain(pitch, seat, move))


class SoccerEngine(Engine[Position]):
    def choose(
        self, view: Position, seat: Seat, level: Level, chance: Chance, budget: Budget
    ) -> str:
        this_kick = chance.branch(len(view.kicks))
        if level is Level.GENTLE:
            return str(_careless(view, seat, this_kick))
        if level is Level.STEADY:
            depth = this_kick.below(2, "depth")
            return str(_plan(view, _meter(budget), thorough=False, deepest=depth)[1][0])
        return self.analyse(view, seat, budget).move

    def analyse(self, view: Position, seat: Seat, budget: Budget) -> Analysis:
        result, points = _think(view, budget)
        return Analysis(str(points[0]), result)

    def hint(self, view: Position, seat: Seat, names: Names, budget: Budget) -> Remark:
        result, points = _think(view, budget)
        pitch, other = view.pitch, names[3 - seat]
        words = f"Kick to {listed(points, 'and then')}."
        ground = _gain(pitch, seat, points[-1]) - _gain(pitch, seat, view.ball)
        if pitch.goals.get(points[-1]) == seat:
            words += " That is a goal!"
        elif result == "win":
            words += " You can force a win from there."
        elif result == "loss":
            words += f" {other} can force a win, whatever you do."
        elif ground > 0:
            words += f" That takes the ball {counted(ground, 'row')} nearer to the goal."
        else:
            words += " That gains no ground, but came out best when the computer looked ahead."
        return Remark(words, (str(points[0]),))


ENGINE = SoccerEngine()
