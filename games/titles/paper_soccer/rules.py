"""Paper soccer: kick the ball a step at a time, and bounce it off old lines into the goal."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from games.rules import (
    BadNotation,
    BadOptions,
    Draft,
    IllegalMove,
    Names,
    OpenRules,
    Outcome,
    Prompt,
    Seat,
    Setup,
)
from games.rules.grid import Cell, read_cells
from games.rules.options import Number, Value
from games.rules.trail import Trail
from games.rules.wording import quoted
from games.titles.paper_soccer.pitch import Pitch, pitch_of

COLUMNS = Number("columns", "Squares across", 8, 4, 10)
ROWS = Number("rows", "Squares from goal to goal", 10, 4, 14)
ENDS = {1: "top", 2: "bottom"}
"""The goal that each seat shoots at."""


@dataclass(frozen=True)
class Position:
    size: tuple[int, int]
    kicks: Trail[tuple[Seat, Cell]]
    lines: int = 0
    mover: Seat = 1

    @property
    def pitch(self) -> Pitch:
        return pitch_of(*self.size)

    @property
    def ball(self) -> Cell:
        return self.kicks[-1][1] if self.kicks else self.pitch.centre

    @property
    def is_bouncing(self) -> bool:
        return bool(self.kicks) and self.kicks[-1][0] == self.mover


class PaperSoccer(OpenRules[Position, Cell]):
    options = (COLUMNS, ROWS)
    example = "E8"
    ask = "Tap a point next to the ball."

    def settle(self, options: Mapping[str, object]) -> dict[str, Value]:
        settled = super().settle(options)
        if COLUMNS.of(settled) % 2 or ROWS.of(settled) % 2:
            raise BadOptions("The ball starts in the middle, so choose even numbers of squares.")
        return settled

    def start(self, setup: Setup) -> Position:
        return Position((COLUMNS.of(setup.options), ROWS.of(setup.options)), Trail())

    def to_act(self, state: Position) -> tuple[Seat, ...]:
        return (state.mover,) if self.legal_moves(state) else ()

    def parse(self, text: str) -> Cell:
        points = read_cells(text) or ()
        if len(points) != 1:
            raise BadNotation(
                f"{quoted(text)} is not a move. Name one point at a time, like {self.example}."
            )
        return points[0]

    def format(self, move: Cell) -> str:
        return str(move)

    def split(self, text: str) -> list[str]:
        return text.replace("-", " ").split()

    def legal_moves(self, state: Position) -> list[Cell]:
        return state.pitch.free(state.ball, state.lines)

    def apply(self, state: Position, seat: Seat, move: Cell) -> Position:
        if move not in self.legal_moves(state):
            raise IllegalMove(_refusal(state, move))
        pitch = state.pitch
        lines = state.lines | pitch.exits[state.ball][move]
        mover = seat if pitch.bounces(move, state.lines) else 3 - seat
        return Position(state.size, state.kicks.plus((seat, move)), lines, mover)

    def outcome(self, state: Position) -> Outcome | None:
        if self.legal_moves(state):
            return None
        if winner := state.pitch.goals.get(state.ball):
            return Outcome.won_by(winner, "Goal!" if winner == state.mover else "An own goal!")
        reason = f"The ball is stuck at {state.ball}, and whoever kicked it there loses."
        return Outcome.won_by(3 - state.mover, reason)

    def prompt(self, view: Position, seat: Seat, draft: Draft) -> Prompt:
        ask = "It bounces! Kick again." if view.is_bouncing else self.ask
        return replace(super().prompt(view, seat, draft), ask=f"{ask} Aim for the {ENDS[seat]}.")

    def narrate(self, view: Position, mover: Seat, names: Names) -> str:
        if winner := view.pitch.goals.get(view.ball):
            then = ", and scored" if winner == mover else ", an own goal"
        elif not self.legal_moves(view):
            then = ", and got stuck"
        else:
            then = ", and goes again" if view.is_bouncing else ""
        return f"{names[mover]} kicked to {view.ball}{then}."


def _refusal(state: Position, point: Cell) -> str:
    pitch, ball = state.pitch, state.ball
    if point not in pitch.exits:
        return f"{point} is off the pitch. Choose a point next to the ball, at {ball}."
    if point == ball:
        return f"The ball is at {ball} already. Choose a point next to it."
    if max(abs(point.column - ball.column), abs(point.row - ball.row)) > 1:
        return f"{point} is too far. Go one step from the ball, at {ball}."
    if point in pitch.exits[ball]:
        return f"The line from {ball} to {point} is already drawn. Choose another way."
    return f"The ball cannot go along the wall, or behind it. Kick it away from the wall at {ball}."


RULES = PaperSoccer()
