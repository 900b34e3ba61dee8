"""Nim: cross out any number of marks from one row. The last mark wins, or else it loses."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.rules import (
    BadNotation,
    Draft,
    IllegalMove,
    Names,
    OpenRules,
    Options,
    Outcome,
    Prompt,
    Seat,
    Setup,
)
from games.rules.grid import Cell
from games.rules.options import Choice, Number, Numbers
from games.rules.wording import counted, quoted

LONGEST_ROW = 12
MOST_ROWS = 6

ROWS = Numbers(
    "rows",
    "Marks in each row",
    "7-5-3-1",
    Number("", "The marks in a row", 1, 1, LONGEST_ROW),
    MOST_ROWS,
)
LAST = Choice("last", "The last mark", "wins", {"wins": "Wins", "loses": "Loses"})

_ROW = r"(?:ROW|R) ?"
_WAYS_TO_SAY_IT = (
    rf"(?:{_ROW})?(?P<row>[0-9]{{1,3}})(?: ?[-X×] ?|,? (?:TAKE|CROSS OUT) )(?P<marks>[0-9]{{1,3}})",
    rf"{_ROW}(?P<row>[0-9]{{1,3}})[,:]? (?P<marks>[0-9]{{1,3}})",
    rf"(?:(?:TAKE|CROSS OUT) )?(?P<marks>[0-9]{{1,3}}) (?:MARKS? )?(?:FROM|IN) (?:{_ROW})?"
    r"(?P<row>[0-9]{1,3})",
)
_A_WRITTEN_MOVE = re.compile(
    "|".join(re.sub(r"\?P<\w+>", "?:", way) + r"(?!\S)" for way in _WAYS_TO_SAY_IT) + r"|\S+"
)


class Take(NamedTuple):
    row: int
    """Counted from 1, at the bottom."""

    marks: int

    def __str__(self) -> str:
        return f"R{self.row}-{self.marks}"

    @property
    def spoken(self) -> str:
        return f"{counted(self.marks, 'mark')} from row {self.row}"

    def leaves(self, rows: tuple[int, ...]) -> tuple[int, ...]:
        return (*rows[: self.row - 1], rows[self.row - 1] - self.marks, *rows[self.row :])


@dataclass(frozen=True)
class Position:
    rows: tuple[int, ...]
    """How many marks each row started with."""

    left: tuple[int, ...]
    last_loses: bool
    takes: tuple[tuple[Seat, Take], ...] = ()
    mover: Seat = 1

    @classmethod
    def opening(cls, options: Options) -> "Position":
        return cls(ROWS.of(options), ROWS.of(options), LAST.of(options) == "loses")

    def after(self, take: Take) -> "Position":
        takes = (*self.takes, (self.mover, take))
        return replace(self, left=take.leaves(self.left), takes=takes, mover=3 - self.mover)

    def cells(self, take: Take) -> list[Cell]:
        """Where the marks of a move stand. Rows are crossed out from the left, as they are read."""
        row = take.row - 1
        gone = self.rows[row] - self.left[row]
        return [Cell(gone + step, row) for step in range(take.marks)]


class Nim(OpenRules[Position, Take]):
    options = (ROWS, LAST)
    example = "R1-3"
    ask = "Tap along one row, from the left."

    def start(self, setup: Setup) -> Position:
        return Position.opening(setup.options)

    def to_act(self, state: Position) -> tuple[Seat, ...]:
        return (state.mover,) if any(state.left) else ()

    def parse(self, text: str) -> Take:
        for way in _WAYS_TO_SAY_IT:
            if found := re.fullmatch(way, text):
                return Take(int(found["row"]), int(found["marks"]))
        raise BadNotation(
            f"{quoted(text)} is not a move. Write “3 from row 1”, or {self.example} for short."
        )

    def format(self, move: Take) -> str:
        return str(move)

    def split(self, text: str) -> list[str]:
        return _A_WRITTEN_MOVE.findall(text)

    def legal_moves(self, state: Position) -> list[Take]:
        rows = enumerate(state.left, 1)
        return [Take(row, marks) for row, left in rows for marks in range(1, left + 1)]

    def apply(self, state: Position, seat: Seat, move: Take) -> Position:
        if not 1 <= move.row <= len(state.rows):
            raise IllegalMove(
                f"There is no row {move.row}. Count from 1 at the bottom to {len(state.rows)}."
            )
        left = state.left[move.row - 1]
        if not left:
            raise IllegalMove(f"Row {move.row} is all crossed out. Choose another row.")
        if not move.marks:
            raise IllegalMove("You may not pass. Cross out at least one mark.")
        if move.marks > left:
            raise IllegalMove(
                f"Row {move.row} has only {counted(left, 'mark')} left. "
                "Cross out fewer, or choose another row."
            )
        return state.after(move)

    def outcome(self, state: Position) -> Outcome | None:
        if self.to_act(state):
            return None
        if state.last_loses:
            return Outcome.won_by(state.mover, "Whoever crosses out the last mark loses.")
        return Outcome.won_by(3 - state.mover, "Whoever crosses out the last mark wins.")

    def places(self, state: Position, move: Take) -> tuple[str, ...]:
        return tuple(map(str, state.cells(move)))

    def read_back(self, state: Position, move: Take) -> str:
        return move.spoken

    def prompt(self, view: Position, seat: Seat, draft: Draft) -> Prompt:
        """A tap picks a row's marks as far as that one. A second tap lets that one go."""
        moves = {str(move): move for move in self.legal_moves(view)}
        take: Take | None = None
        refusal = ""
        for press in draft:
            refusal = ""
            if press not in moves:
                refusal = self.why_not(view, seat, (), press)
            elif moves[press] != take:
                take = moves[press]
            else:
                take = moves.get(str(Take(moves[press].row, moves[press].marks - 1)))

        prompt = Prompt(
            self.ask, pickable=frozenset(moves), confirm=True, sweep=True, refusal=refusal
        )
        if take is None:
            return prompt
        return replace(
            prompt,
            ask=f"Cross out {take.spoken}?",
            draft=(str(take),),
            picked=tuple(str(Take(take.row, marks)) for marks in range(1, take.marks + 1)),
            move=str(take),
            read_back=take.spoken,
        )

    def narrate(self, view: Position, mover: Seat, names: Names) -> str:
        _, take = view.takes[-1]
        left = view.left[take.row - 1]
        return f"{names[mover]} crossed out {take.spoken}, leaving {left or 'none'}."


RULES = Nim()
