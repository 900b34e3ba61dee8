"""Domineering: one player shades upright dominoes, and the other flat ones."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from games.rules import Draft, IllegalMove, Outcome, Prompt, Seat, Setup
from games.rules.grid import Cell, Grid, write_cells
from games.rules.options import Number, Squares
from games.titles.families.pieces.kit import Kit, Piece
from games.titles.families.pieces.rules import PieceRules, Position

KIT = Kit(((Cell(0, 0), Cell(0, 1)), (Cell(0, 0), Cell(1, 0))), "domino", "dominoes")

WAYS = {1: "upright", 2: "flat"}
_SQUARES = {1: "two squares, one above the other", 2: "two squares side by side"}


def owner(domino: Piece) -> Seat:
    return 1 if domino[0].column == domino[1].column else 2


@cache
def _placements(grid: Grid, seat: Seat) -> dict[Piece, int]:
    return {domino: bits for domino, bits in KIT.placements(grid).items() if owner(domino) == seat}


def room(position: Position, seat: Seat) -> dict[Piece, int]:
    """Everywhere that a seat's domino fits, with its mask."""
    places = _placements(position.grid, seat)
    return {domino: bits for domino, bits in places.items() if not bits & position.taken}


def safe(position: Position, seat: Seat) -> list[Piece]:
    """The seat's places that the other player can never spoil."""
    reached = {cell for domino in room(position, 3 - seat) for cell in domino}
    return [domino for domino in room(position, seat) if reached.isdisjoint(domino)]


class Board(Position):
    def fits(self) -> Iterator[Piece]:
        places = _placements(self.grid, self.mover)
        return (domino for domino, bits in places.items() if not bits & self.taken)


class Domineering(PieceRules):
    options = (
        Number("columns", "Columns", 5, 4, 10),
        Number("rows", "Rows", 5, 4, 10),
        Squares("blocked", "Blocked squares"),
    )
    example = "A1-A2"
    ask = "Tap two squares for your domino."

    def start(self, setup: Setup) -> Position:
        return Board.opening(self.kit, setup.options)

    def apply(self, state: Position, seat: Seat, move: Piece) -> Position:
        after = super().apply(state, seat, move)
        if owner(move) != seat:
            raise IllegalMove(
                f"{write_cells(move)} is {WAYS[3 - seat]}, and your dominoes are {WAYS[seat]}. "
                f"Choose {_SQUARES[seat]}."
            )
        return after

    def outcome(self, state: Position) -> Outcome | None:
        if self.to_act(state):
            return None
        reason = f"No {WAYS[state.mover]} domino fits, so the last to move wins."
        return Outcome.won_by(3 - state.mover, reason)

    def plausible_moves(self, state: Position) -> list[Piece]:
        """Those that take most from the other player, for the least cost to the mover."""
        own, theirs = room(state, state.mover), room(state, 3 - state.mover)
        gains = {
            domino: sum(1 for other in theirs.values() if other & bits)
            - sum(1 for other in own.values() if other & bits)
            for domino, bits in own.items()
        }
        most = max(gains.values(), default=0)
        return [domino for domino, gain in gains.items() if gain >= most - 1]

    def why_not(self, state: Position, seat: Seat, picked: Draft, press: str) -> str:
        if len(picked) == KIT.size or press not in map(str, state.empty()):
            return super().why_not(state, seat, picked, press)
        if picked:
            where = "above or below" if seat == 1 else "left or right of"
            return f"Your dominoes are {WAYS[seat]}. Tap just {where} {picked[0]}, or unpick it."
        return f"No {WAYS[seat]} domino fits on {press}. Choose {_SQUARES[seat]}."

    def prompt(self, view: Position, seat: Seat, draft: Draft) -> Prompt:
        prompt = super().prompt(view, seat, draft)
        return prompt if prompt.picked else replace(prompt, ask=f"Tap {_SQUARES[seat]}.")


RULES = Domineering(KIT)
