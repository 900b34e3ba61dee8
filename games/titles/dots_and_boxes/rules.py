"""Dots and boxes: draw a box's fourth side to take it and move again. Most boxes wins."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from games.rules import BadNotation, IllegalMove, Names, OpenRules, Outcome, Seat, Setup
from games.rules.grid import CELL, Cell, Grid, read_cells, write_cells
from games.rules.options import Number
from games.rules.wording import counted, listed, quoted

Edge = tuple[Cell, Cell]
"""Two dots, sorted. Dots are named as squares are, and a box by its bottom left dot."""

SKIP = "SKIP"
_NO_LINE: Edge = (Cell(-1, -1), Cell(-1, -1))


@cache
def edges_of(boxes: Grid) -> tuple[Edge, ...]:
    dots = Grid(boxes.columns + 1, boxes.rows + 1)
    pairs = ((dot, dot.shifted(*step)) for dot in dots for step in ((0, 1), (1, 0)))
    return tuple(edge for edge in pairs if edge[1] in dots)


@cache
def sides_of(box: Cell) -> tuple[Edge, ...]:
    right, up, far = box.shifted(1, 0), box.shifted(0, 1), box.shifted(1, 1)
    return ((box, right), (box, up), (right, far), (up, far))


@dataclass(frozen=True)
class Position:
    boxes: Grid
    seats: int
    lines: Mapping[Edge, Seat] = field(default_factory=dict)
    """In the order they were drawn."""

    owners: Mapping[Cell, Seat] = field(default_factory=dict)
    mover: Seat = 1

    skips: tuple[tuple[int, Seat], ...] = ()
    """Turns missed by someone who had resigned, each with how many lines were drawn by then."""

    @property
    def dots(self) -> Grid:
        return Grid(self.boxes.columns + 1, self.boxes.rows + 1)

    @property
    def last(self) -> Edge | None:
        return next(reversed(list(self.lines)), None)

    def beside(self, edge: Edge) -> list[Cell]:
        """The one or two boxes that have this side."""
        first, second = edge
        other = first.shifted(0, -1) if first.row == second.row else first.shifted(-1, 0)
        return [box for box in (first, other) if box in self.boxes]

    def sides_drawn(self, box: Cell) -> int:
        return sum(side in self.lines for side in sides_of(box))


class DotsAndBoxes(OpenRules[Position, Edge]):
    seats = range(2, 5)
    options = (Number("columns", "Boxes across", 4, 2, 6), Number("rows", "Boxes up", 4, 2, 6))
    example = "A1-B1"
    ask = "Tap between two dots to join them."
    skipping = SKIP

    def start(self, setup: Setup) -> Position:
        boxes = Grid(int(setup.options["columns"]), int(setup.options["rows"]))
        return Position(boxes, setup.seats)

    def to_act(self, state: Position) -> tuple[Seat, ...]:
        return () if len(state.owners) == len(state.boxes) else (state.mover,)

    def parse(self, text: str) -> Edge:
        if text == SKIP:
            return _NO_LINE
        dots = read_cells(text)
        if dots is None or len(dots) != 2:
            raise BadNotation(f"{quoted(text)} is not a move. Name two dots, like A1-B1.")
        return min(dots), max(dots)

    def format(self, move: Edge) -> str:
        return SKIP if move == _NO_LINE else write_cells(move)

    def split(self, text: str) -> list[str]:
        return re.findall(rf"{CELL}(?: ?- ?| (?!{CELL} ?-)){CELL}(?!\S)|\S+", text)

    def legal_moves(self, state: Position) -> list[Edge]:
        return [edge for edge in edges_of(state.boxes) if edge not in state.lines]

    def plausible_moves(self, state: Position) -> list[Edge]:
        """Take a box if there is one, and otherwise draw no third side."""
        sides = {box: state.sides_drawn(box) for box in state.boxes if box not in state.owners}
        legal = self.legal_moves(state)
        for count, wanted in ((3, True), (2, False)):
            near = {side for box in sides if sides[box] == count for side in sides_of(box)}
            if moves := [edge for edge in legal if (edge in near) == wanted]:
                return moves
        return legal

    def apply(self, state: Position, seat: Seat, move: Edge) -> Position:
        if move == _NO_LINE:
            return _skipped(state, seat)
        first, second = move
        for dot in move:
            state.dots.require(dot)
        if second not in first.neighbours():
            raise IllegalMove(
                f"{first} and {second} are not neighbours. "
                "Join two dots that are side by side, or one just above the other."
            )
        if move in state.lines:
            raise IllegalMove(f"{self.format(move)} is already drawn. Choose another line.")
        taken = {box: seat for box in state.beside(move) if state.sides_drawn(box) == 3}
        return replace(
            state,
            lines={**state.lines, move: seat},
            owners={**state.owners, **taken},
            mover=seat if taken else seat % state.seats + 1,
        )

    def scores(self, view: Position) -> dict[Seat, int]:
        owners = list(view.owners.values())
        return {seat: owners.count(seat) for seat in range(1, view.seats + 1)}

    def outcome(self, state: Position) -> Outcome | None:
        if self.to_act(state):
            return None
        scores = list(self.scores(state).values())
        counts = listed(sorted(scores, reverse=True), "to" if state.seats == 2 else "and")
        return Outcome.by_score(scores, f"Every box is taken: {counts}.")

    def narrate(self, view: Position, mover: Seat, names: Names) -> str:
        if (len(view.lines), mover) in view.skips[-1:]:
            return f"{names[mover]} is out, and misses a turn."
        assert view.last is not None
        drew = f"{names[mover]} drew {self.format(view.last)}"
        taken = sum(box in view.owners for box in view.beside(view.last))
        if not taken:
            return f"{drew}."
        again = ", and goes again" if self.to_act(view) else ""
        return f"{drew}, took {counted(taken, 'box', 'boxes')}{again}."


def _skipped(state: Position, seat: Seat) -> Position:
    in_a_row = sum(drawn == len(state.lines) for drawn, _ in state.skips)
    if in_a_row + 2 >= state.seats:
        raise IllegalMove("You must draw a line.")
    skips = (*state.skips, (len(state.lines), seat))
    return replace(state, skips=skips, mover=seat % state.seats + 1)


RULES = DotsAndBoxes()
