"""Order and chaos: both write X or O. Order wants exactly five alike in a line."""

from dataclasses import dataclass

from games.rules import Names, Outcome, Seat, Setup
from games.rules.wording import listed
from games.titles.families.either_mark.rules import EitherMark, Move, Position
from games.titles.order_and_chaos.fives import EVERY_FIVE, GRID, Five, after, ranked

ORDER, CHAOS = 1, 2
ROLES = {ORDER: "Order", CHAOS: "Chaos"}

_WORTH_TRYING = 3


@dataclass(frozen=True, kw_only=True)
class Game(Position):
    fives: tuple[Five, ...] = EVERY_FIVE
    """Those that can still be made, or have been."""

    made: tuple[Five, ...] = ()


class OrderAndChaos(EitherMark[Game]):
    letters = ("X", "O")
    example = "B2X"

    def start(self, setup: Setup) -> Game:
        return Game(grid=GRID, letters={})

    def to_act(self, state: Game) -> tuple[Seat, ...]:
        return () if state.made or state.is_full else (state.mover,)

    def reminder(self, seat: Seat) -> str:
        return f"You are {ROLES[seat]}."

    def plausible_moves(self, state: Game) -> list[Move]:
        moves = ranked(state.fives, building=state.mover == ORDER)[:_WORTH_TRYING]
        return moves or self.legal_moves(state)[:1]

    def apply(self, state: Game, seat: Seat, move: Move) -> Game:
        state.require_empty(move.cell)
        fives = after(state.fives, move)
        return Game(
            grid=GRID,
            letters={**state.letters, move.cell: move.letter},
            writers=(*state.writers, seat),
            mover=3 - seat,
            fives=fives,
            made=tuple(five for five in fives if not five.gaps),
        )

    def outcome(self, state: Game) -> Outcome | None:
        if state.made:
            lines = listed(f"from {five.line[0]} to {five.line[-1]}" for five in state.made)
            return Outcome.won_by(ORDER, f"Order has five alike, {lines}.")
        if state.is_full:
            return Outcome.won_by(CHAOS, "Chaos has filled the board, with no line of just five.")
        return None

    def narrate(self, view: Game, mover: Seat, names: Names) -> str:
        assert view.last is not None
        return f"{names[mover]} ({ROLES[mover]}) wrote {view.letters[view.last]} in {view.last}."


RULES = OrderAndChaos()
