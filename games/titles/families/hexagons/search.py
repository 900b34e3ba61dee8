"""Monte Carlo tree search for games of joining edges.

The order of moves does not matter to who has won, so each imagined game says something about every
cell that the mover held at its end. That makes a few thousand games enough to choose by.
"""

import contextlib
from collections.abc import Mapping
from random import Random

from games.engines.tree_search import Meter, Spent
from games.rules import Seat
from games.titles.families.hexagons.field import Board, Field

_NODES_A_GAME = 10
_VISITS_BEFORE_GROWING = 12
_TRUST = 150
"""After so many tries, a move's own results count as much as those of games that held its cell."""


class _Node:
    def __init__(self, moves: list[int], mover: Seat) -> None:
        self.mover = mover
        self.children: dict[int, _Node] = {}
        self.tries = dict.fromkeys(moves, 0)
        self.wins = dict.fromkeys(moves, 0)
        # Every cell starts with a middling record, so that one early loss does not bury it.
        self.held = dict.fromkeys(moves, 8)
        self.held_and_won = dict.fromkeys(moves, 4)

    def promise(self, move: int) -> float:
        rough = self.held_and_won[move] / self.held[move]
        return (self.wins[move] + _TRUST * rough) / (self.tries[move] + _TRUST)

    def learn(self, move: int, filled: Board, winner: Seat) -> None:
        won = winner == self.mover
        self.tries[move] += 1
        self.wins[move] += won
        for place in self.held:
            if filled[place] == self.mover:
                self.held[place] += 1
                self.held_and_won[place] += won


def best_place(
    field: Field, board: Board, seat: Seat, bias: Mapping[int, float], random: Random, meter: Meter
) -> int:
    """The bias is added to each empty place's chance of winning."""
    moves = field.free(board)
    random.shuffle(moves)
    root = _Node(moves, seat)

    def merit(move: int) -> float:
        return root.promise(move) + bias[move]

    with contextlib.suppress(Spent):
        while True:
            meter.spend(_NODES_A_GAME)
            _imagine(field, board.copy(), root, max(moves, key=merit), random)
    # A move that has hardly been tried has not yet met its best answer.
    enough = max(root.tries.values()) // 3
    return max((move for move in moves if root.tries[move] >= enough), key=merit)


def _imagine(field: Field, board: Board, node: _Node, move: int, random: Random) -> None:
    path = []
    while True:
        board[move] = node.mover
        path.append((node, move))
        if move not in node.children:
            if node.tries[move] < _VISITS_BEFORE_GROWING or len(node.tries) == 1:
                break
            node.children[move] = _Node([one for one in node.tries if one != move], 3 - node.mover)
        node = node.children[move]
        move = max(node.tries, key=node.promise)
    winner = field.play_out(board, 3 - node.mover, move, random)
    for visited, played in path:
        visited.learn(played, board, winner)
