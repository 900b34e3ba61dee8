"""Black hole: the circle left over swallows its neighbours, and the lower total wins."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from games.rules import Draft, Names, Outcome, Prompt, Seat, Setup, TakingTurns, Turns
from games.rules.grid import Cell
from games.titles.families.hexagons.triangle import Triangle
from games.titles.families.lines.notation import read_square, split_squares

TRIANGLE = Triangle(6)
AROUND = {cell: sorted(TRIANGLE.touching(cell)) for cell in TRIANGLE}


@dataclass(frozen=True)
class Board:
    written: Mapping[Cell, tuple[Seat, int]] = field(default_factory=dict)
    """Whose number is in each circle, and what it is."""

    empty: tuple[Cell, ...] = tuple(TRIANGLE)

    @property
    def number(self) -> int:
        """The next to be written."""
        return len(self.written) // 2 + 1

    @property
    def hole(self) -> Cell | None:
        return None if self.empty[1:] else self.empty[0]

    def beside(self, cell: Cell, seat: Seat) -> list[int]:
        """The seat's numbers that a hole here would swallow."""
        entries = (self.written[other] for other in AROUND[cell] if other in self.written)
        return sorted(number for owner, number in entries if owner == seat)

    def swallowed(self, seat: Seat) -> int:
        return sum(self.beside(self.hole, seat)) if self.hole else 0


Position = Turns[Board, Cell]


class BlackHole(TakingTurns[Board, Cell]):
    example = "C2"
    ask = "Choose an empty circle."

    def opening(self, setup: Setup) -> Board:
        return Board()

    def moves(self, board: Board, seat: Seat) -> tuple[Cell, ...]:
        return () if board.hole else board.empty

    def after(self, board: Board, seat: Seat, move: Cell) -> Board:
        empty = tuple(cell for cell in board.empty if cell != move)
        return Board({**board.written, move: (seat, board.number)}, empty)

    def refusal(self, board: Board, seat: Seat, move: Cell) -> str:
        if move not in TRIANGLE:
            return f"{move} is off the board, whose corners are A1, F1 and A6."
        return f"{move} has a number in it. Choose an empty circle."

    def result(self, board: Board, stuck: Seat) -> Outcome:
        first, second = board.swallowed(1), board.swallowed(2)
        swallows = f"The black hole at {board.hole} swallows"
        if first == second:
            return Outcome((1, 1), f"{swallows} {first} from each player.")
        low, high = sorted((first, second))
        reason = f"{swallows} {low} from the winner, and {high} from the other player."
        return Outcome.won_by(1 if first < second else 2, reason)

    def parse(self, text: str) -> Cell:
        return read_square(text, self.example)

    def format(self, move: Cell) -> str:
        return str(move)

    def split(self, text: str) -> list[str]:
        return split_squares(text)

    def prompt(self, view: Position, seat: Seat, draft: Draft) -> Prompt:
        ask = f"Choose a circle for your {view.board.number}."
        return replace(super().prompt(view, seat, draft), ask=ask)

    def narrate(self, view: Position, mover: Seat, names: Names) -> str:
        assert view.last
        return f"{names[mover]} wrote {view.board.written[view.last][1]} in {view.last}."


RULES = BlackHole()
