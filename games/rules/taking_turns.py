"""The plainest kind of open game: players take one turn each, round the table."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from games.rules.errors import IllegalMove
from games.rules.open_game import OpenRules
from games.rules.protocol import Move, Outcome, Setup
from games.rules.seats import Names, Seat

Board = TypeVar("Board")


@dataclass(frozen=True)
class Turns(Generic[Board, Move]):
    board: Board
    seats: int = 2
    mover: Seat = 1
    last: Move | None = None


class TakingTurns(OpenRules[Turns[Board, Move], Move]):
    """A game says what a move does to its board. Whose turn it is, and legality, follow."""

    @abstractmethod
    def opening(self, setup: Setup) -> Board: ...

    @abstractmethod
    def moves(self, board: Board, seat: Seat) -> Sequence[Move]:
        """In a fixed order. The game ends when the seat whose turn it is has none."""

    @abstractmethod
    def after(self, board: Board, seat: Seat, move: Move) -> Board:
        """Only ever asked about one of `moves`."""

    @abstractmethod
    def refusal(self, board: Board, seat: Seat, move: Move) -> str:
        """Why this is not one of `moves`, and what to do instead."""

    def result(self, board: Board, stuck: Seat) -> Outcome:
        """Games for three or more, and those that can be drawn or scored, give their own."""
        return Outcome.won_by(3 - stuck, "Whoever cannot move loses.")

    def start(self, setup: Setup) -> Turns[Board, Move]:
        return Turns(self.opening(setup), setup.seats)

    def legal_moves(self, state: Turns[Board, Move]) -> Sequence[Move]:
        return self.moves(state.board, state.mover)

    def to_act(self, state: Turns[Board, Move]) -> tuple[Seat, ...]:
        return (state.mover,) if self.legal_moves(state) else ()

    def apply(self, state: Turns[Board, Move], seat: Seat, move: Move) -> Turns[Board, Move]:
        if move not in self.legal_moves(state):
            raise IllegalMove(self.refusal(state.board, seat, move))
        return Turns(self.after(state.board, seat, move), state.seats, seat % state.seats + 1, move)

    def outcome(self, state: Turns[Board, Move]) -> Outcome | None:
        return None if self.legal_moves(state) else self.result(state.board, state.mover)

    def narrate(self, view: Turns[Board, Move], mover: Seat, names: Names) -> str:
        assert view.last is not None
        return f"{names[mover]} played {self.format(view.last)}."
