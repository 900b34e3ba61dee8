"""Hex: the first player joins bottom to top, and the second joins left to right."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Final, Literal

from games.rules import (
    BadOptions,
    Button,
    Draft,
    IllegalMove,
    Names,
    OpenRules,
    Outcome,
    Prompt,
    Seat,
    Setup,
)
from games.rules.grid import Cell, Grid
from games.rules.options import Number, Switch, Value
from games.titles.families.lines.notation import read_square, split_squares

SWAP: Final = "SWAP"
Move = Cell | Literal["SWAP"]

STEPS = ((1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1))
"""To a cell's six neighbours, anticlockwise from the one on its right."""

GOALS = {1: "bottom to top", 2: "left to right"}


def touching(cell: Cell) -> list[Cell]:
    """The six cells around this one, on the board or not."""
    return [cell.shifted(*step) for step in STEPS]


def progress(cell: Cell, seat: Seat) -> int:
    """How far a cell is from the first of this seat's two edges."""
    return cell.row if seat == 1 else cell.column


@dataclass(frozen=True)
class Position:
    size: int
    swap_rule: bool

    marks: Mapping[Cell, Seat] = field(default_factory=dict)
    """In the order they were played."""

    moves: tuple[Move, ...] = ()
    mover: Seat = 1

    chain: tuple[Cell, ...] = ()
    """The winner's shortest way from edge to edge."""

    @property
    def grid(self) -> Grid:
        return Grid(self.size, self.size)

    @property
    def last(self) -> Cell | None:
        return next(reversed(list(self.marks)), None)

    @property
    def may_swap(self) -> bool:
        return self.swap_rule and len(self.moves) == 1


def chain_of(marks: Mapping[Cell, Seat], seat: Seat, size: int) -> tuple[Cell, ...]:
    """A shortest chain between the seat's edges, or nothing if they are not joined."""
    own = {cell for cell, owner in marks.items() if owner == seat}
    chains: list[tuple[Cell, ...]] = [(cell,) for cell in sorted(own) if not progress(cell, seat)]
    own.difference_update(chain[0] for chain in chains)
    for chain in chains:
        if progress(chain[-1], seat) == size - 1:
            return chain
        onward = [cell for cell in touching(chain[-1]) if cell in own]
        own.difference_update(onward)
        chains.extend((*chain, cell) for cell in onward)
    return ()


class Hex(OpenRules[Position, Move]):
    options = (
        Number("columns", "Columns", 7, 3, 13),
        Number("rows", "Rows", 7, 3, 13),
        Switch("swap", "The swap rule"),
    )
    example = "C3"
    ask = "Choose an empty cell."

    def settle(self, options: Mapping[str, object]) -> dict[str, Value]:
        settled = super().settle(options)
        if settled["columns"] != settled["rows"]:
            raise BadOptions("Hex needs as many rows as columns, or the shorter way always wins.")
        return settled

    def start(self, setup: Setup) -> Position:
        return Position(int(setup.options["columns"]), bool(setup.options["swap"]))

    def to_act(self, state: Position) -> tuple[Seat, ...]:
        return () if state.chain else (state.mover,)

    def parse(self, text: str) -> Move:
        return SWAP if text == SWAP else read_square(text, self.example)

    def format(self, move: Move) -> str:
        return str(move)

    def split(self, text: str) -> list[str]:
        return split_squares(text)

    def legal_moves(self, state: Position) -> list[Move]:
        if state.chain:
            return []
        moves: list[Move] = [cell for cell in state.grid if cell not in state.marks]
        return [*moves, SWAP] if state.may_swap else moves

    def needs_confirming(self, state: Position) -> bool:
        return True

    def places(self, state: Position, move: Move) -> tuple[str, ...]:
        return (str(state.last if move == SWAP else move),)

    def read_back(self, state: Position, move: Move) -> str:
        return "Swap" if move == SWAP else str(move)

    def prompt(self, view: Position, seat: Seat, draft: Draft) -> Prompt:
        prompt = replace(super().prompt(view, seat, draft), ask=f"Join {GOALS[seat]}.")
        if not view.may_swap:
            return prompt
        return replace(
            prompt,
            ask=f"Join {GOALS[seat]}. Choose a cell, or swap.",
            pickable=prompt.pickable - {SWAP},
            buttons=(Button(SWAP, "Swap", chosen=prompt.move == SWAP),),
        )

    def apply(self, state: Position, seat: Seat, move: Move) -> Position:
        if isinstance(move, Cell):
            state.grid.require(move)
            if move in state.marks:
                raise IllegalMove(f"{move} is taken. Choose an empty cell.")
            marks = {**state.marks, move: seat}
        elif state.may_swap:
            # Mirrored, the cell is as good for the second player as it was for the first.
            marks = {Cell(cell.row, cell.column): seat for cell in state.marks}
        elif state.swap_rule:
            raise IllegalMove("Only the second move can be a swap. Choose an empty cell.")
        else:
            raise IllegalMove("This game is played without the swap rule. Choose an empty cell.")
        chain = chain_of(marks, seat, state.size)
        return replace(state, marks=marks, moves=(*state.moves, move), mover=3 - seat, chain=chain)

    def outcome(self, state: Position) -> Outcome | None:
        if not state.chain:
            return None
        winner, first, last = 3 - state.mover, state.chain[0], state.chain[-1]
        return Outcome.won_by(winner, f"A chain joins {GOALS[winner]}, from {first} to {last}.")

    def narrate(self, view: Position, mover: Seat, names: Names) -> str:
        if view.moves[-1] == SWAP:
            return f"{names[mover]} swapped, taking over {view.moves[0]} as {view.last}."
        return f"{names[mover]} played {view.last}."


RULES = Hex()
