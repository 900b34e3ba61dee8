"""Hex: the first player joins bottom to top, and the second joins left to right."""

from collections.abc import Mapping

from games.rules import (
    BadOptions,
    Names,
    Outcome,
    Seat,
    Setup,
)
from games.rules.grid import Cell, Grid
from games.rules.options import Number, Switch, Value
from games.titles.families.hexagons.rules import SWAP, Joining, Position

STEPS = ((1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1))
"""To a cell's six neighbours, anticlockwise from the one on its right."""

GOALS = {1: "bottom to top", 2: "left to right"}


def touching(cell: Cell) -> list[Cell]:
    """The six cells around this one, on the board or not."""
    return [cell.shifted(*step) for step in STEPS]


def progress(cell: Cell, seat: Seat) -> int:
    """How far a cell is from the first of this seat's two edges."""
    return cell.row if seat == 1 else cell.column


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


class Hex(Joining):
    options = (
        Number("columns", "Columns", 7, 3, 13),
        Number("rows", "Rows", 7, 3, 13),
        Switch("swap", "The swap rule"),
    )
    goals = GOALS

    def settle(self, options: Mapping[str, object]) -> dict[str, Value]:
        settled = super().settle(options)
        if settled["columns"] != settled["rows"]:
            raise BadOptions("Hex needs as many rows as columns, or the shorter way always wins.")
        return settled

    def start(self, setup: Setup) -> Position:
        size = int(setup.options["columns"])
        return Position(size, Grid(size, size), bool(setup.options["swap"]))

    def chain(self, marks: Mapping[Cell, Seat], seat: Seat, size: int) -> tuple[Cell, ...]:
        return chain_of(marks, seat, size)

    def swapped(self, cell: Cell) -> Cell:
        return Cell(cell.row, cell.column)

    def outcome(self, state: Position) -> Outcome | None:
        if not state.chain:
            return None
        winner, first, last = 3 - state.mover, state.chain[0], state.chain[-1]
        return Outcome.won_by(winner, f"A chain joins {GOALS[winner]}, from {first} to {last}.")

    def narrate(self, view: Position, mover: Seat, names: Names) -> str:
        if view.moves[-1] == SWAP:
            return f"{names[mover]} swapped, taking over {view.moves[0]} as {view.last}."
        return super().narrate(view, mover, names)


RULES = Hex()
