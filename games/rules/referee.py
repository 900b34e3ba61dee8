"""The referee: a game so far, and the only way to add a move to it."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from games.rules.controls import Draft, Prompt
from games.rules.errors import BadNotation, BadOptions, IllegalMove
from games.rules.notation import tidy
from games.rules.open_game import OpenRules
from games.rules.protocol import Outcome, Rules, Setup
from games.rules.seats import Names, Seat
from games.rules.trail import Trail
from games.rules.wording import counted, listed, quoted

State = TypeVar("State", default=Any)
View = TypeVar("View", default=Any)


class Turn(NamedTuple):
    """A written move. With no seat, it belongs to the first seat that may act."""

    text: str
    seat: Seat | None = None


@dataclass(frozen=True)
class Referee(Generic[State, View]):
    """Immutable: `play` returns a new referee and leaves this one as it was."""

    rules: Rules[State, Any, View]
    setup: Setup
    state: State

    steps: Sequence["Step"] = field(default=(), compare=False, repr=False)
    """Every move so far. These may hold secrets: show people `log` and `record`."""

    given_up: bool = False
    """Whether someone has resigned, so that there is nothing left to hide."""

    @classmethod
    def start(
        cls, rules: Rules[State, Any, View], setup: Setup | None = None
    ) -> "Referee[State, View]":
        setup = setup or Setup(rules.seats[0])
        if setup.seats not in rules.seats:
            fewest, most = rules.seats[0] - rules.hosted, rules.seats[-1] - rules.hosted
            allowed = f"{fewest} to {most} players" if fewest < most else counted(most, "player")
            raise BadOptions(f"This game is for {allowed}.")
        setup = replace(setup, options=rules.settle(setup.options))
        return cls(rules, setup, rules.start(setup))

    def play(self, text: str, seat: Seat | None = None) -> "Referee[State, View]":
        """Raises BadNotation or IllegalMove, and nothing else, whatever the text."""
        seat = next(iter(self.may_move), None) if seat is None else seat
        if seat is None or seat not in self.may_move:
            if not self.to_act:
                raise IllegalMove("The game is already over.")
            waiting_for = listed(self.to_act, "or")
            raise IllegalMove(f"It is player {waiting_for} to move, not player {seat}.")
        if len(text) > self.rules.longest_move:
            raise BadNotation(f"That is too long for a move. One looks like {self.rules.example}.")
        if not (text := tidy(self.rules.respell(self.state, text))):
            raise BadNotation(f"Type a move first, like {self.rules.example}.")
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
            raise BadNotation(f"{quoted(text)} has a character in it that cannot be shown.")
        move = self.rules.parse(text)
        state = self.rules.apply(self.state, seat, move)
        step = Step(self, seat, self.rules.format(move), state)
        return Referee(self.rules, self.setup, state, Trail.of(self.steps).plus(step))

    def play_all(self, turns: Iterable[Turn | str]) -> "Referee[State, View]":
        referee = self
        for turn in turns:
            referee = referee.play(turn) if isinstance(turn, str) else referee.play(*turn)
        return referee

    def after(self, moves: int) -> "Referee[State, View]":
        """The game as it stood after this many moves."""
        return self.steps[moves].before if moves < len(self.steps) else self

    @cached_property
    def to_act(self) -> tuple[Seat, ...]:
        return self.rules.to_act(self.state)

    @cached_property
    def may_move(self) -> tuple[Seat, ...]:
        """Those who are to act, and then those who may amend."""
        return (*self.to_act, *self.rules.may_amend(self.state))

    @property
    def round(self) -> int:
        return self.rules.round_of(self.state)

    @cached_property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    def legal_moves(self) -> list[str] | None:
        """None unless the game is open: a list of moves could give away a secret."""
        if not isinstance(self.rules, OpenRules):
            return None
        return [self.rules.format(move) for move in self.rules.legal_moves(self.state)]

    def view(self, viewer: Seat | None) -> View:
        return (self.rules.laid_open if self.given_up else self.rules.view)(self.state, viewer)

    def prompt(self, seat: Seat, draft: Draft = ()) -> Prompt:
        return self.rules.prompt(self.view(seat), seat, draft)

    def draft_of(self, text: str, seat: Seat) -> Draft:
        """The presses that would make a typed move, if the game is open. Raises as `play` does."""
        after = self.play(text, seat)
        if not isinstance(self.rules, OpenRules):
            return ()
        return self.rules.picks(self.rules.parse(after.record(None)[-1].text))

    def log(self, viewer: Seat | None, names: Names) -> list[str]:
        """A sentence for each move, as the viewer saw it happen."""
        return [self.sentence(step, viewer, names) for step in self.steps]

    def sentence(self, step: "Step", viewer: Seat | None, names: Names) -> str:
        return self.rules.narrate(self.rules.view(step.state, viewer), step.seat, names)

    def record(self, viewer: Seat | None) -> list[Turn]:
        """The written moves that the viewer may know."""
        known = self.rules.record(self.view(viewer))
        if known is None:
            return [Turn(step.text, step.seat) for step in self.steps]
        return [Turn(self.rules.format(move), seat) for seat, move in known]


@dataclass(frozen=True)
class Step:
    before: Referee
    seat: Seat
    text: str
    state: Any
