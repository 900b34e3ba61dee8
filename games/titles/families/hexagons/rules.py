"""Take a cell in turn, until one player's chain joins their edges."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Final, Literal

from games.rules import (
    Button,
    Draft,
    IllegalMove,
    Names,
    OpenRules,
    Prompt,
    Seat,
)
from games.rules.grid import Cell, Grid
from games.titles.families.hexagons.triangle import Triangle
from games.titles.families.lines.notation import read_square, split_squares

SWAP: Final = "SWAP"
Move = Cell | Literal["SWAP"]


@dataclass(frozen=True)
class Position:
    size: int
    grid: Grid | Triangle
    swap_rule: bool

    marks: Mapping[Cell, Seat] = field(default_factory=dict)
    """In the order they were played."""

    moves: tuple[Move, ...] = ()
    mover: Seat = 1

    chain: tuple[Cell, ...] = ()
    """The cells that join the winner's edges."""

    @property
    def last(self) -> Cell | None:
        return next(reversed(list(self.marks)), None)

    @property
    def may_swap(self) -> bool:
        return self.swap_rule and len(self.moves) == 1


class Joining(OpenRules[Position, Move]):
    example = "C3"
    ask = "Choose an empty cell."

    goals: Mapping[Seat, str]
    """What each seat has to join."""

    @abstractmethod
    def chain(self, marks: Mapping[Cell, Seat], seat: Seat, size: int) -> tuple[Cell, ...]:
        """The cells that join the seat's edges, or nothing if they are not joined."""

    def swapped(self, cell: Cell) -> Cell:
        """The cell that is as good for the second player as this one was for the first."""
        return cell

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
        prompt = replace(super().prompt(view, seat, draft), ask=f"Join {self.goals[seat]}.")
        if not view.may_swap:
            return prompt
        return replace(
            prompt,
            ask=f"Join {self.goals[seat]}. Choose a cell, or swap.",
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
            marks = {self.swapped(cell): seat for cell in state.marks}
        elif state.swap_rule:
            raise IllegalMove("Only the second move can be a swap. Choose an empty cell.")
        else:
            raise IllegalMove("This game is played without the swap rule. Choose an empty cell.")
        chain = self.chain(marks, seat, state.size)
        return replace(state, marks=marks, moves=(*state.moves, move), mover=3 - seat, chain=chain)

    def narrate(self, view: Position, mover: Seat, names: Names) -> str:
        if view.moves[-1] == SWAP:
            return f"{names[mover]} swapped, taking over {view.last}."
        return f"{names[mover]} played {view.last}."
