"""Chomp: eat a square, with all above it and to its right. Whoever eats A1 loses."""

from dataclasses import dataclass, replace

from games.rules import Draft, Names, Outcome, Prompt, Seat, Setup, TakingTurns, Turns
from games.rules.grid import Cell, Grid
from games.rules.options import Number
from games.rules.wording import counted

COLUMNS = Number("columns", "Columns", 4, 2, 9)
ROWS = Number("rows", "Rows", 3, 2, 6)

POISON = Cell(0, 0)

Rows = tuple[int, ...]
"""How many squares each row has left, from the bottom up."""


def squares(rows: Rows) -> list[Cell]:
    return [Cell(column, row) for row, length in enumerate(rows) for column in range(length)]


def harmless(rows: Rows) -> list[Cell]:
    return [cell for cell in squares(rows) if cell != POISON]


def bitten(rows: Rows, at: Cell) -> Rows:
    return (*rows[: at.row], *(min(length, at.column) for length in rows[at.row :]))


@dataclass(frozen=True)
class Bar:
    grid: Grid
    rows: Rows
    bites: tuple[tuple[Cell, ...], ...] = ()
    """The squares that each move ate. The one that was chosen is first."""

    def bite(self, at: Cell) -> tuple[Cell, ...]:
        left = squares(self.rows)
        return tuple(cell for cell in left if cell.column >= at.column and cell.row >= at.row)


Position = Turns[Bar, Cell]


class Chomp(TakingTurns[Bar, Cell]):
    options = (COLUMNS, ROWS)
    example = "C2"
    ask = "Tap a square. You eat it, with all above it and to its right."

    def opening(self, setup: Setup) -> Bar:
        grid = Grid(COLUMNS.of(setup.options), ROWS.of(setup.options))
        return Bar(grid, (grid.columns,) * grid.rows)

    def moves(self, board: Bar, seat: Seat) -> list[Cell]:
        return squares(board.rows)

    def after(self, board: Bar, seat: Seat, move: Cell) -> Bar:
        return Bar(board.grid, bitten(board.rows, move), (*board.bites, board.bite(move)))

    def refusal(self, board: Bar, seat: Seat, move: Cell) -> str:
        cause = "has been eaten" if move in board.grid else "is off the bar"
        return f"{move} {cause}. Choose a square that is left."

    def result(self, board: Bar, stuck: Seat) -> Outcome:
        return Outcome.won_by(stuck, "Whoever eats the poisoned square loses.")

    def parse(self, text: str) -> Cell:
        return Cell.named(text)

    def format(self, move: Cell) -> str:
        return str(move)

    def plausible_moves(self, state: Position) -> list[Cell]:
        return harmless(state.board.rows) or squares(state.board.rows)

    def needs_confirming(self, state: Position) -> bool:
        """One tap can eat most of the bar, so the bite is shown first."""
        return True

    def prompt(self, view: Position, seat: Seat, draft: Draft) -> Prompt:
        prompt = super().prompt(view, seat, draft)
        if prompt.move == str(POISON):
            return replace(prompt, ask=f"{POISON} is poisoned. Eat it, and lose?")
        if prompt.move:
            size = len(view.board.bite(self.parse(prompt.move)))
            return replace(prompt, ask=f"Bite at {prompt.move}, and eat {counted(size, 'square')}?")
        if sum(view.board.rows) == 1:
            return replace(prompt, ask=f"Only the poisoned square is left. Tap {POISON}.")
        return prompt

    def narrate(self, view: Position, mover: Seat, names: Names) -> str:
        eaten = counted(len(view.board.bites[-1]), "square")
        if view.last == POISON:
            eaten = "the poisoned square"
        return f"{names[mover]} bit at {view.last}, and ate {eaten}."


RULES = Chomp()
