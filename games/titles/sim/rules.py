"""Sim: join two of six dots. Whoever makes a triangle of their own lines loses."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from games.rules import (
    BadNotation,
    Draft,
    IllegalMove,
    Names,
    OpenRules,
    Outcome,
    Prompt,
    Seat,
    Setup,
)
from games.rules.wording import listed, quoted

DOTS = tuple("ABCDEF")

Line = tuple[str, str]
"""Two dots, sorted."""

LINES: tuple[Line, ...] = tuple(combinations(DOTS, 2))

_JOINER = r"(?: TO | AND | ?[-,] ?| |)"


def joining(one: str, other: str) -> Line:
    return min(one, other), max(one, other)


@dataclass(frozen=True)
class Position:
    drawn: tuple[tuple[Seat, Line], ...] = ()
    mover: Seat = 1

    triangle: tuple[str, ...] = ()
    """The corners of the triangle that ended the game."""

    @cached_property
    def owners(self) -> dict[Line, Seat]:
        return {line: seat for seat, line in self.drawn}

    def joined_to(self, dot: str, seat: Seat) -> list[str]:
        return [other for other in DOTS if self.owners.get(joining(dot, other)) == seat]

    def free_from(self, dot: str) -> list[str]:
        others = (other for other in DOTS if other != dot)
        return [other for other in others if joining(dot, other) not in self.owners]

    def triangle_with(self, line: Line, seat: Seat) -> tuple[str, ...]:
        """The corners of a triangle that this line would finish for this seat, if there is one."""
        first, second = (self.joined_to(dot, seat) for dot in line)
        corners = [dot for dot in first if dot in second]
        return tuple(sorted((*line, corners[0]))) if corners else ()

    def safe_lines(self, seat: Seat) -> list[Line]:
        free = (line for line in LINES if line not in self.owners)
        return [line for line in free if not self.triangle_with(line, seat)]


class Sim(OpenRules[Position, Line]):
    example = "A-C"
    ask = "Tap two dots to join them."
    picks_per_move = 2

    def start(self, setup: Setup) -> Position:
        return Position()

    def to_act(self, state: Position) -> tuple[Seat, ...]:
        # Fifteen lines in two colours always hold a triangle, so the lines never run out first.
        return () if state.triangle else (state.mover,)

    def parse(self, text: str) -> Line:
        found = re.fullmatch(rf"([A-Z]){_JOINER}([A-Z])", text)
        if not found:
            raise BadNotation(f"{quoted(text)} is not a move. Name two dots, like {self.example}.")
        return joining(found[1], found[2])

    def format(self, move: Line) -> str:
        return "-".join(move)

    def split(self, text: str) -> list[str]:
        return re.findall(rf"[A-Z]{_JOINER}[A-Z](?!\S)|\S+", text)

    def legal_moves(self, state: Position) -> list[Line]:
        return [] if state.triangle else [line for line in LINES if line not in state.owners]

    def plausible_moves(self, state: Position) -> list[Line]:
        return state.safe_lines(state.mover) or self.legal_moves(state)

    def apply(self, state: Position, seat: Seat, move: Line) -> Position:
        for dot in move:
            if dot not in DOTS:
                raise IllegalMove(f"There is no dot {dot}. Choose from A to F.")
        if move[0] == move[1]:
            raise IllegalMove(f"{move[0]} is named twice. Join two different dots.")
        if move in state.owners:
            raise IllegalMove(f"{self.format(move)} is already drawn. Choose another line.")
        return Position((*state.drawn, (seat, move)), 3 - seat, state.triangle_with(move, seat))

    def outcome(self, state: Position) -> Outcome | None:
        if not state.triangle:
            return None
        reason = f"{listed(state.triangle)} make a triangle of one player’s lines, and that loses."
        return Outcome.won_by(state.mover, reason)

    def picks(self, move: Line) -> tuple[str, ...]:
        return move

    def why_not(self, state: Position, seat: Seat, picked: Draft, press: str) -> str:
        if press not in DOTS:
            return f"{quoted(press)} is not a dot. Choose from A to F."
        if len(picked) == 2:
            return "A line joins just two dots. Tap a picked dot to let it go."
        if picked:
            return f"{self.format(joining(picked[0], press))} is already drawn. Choose another dot."
        return f"{press} is already joined to every other dot. Choose another."

    def prompt(self, view: Position, seat: Seat, draft: Draft) -> Prompt:
        prompt = super().prompt(view, seat, draft)
        ask = prompt.ask
        if prompt.move:
            ask = f"Join {listed(prompt.picked)}?"
        elif prompt.picked:
            ask = f"Now tap the dot to join to {prompt.picked[0]}."
        return replace(prompt, ask=ask)

    def narrate(self, view: Position, mover: Seat, names: Names) -> str:
        _, line = view.drawn[-1]
        made = f", and made the triangle {'-'.join(view.triangle)}" if view.triangle else ""
        return f"{names[mover]} drew {self.format(line)}{made}."


RULES = Sim()
