"""SOS: write S or O. Each SOS that you finish scores a point, and you go again."""

from dataclasses import dataclass, replace

from games.rules import IllegalMove, Names, Outcome, Seat, Setup
from games.rules.grid import Cell, Grid
from games.rules.options import Number
from games.rules.wording import counted, listed
from games.titles.families.either_mark.rules import EitherMark, Move, Position
from games.titles.families.lines.lines import Line
from games.titles.sos.spelling import Spelling

COLUMNS = Number("columns", "Columns", 6, 3, 10)
ROWS = Number("rows", "Rows", 6, 3, 10)

SKIP = "SKIP"
_NO_MOVE = Move(Cell(-1, -1), "")


@dataclass(frozen=True, kw_only=True)
class Game(Position):
    seats: int
    spelling: Spelling
    scored: tuple[tuple[Seat, Line], ...] = ()

    skipped: int = 0
    """Turns missed since the last letter, by people who have resigned."""

    @property
    def just_scored(self) -> int:
        """How many points the last letter made."""
        last = self.last
        return sum(last in line for _, line in self.scored)


class Sos(EitherMark[Game]):
    seats = range(2, 5)
    options = (COLUMNS, ROWS)
    letters = ("S", "O")
    example = "B2S"
    skipping = SKIP

    def start(self, setup: Setup) -> Game:
        grid = Grid(COLUMNS.of(setup.options), ROWS.of(setup.options))
        return Game(grid=grid, letters={}, seats=setup.seats, spelling=Spelling.blank(grid))

    def to_act(self, state: Game) -> tuple[Seat, ...]:
        return (state.mover,) if state.spelling.empty else ()

    def parse(self, text: str) -> Move:
        return _NO_MOVE if text == SKIP else super().parse(text)

    def format(self, move: Move) -> str:
        return SKIP if move == _NO_MOVE else super().format(move)

    def plausible_moves(self, state: Game) -> list[Move]:
        """Score, or else give nothing away."""
        return state.spelling.scoring() or state.spelling.safe() or self.legal_moves(state)

    def apply(self, state: Game, seat: Seat, move: Move) -> Game:
        following = seat % state.seats + 1
        if move == _NO_MOVE:
            if state.skipped + 2 >= state.seats:
                raise IllegalMove("You cannot pass. Write S or O in an empty square.")
            return replace(state, mover=following, skipped=state.skipped + 1)
        state.require_empty(move.cell)
        lines = state.spelling.finished_by(move)
        return Game(
            grid=state.grid,
            letters={**state.letters, move.cell: move.letter},
            writers=(*state.writers, seat),
            mover=seat if lines else following,
            seats=state.seats,
            spelling=state.spelling.after(move),
            scored=state.scored + tuple((seat, line) for line in lines),
        )

    def scores(self, view: Game) -> dict[Seat, int]:
        scorers = [seat for seat, _ in view.scored]
        return {seat: scorers.count(seat) for seat in range(1, view.seats + 1)}

    def outcome(self, state: Game) -> Outcome | None:
        if self.to_act(state):
            return None
        scores = list(self.scores(state).values())
        counts = listed(sorted(scores, reverse=True), "to" if state.seats == 2 else "and")
        return Outcome.by_score(scores, f"The board is full: {counts}.")

    def narrate(self, view: Game, mover: Seat, names: Names) -> str:
        if view.skipped:
            return f"{names[mover]} is out, and misses a turn."
        assert view.last is not None
        wrote = f"{names[mover]} wrote {view.letters[view.last]} in {view.last}"
        if not view.just_scored:
            return f"{wrote}."
        again = ", and goes again" if self.to_act(view) else ""
        return f"{wrote} for {counted(view.just_scored, 'point')}{again}."


RULES = Sos()
