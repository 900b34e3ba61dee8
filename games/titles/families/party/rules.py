"""The rules that every party game shares."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Protocol, TypeVar

from games.rules import LEADER, Draft, IllegalMove, Outcome, Prompt, Rules, Seat
from games.rules.protocol import Move
from games.rules.seats import CROWD
from games.rules.wording import counted, listed
from games.titles.families.party.moves import PASS, Score


class Gathering(Protocol):
    """A party's state."""

    @property
    def players(self) -> tuple[Seat, ...]: ...

    @property
    def is_over(self) -> bool: ...

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """Those who have yet to act in this stage."""


class Shown(Protocol):
    """A party's view."""

    @property
    def totals(self) -> Mapping[Seat, int]: ...

    @property
    def seconds(self) -> int: ...


State = TypeVar("State", bound=Gathering)
View = TypeVar("View", bound=Shown)


class PartyRules(Rules[State, Move, View]):
    """The leader moves everyone from stage to stage, and can put a score right at any time.

    Anyone may pass, which is also what a guest who has left does. A guest with no device takes
    their turn on a neighbour's or on the leader's, under the cover that `is_private` asks for.
    """

    seats = range(3, CROWD + 2)
    hosted = True
    simultaneous = True
    wordy = True
    passing = PASS
    example = "SAY OTTER"

    longest_answer = 120

    @abstractmethod
    def has_sealed(self, state: State) -> tuple[Seat, ...]:
        """Those who have handed something in, and may change it until the stage ends."""

    @abstractmethod
    def totals(self, state: State) -> Mapping[Seat, int]:
        """Empty if nobody wins."""

    @abstractmethod
    def led(self, state: State, move: Move) -> State: ...

    @abstractmethod
    def played(self, state: State, seat: Seat, move: Move) -> State: ...

    @abstractmethod
    def for_the_leader(self, view: View, draft: Draft) -> Prompt: ...

    @abstractmethod
    def for_a_player(self, view: View, seat: Seat, draft: Draft) -> Prompt: ...

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return () if state.is_over else (LEADER, *state.waiting)

    def may_amend(self, state: State) -> tuple[Seat, ...]:
        return (LEADER,) if state.is_over else self.has_sealed(state)

    def apply(self, state: State, seat: Seat, move: Move) -> State:
        return self.led(state, move) if seat == LEADER else self.played(state, seat, move)

    def prompt(self, view: View, seat: Seat, draft: Draft) -> Prompt:
        if seat == LEADER:
            return self.for_the_leader(view, draft)
        return self.for_a_player(view, seat, draft)

    def require_short(self, words: str) -> None:
        if len(words) > self.longest_answer:
            raise IllegalMove(f"That is too long. Keep it to {self.longest_answer} letters.")

    def outcome(self, state: State) -> Outcome | None:
        if not state.is_over:
            return None
        if not (totals := self.totals(state)):
            return Outcome((0, *[1] * len(state.players)), "Nobody wins this game.", together=True)
        scores = [totals[seat] for seat in state.players]
        reason = f"The top score is {counted(max(scores), 'point')}."
        if self.was_cut_short(state):
            reason = f"The host ended the game early. {reason}"
        return Outcome.by_score(scores, reason, hosted=True)

    def was_cut_short(self, state: State) -> bool:
        return False

    def is_private(self, view: View, seat: Seat) -> bool:
        return seat != LEADER

    def scores(self, view: View) -> Mapping[Seat, int]:
        return view.totals

    def clock(self, view: View) -> int:
        return view.seconds


def players_in(seats: int) -> tuple[Seat, ...]:
    return tuple(range(LEADER + 1, seats + 1))


def require_a_player(state: Gathering, seat: Seat) -> None:
    if seat not in state.players:
        raise IllegalMove(f"No player has seat {seat}. Use {listed(state.players, 'or')}.")


def require_a_total(state: Gathering, move: Score) -> None:
    require_a_player(state, move.seat)
    if move.points < 0:
        raise IllegalMove("A score cannot be less than 0.")
