"""A move is a square and a letter: how it is written, and how it is pressed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypeVar

from games.rules import BadNotation, Button, Draft, IllegalMove, OpenRules, Prompt, Seat
from games.rules.grid import CELL, Cell, Grid
from games.rules.wording import listed, quoted

_WIDEST_FOR_A_THUMB = 7
_MOVE = re.compile(rf"({CELL})[-= ]*([A-Z])")


class Move(NamedTuple):
    cell: Cell
    letter: str


@dataclass(frozen=True, kw_only=True)
class Position:
    grid: Grid
    letters: Mapping[Cell, str]
    """In the order they were written."""

    writers: tuple[Seat, ...] = ()
    mover: Seat = 1

    @property
    def last(self) -> Cell | None:
        return next(reversed(list(self.letters)), None)

    @property
    def is_full(self) -> bool:
        return len(self.letters) == len(self.grid)

    def require_empty(self, cell: Cell) -> None:
        self.grid.require(cell)
        if cell in self.letters:
            raise IllegalMove(
                f"{cell} already has an {self.letters[cell]}. Choose an empty square."
            )


State = TypeVar("State", bound=Position)


@cache
def every_move(grid: Grid, letters: tuple[str, str]) -> tuple[Move, ...]:
    return tuple(Move(cell, letter) for cell in grid for letter in letters)


class EitherMark(OpenRules[State, Move]):
    letters: tuple[str, str]
    ask = "Tap a square to write {letter}."

    def parse(self, text: str) -> Move:
        found = _MOVE.fullmatch(text)
        if not found or found[2] not in self.letters:
            raise BadNotation(
                f"{quoted(text)} is not a move. Write a square and then the letter "
                f"{listed(self.letters, 'or')}, like {self.example}."
            )
        return Move(Cell.named(found[1]), found[2])

    def format(self, move: Move) -> str:
        return f"{move.cell}{move.letter}"

    def split(self, text: str) -> list[str]:
        return re.findall(rf"{CELL}[-= ]*[A-Z](?![0-9])|[^\s-]+", text)

    def legal_moves(self, state: State) -> list[Move]:
        moves = every_move(state.grid, self.letters) if self.to_act(state) else ()
        return [move for move in moves if move.cell not in state.letters]

    def picks(self, move: Move) -> tuple[str, ...]:
        return move.letter, str(move.cell)

    def places(self, state: State, move: Move) -> tuple[str, ...]:
        return (str(move.cell),)

    def read_back(self, state: State, move: Move) -> str:
        return f"{move.letter} in {move.cell}"

    def needs_confirming(self, state: State) -> bool:
        return max(state.grid.columns, state.grid.rows) > _WIDEST_FOR_A_THUMB

    def reminder(self, seat: Seat) -> str:
        """What to tell this seat on each of its turns, before asking for a move."""
        return ""

    def why_not(self, state: State, seat: Seat, picked: Draft, press: str) -> str:
        taken = (cell for cell in state.letters if str(cell) == press)
        if cell := next(taken, None):
            return super().why_not(state, seat, picked, f"{cell}{self.letters[0]}")
        return "That is not a place on the board. Choose an empty square."

    def prompt(self, view: State, seat: Seat, draft: Draft) -> Prompt:
        """A player's last letter stays chosen, so that a move is often a single tap."""
        written = zip(view.writers, view.letters.values(), strict=True)
        usual = letter = dict(written).get(seat, self.letters[0])
        empty = frozenset(str(cell) for cell in view.grid if cell not in view.letters)
        picked: Draft = ()
        refusal = ""
        for press in draft:
            refusal = ""
            if press in self.letters:
                letter = press
            elif press in empty:
                picked = () if press in picked else (press,)
            else:
                refusal = self.why_not(view, seat, picked, press)

        move = Move(Cell.named(picked[0]), letter) if picked else None
        said = self.read_back(view, move) if move else ""
        ask = f"Confirm {said}." if move else self.ask.format(letter=letter)
        return Prompt(
            ask=f"{self.reminder(seat)} {ask}".strip(),
            draft=picked if letter == usual else (letter, *picked),
            picked=picked,
            pickable=empty,
            buttons=tuple(
                Button(one, f"Write {one}", "Letter", chosen=one == letter, icon=one)
                for one in self.letters
            ),
            move=self.format(move) if move else None,
            confirm=self.needs_confirming(view),
            read_back=said,
            refusal=refusal,
        )
