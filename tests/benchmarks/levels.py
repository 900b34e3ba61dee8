"""Plays each computer level against the one below it, on a game's smallest board.

    python -m tests.benchmarks.levels GAME [GAME ...] [--games 40] [--nodes 4000] [--seconds S]

With nodes alone, the results are repeatable. A stand-in for a young child also plays the gentle
level. It takes a win, notices half of the immediate losses, and otherwise plays without looking
ahead: where a move is a square, next in line to its own marks. It is a model's guess at a child,
not a measurement of one.

The exit status is 1 if a level falls short, or if a move overruns the seconds.
"""

import argparse
import os
import time
from dataclasses import dataclass
from itertools import pairwise

import django

from games.engines.protocol import Budget, Engine, Level
from games.rules import Referee
from games.rules.chance import Chance
from games.rules.grid import Cell

CHILD = "child"
WANTED = 0.7


@dataclass
class Score:
    won: int = 0
    drawn: int = 0
    lost: int = 0
    slowest: float = 0

    @property
    def share(self) -> float:
        return (self.won + self.drawn / 2) / (self.won + self.drawn + self.lost)


def winning_moves(rules, state) -> list:
    seats = rules.to_act(state)
    ends = (
        (move, rules.outcome(rules.apply(state, seats[0], move)))
        for move in rules.legal_moves(state)
    )
    return [move for move, outcome in ends if outcome and outcome.winners == seats]


def in_line(cell: Cell, own: set[Cell], seat: int) -> int:
    """How well a square carries on a line: up for the first seat, and across for the second."""
    across, up = (0, 1) if seat == 1 else (1, 0)
    score = 0
    for way in (1, -1):
        steps = 1
        while cell.shifted(across * way * steps, up * way * steps) in own:
            steps += 1
        # When the line is blocked, it slips past on the slant.
        score += 2 * (steps - 1) + (cell.shifted(way, way) in own)
    already_there = any(one.row == cell.row if up else one.column == cell.column for one in own)
    return score if already_there else 2 * score


def childs_move(game: Referee, chance: Chance) -> str:
    rules, state, seat = game.rules, game.state, game.to_act[0]
    if wins := winning_moves(rules, state):
        return rules.format(wins[0])
    moves = chance.shuffled(rules.plausible_moves(state), "moves")
    if isinstance(moves[0], Cell):
        own = {rules.parse(step.text) for step in game.steps if step.seat == seat}
        moves.sort(key=lambda move: -in_line(move, own, seat))
    if chance.below(2, "notice"):
        for move in moves:
            after = rules.apply(state, seat, move)
            if rules.to_act(after) == (seat,) or not winning_moves(rules, after):
                return rules.format(move)
    return rules.format(moves[0])


def match(engine: Engine, start: Referee, one: str, other: str, games: int, budget: Budget):
    """The first player's score. They take turns to start."""
    score = Score()
    for number in range(games):
        game, seat = start, 1 + number % 2
        while game.to_act:
            mover = game.to_act[0]
            player = one if mover == seat else other
            chance = Chance(f"{one}/{number}/{len(game.steps)}")
            if player == CHILD:
                move = childs_move(game, chance)
            else:
                started = time.monotonic()
                move = engine.choose(game.view(mover), mover, Level(player), chance, budget)
                score.slowest = max(score.slowest, time.monotonic() - started)
            game = game.play(move)
        winners = game.outcome.winners
        score.won += winners == (seat,)
        score.drawn += len(winners) > 1
        score.lost += seat not in winners
    return score


def main() -> int:
    parser = argparse.ArgumentParser(description="Play each computer level against the one below.")
    parser.add_argument("keys", nargs="+", metavar="GAME")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--nodes", type=int, help="For each move: 4000, unless seconds are given.")
    parser.add_argument("--seconds", type=float)
    arguments = parser.parse_args()
    budget = Budget(arguments.seconds, arguments.nodes or (None if arguments.seconds else 4000))

    # The shipped boards are read by the catalogue, which needs Django's models.
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "paperplay.settings")
    django.setup()
    from games.play.thinking import engine_of
    from games.titles.registry import TITLES
    from tests.playing import boards_of, start

    offered = [key for key, title in TITLES.items() if title.play and title.play.is_open]
    if unknown := [key for key in arguments.keys if key not in offered]:
        parser.error(f"{unknown[0]} is not an open game. Choose from {', '.join(offered)}.")

    faults = 0
    for key in arguments.keys:
        starts = {board: start(key, board, seats=2) for board in boards_of(TITLES[key])}
        board = min(starts, key=lambda board: len(starts[board].legal_moves()))
        engine, first = engine_of(key), starts[board]
        drawn = engine.analyse(first.view(1), 1, Budget(nodes=20_000)).result == "draw"
        pairs = [(higher, lower) for lower, higher in pairwise(Level)]
        for one, other in [(CHILD, Level.GENTLE), *pairs]:
            score = match(engine, first, one, other, arguments.games, budget)
            short = one != CHILD and not drawn and score.share < WANTED
            late = budget.seconds is not None and score.slowest > budget.seconds
            faults += short or late
            print(
                f"{key} {board}: {one} against {other} scored {score.share:.0%} "
                f"(won {score.won}, drew {score.drawn}, lost {score.lost}), "
                f"slowest move {score.slowest:.2f} s{' TOO WEAK' * short}{' TOO SLOW' * late}",
                flush=True,
            )
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
