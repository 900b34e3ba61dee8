"""Pig. Its moves are ROLL and BANK, and with real dice a face takes the place of ROLL."""

from dataclasses import dataclass, replace

from games.rules import (
    BadNotation,
    Button,
    Draft,
    IllegalMove,
    Names,
    Outcome,
    Prompt,
    Rules,
    Seat,
    Setup,
)
from games.rules.chance import Chance
from games.rules.options import Number
from games.rules.traits import Rolled, TappedQuickly
from games.rules.wording import quoted
from games.titles.families.dice.cup import FACES, OWN_DICE, Cup

TARGET = Number("target", "Points to win", 100, 20, 100)

ROLL, BANK, SKIP = "ROLL", "BANK", "SKIP"


@dataclass(frozen=True)
class PigState:
    """All that anyone can see."""

    target: int
    own_dice: bool
    banked: tuple[int, ...]
    mover: Seat = 1

    run: tuple[int, ...] = ()
    """The rolls of this turn."""

    ended: tuple[int, ...] = ()
    """The rolls of the turn before."""

    @property
    def at_stake(self) -> int:
        return sum(self.run)

    @property
    def is_over(self) -> bool:
        return max(self.banked) >= self.target

    def passed_on(self, gain: int) -> "PigState":
        banked = tuple(n + gain * (seat == self.mover) for seat, n in enumerate(self.banked, 1))
        return replace(
            self, banked=banked, mover=self.mover % len(banked) + 1, run=(), ended=self.run
        )

    def rolled(self, face: int) -> "PigState":
        """Reaching the target banks it, since nobody would roll again."""
        after = replace(self, run=(*self.run, face))
        if face == 1:
            return after.passed_on(0)
        has_won = self.banked[self.mover - 1] + after.at_stake >= self.target
        return after.passed_on(after.at_stake) if has_won else after


@dataclass(frozen=True)
class State:
    table: PigState
    cup: Cup


class Pig(Rules[State, str, PigState], Rolled, TappedQuickly):
    seats = range(2, 9)
    options = (TARGET, OWN_DICE)
    example = ROLL
    skipping = SKIP
    own_dice = OWN_DICE
    quick = frozenset({"roll"})

    def start(self, setup: Setup) -> State:
        table = PigState(TARGET.of(setup.options), OWN_DICE.of(setup.options), (0,) * setup.seats)
        return State(table, Cup(Chance(setup.seed)))

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return () if state.table.is_over else (state.table.mover,)

    def parse(self, text: str) -> str:
        if (move := {"HOLD": BANK, "STOP": BANK}.get(text, text)) not in (ROLL, BANK, SKIP, *FACES):
            raise BadNotation(f"{quoted(text)} is not a move. Type ROLL or BANK.")
        return move

    def format(self, move: str) -> str:
        return move

    def apply(self, state: State, seat: Seat, move: str) -> State:
        table = state.table
        if move == SKIP:
            return replace(state, table=replace(table, run=()).passed_on(0))
        if move == BANK:
            if not table.run:
                raise IllegalMove("There is nothing to bank yet. Roll first.")
            return replace(state, table=table.passed_on(table.at_stake))
        if move in FACES and table.own_dice:
            return replace(state, table=table.rolled(int(move)))
        if move in FACES:
            raise IllegalMove("The screen rolls the die in this game. Type ROLL or BANK.")
        (face,), cup = state.cup.roll()
        return State(table.rolled(face), cup)

    def outcome(self, state: State) -> Outcome | None:
        table = state.table
        return (
            Outcome.by_score(table.banked, f"First to {table.target}.") if table.is_over else None
        )

    def view(self, state: State, viewer: Seat | None) -> PigState:
        return state.table

    def prompt(self, view: PigState, seat: Seat, draft: Draft) -> Prompt:
        faces = (Button(face, f"I rolled {face}", "The die", icon=face) for face in FACES)
        buttons = (
            *(faces if view.own_dice else [Button("roll", "Roll", main=True)]),
            Button("bank", f"Bank {view.at_stake or ''}".strip(), enabled=bool(view.run)),
        )
        pressed = (
            one.press.upper() for one in buttons if one.enabled and (one.press,) == draft[-1:]
        )
        first = "Roll, and tap what came up." if view.own_dice else "Roll the die."
        return Prompt(
            "Roll again, or bank?" if view.run else first, buttons=buttons, move=next(pressed, None)
        )

    def narrate(self, view: PigState, mover: Seat, names: Names) -> str:
        name, ended = names[mover], view.ended
        if view.run:
            return f"{name} rolled {view.run[-1]}, with {view.at_stake} at stake."
        if ended[-1:] == (1,):
            loss = f"lost {sum(ended) - 1}" if ended[1:] else "scored nothing"
            return f"{name} rolled 1, and {loss}."
        return f"{name} banked {sum(ended)}." if ended else f"{name} missed a turn."

    def record(self, view: PigState) -> None:
        return None

    def scores(self, view: PigState) -> dict[Seat, int]:
        return dict(enumerate(view.banked, 1))


RULES = Pig()
