"""Four in a row: marks fall to the bottom of a column, and a line of four wins."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from games.rules import BadNotation, IllegalMove, Names, OpenRules, Outcome, Seat, Setup
from games.rules.grid import Cell, Grid, column_name
from games.rules.options import Choice, Number
from games.rules.wording import quoted
from games.titles.families.lines import lines as straight

LINE = 4
DIAGONALS = straight.DIAGONALS
DIRECTIONS = straight.DIRECTIONS

_DROP = r"[A-Z][0-9]{0,2}"


@dataclass(frozen=True)
class Drop:
    column: int
    named: Cell | None = None
    """The square, if the player named one and not just its column."""


@dataclass(frozen=True)
class Position:
    grid: Grid
    together: bool
    """The challenge with no loser: only a diagonal counts, and it counts for both."""

    marks: Mapping[Cell, Seat] = field(default_factory=dict)
    """In the order they were played."""

    mover: Seat = 1
    lines: tuple[tuple[Cell, ...], ...] = ()
    named: Cell | None = field(default=None, compare=False)

    @property
    def last(self) -> Cell | None:
        return next(reversed(list(self.marks)), None)

    def landing(self, column: int) -> Cell | None:
        """Where a mark dropped in this column would come to rest."""
        cells = (Cell(column, row) for row in range(self.grid.rows))
        return next((cell for cell in cells if cell not in self.marks), None)

    def lines_through(self, cell: Cell, seat: Seat) -> tuple[tuple[Cell, ...], ...]:
        """The winning lines that this seat would have with a mark on this square."""
        directions = DIAGONALS if self.together else DIRECTIONS
        return straight.lines_through(self.marks, cell, seat, LINE, directions)


class FourInARow(OpenRules[Position, Drop]):
    options = (
        Number("columns", "Columns", 7, 4, 12),
        Number("rows", "Rows", 6, 4, 10),
        Choice(
            "goal",
            "Goal",
            "rivals",
            {"rivals": "First to make a line wins", "diagonal": "Build a diagonal together"},
        ),
    )
    example = "D"
    ask = "Choose a column."

    def start(self, setup: Setup) -> Position:
        grid = Grid(int(setup.options["columns"]), int(setup.options["rows"]))
        return Position(grid, together=setup.options["goal"] == "diagonal")

    def to_act(self, state: Position) -> tuple[Seat, ...]:
        return () if state.lines or len(state.marks) == len(state.grid) else (state.mover,)

    def parse(self, text: str) -> Drop:
        name = re.sub(r"^COLUMN |(?<=^[A-Z]) (?=[0-9])", "", text)
        if not re.fullmatch(_DROP, name):
            raise BadNotation(f"{quoted(text)} is not a move. Name a column by its letter, like D.")
        if len(name) == 1:
            return Drop(ord(name) - ord("A"))
        cell = Cell.named(name)
        return Drop(cell.column, cell)

    def format(self, move: Drop) -> str:
        return str(move.named or column_name(move.column))

    def split(self, text: str) -> list[str]:
        moves: list[str] = []
        for word in text.replace("-", " ").split():
            moves += re.findall(_DROP, word) if re.fullmatch(f"(?:{_DROP})+", word) else [word]
        return moves

    def legal_moves(self, state: Position) -> list[Drop]:
        if not self.to_act(state):
            return []
        return [Drop(column) for column in range(state.grid.columns) if state.landing(column)]

    def apply(self, state: Position, seat: Seat, move: Drop) -> Position:
        name = column_name(move.column)
        if move.column >= state.grid.columns:
            last = column_name(state.grid.columns - 1)
            raise IllegalMove(f"There is no column {name}. Choose from A to {last}.")
        cell = state.landing(move.column)
        if cell is None:
            raise IllegalMove(f"Column {name} is full. Choose another.")
        if move.named:
            state.grid.require(move.named)
        if move.named in state.marks:
            raise IllegalMove(f"{move.named} is taken. The free square in that column is {cell}.")
        return replace(
            state,
            marks={**state.marks, cell: seat},
            mover=3 - seat,
            lines=state.lines_through(cell, seat),
            named=move.named,
        )

    def outcome(self, state: Position) -> Outcome | None:
        if self.to_act(state):
            return None
        if not state.lines:
            missing = "diagonal four" if state.together else "line of four"
            return Outcome((1, 1), f"The board is full, with no {missing}.")
        reason = straight.announce(state.lines)
        if state.together:
            return Outcome((1, 1), reason, together=True)
        return Outcome.won_by(state.marks[state.lines[0][0]], reason)

    def read_back(self, state: Position, move: Drop) -> str:
        return str(state.landing(move.column))

    def places(self, state: Position, move: Drop) -> tuple[str, ...]:
        return (self.read_back(state, move),)

    def narrate(self, view: Position, mover: Seat, names: Names) -> str:
        if view.named and view.named != view.last:
            return f"{names[mover]} named {view.named}, and the mark fell to {view.last}."
        return f"{names[mover]} played {view.last}."

    def record(self, view: Position) -> list[tuple[Seat, Drop]]:
        """Only the column, even of a move that was typed with its row."""
        return [(seat, Drop(cell.column)) for cell, seat in view.marks.items()]


RULES = FourInARow()
