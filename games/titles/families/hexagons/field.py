"""A board as a flat list, for the computer. Place 0 is never a cell."""

import heapq
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from games.rules import Seat
from games.rules.grid import Cell
from games.titles.families.hexagons.rules import Position

Board = list[int]
"""The seat that holds each place, or 0."""

FAR = 999


@dataclass(frozen=True)
class Field(ABC):
    places: dict[Cell, int]
    around: dict[int, list[int]]
    """Each place's neighbours on the board."""

    bridges: dict[int, list[tuple[int, int, int]]]
    """For each place, the two ends of each bridge that it is a way across, and the other way."""

    edges: dict[Seat, list[list[int]]]
    empty: Board

    ways: Mapping[Seat, str]
    """Where each seat is going, in words that can follow "your shortest way"."""

    @abstractmethod
    def marks_needed(self, board: Board, seat: Seat) -> dict[int, int]:
        """For each empty place, how many marks would make a winning chain through it."""

    @abstractmethod
    def winner(self, board: Board) -> Seat:
        """Of a full board, which always has exactly one."""

    def board(self, position: Position) -> Board:
        board = self.empty.copy()
        for cell, seat in position.marks.items():
            board[self.places[cell]] = seat
        return board

    def free(self, board: Board) -> list[int]:
        return [place for place in self.around if not board[place]]

    def wins(self, board: Board, seat: Seat) -> list[int]:
        return [place for place, marks in self.marks_needed(board, seat).items() if marks == 1]

    def from_edges(self, board: Board, seat: Seat) -> list[dict[int, int]]:
        """For each of the seat's edges, the marks that it takes to reach each place and hold it."""
        return [self.distances(board, seat, dict.fromkeys(edge, 0)) for edge in self.edges[seat]]

    def distances(self, board: Board, seat: Seat, starts: Mapping[int, int]) -> dict[int, int]:
        """Each start comes with the marks that were spent in getting next to it."""
        distances: dict[int, int] = {}
        queue = sorted((spent, place) for place, spent in starts.items())
        while queue:
            spent, place = heapq.heappop(queue)
            if place in distances or board[place] == 3 - seat:
                continue
            distances[place] = spent + (not board[place])
            for other in self.around[place]:
                if other not in distances:
                    heapq.heappush(queue, (distances[place], other))
        return distances

    def play_out(self, board: Board, mover: Seat, last: int | None, random: Random) -> Seat:
        """Fill the board and name the winner. Play is random, except that bridges are kept."""
        free = sorted(self.free(board), key=lambda _: random.random())
        bridges = self.bridges
        while free:
            for one_end, other_end, way in bridges[last] if last else ():
                if board[one_end] == mover == board[other_end] and not board[way]:
                    last = way
                    break
            else:
                last = free.pop()
            board[last] = mover
            mover = 3 - mover
            while free and board[free[-1]]:
                free.pop()
        return self.winner(board)
