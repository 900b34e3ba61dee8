"""What a game tells the referee. States are immutable and every method is pure."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from games.rules.chance import Chance
from games.rules.controls import Draft, Prompt
from games.rules.notation import LONGEST_MOVE
from games.rules.options import Option, Options, Value, complete
from games.rules.seats import Names, Seat

Content = Mapping[str, Sequence[Mapping[str, str]]]
"""Rows from content lists, by kind: {"words": [{"word": "otter"}, ...]}."""


State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")


@dataclass(frozen=True)
class Printed:
    """The sheet that a match was started from. Anyone who holds it knows these."""

    seed: str
    version: int


@dataclass(frozen=True)
class Setup:
    seats: int = 2
    options: Options = field(default_factory=dict)
    seed: str = ""
    content: Content = field(default_factory=dict)

    edition: int = 1
    """Which of the rules' editions to play by. A stored match keeps the one that it began with."""

    printed: Printed | None = None

    spent: tuple[str, ...] = ()
    """What these players have had in their earlier games, the oldest first. See `Rules.used`."""

    @property
    def open_seed(self) -> str:
        return self.printed.seed if self.printed else self.seed

    @property
    def open_chance(self) -> Chance:
        """For what a sheet prints in the open, so that the screen agrees. Never for secrets."""
        return Chance(self.open_seed)


@dataclass(frozen=True)
class Outcome:
    ranks: tuple[int, ...]
    """By seat. 1 is best, and equal ranks are a tie. A leader has 0. Alone, 2 is a loss."""

    reason: str
    scores: tuple[int, ...] | None = None

    together: bool = False
    """The players were on one side, so a tie is no draw."""

    @classmethod
    def won_by(cls, seat: Seat, reason: str) -> "Outcome":
        """The end of a game for two."""
        return cls((1, 2) if seat == 1 else (2, 1), reason)

    @classmethod
    def by_score(cls, scores: Sequence[int], reason: str, hosted: bool = False) -> "Outcome":
        """The scores are the players' alone, in the order of their seats."""
        ranks = tuple(1 + sum(other > score for other in scores) for score in scores)
        leader = (0,) if hosted else ()
        return cls((*leader, *ranks), reason, (*leader, *scores))

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, rank in enumerate(self.ranks, 1) if rank == 1)


class Rules(ABC, Generic[State, Move, View]):
    seats: range = range(2, 3)
    """How many seats there can be, counting a leader's."""

    hosted: bool = False
    """Whether seat 1 is the LEADER. It is to act until the end, and its view is for a projector."""

    options: tuple[Option, ...] = ()

    example: str
    """A move in this game's notation, to show people how to type one."""

    longest_move: int = LONGEST_MOVE

    simultaneous: bool = False
    """Whether several seats may act at once. Written moves then name their seat."""

    wordy: bool = False
    """Whether a move can hold people's own words. It then runs to the next seat or line."""

    dealt_openly: bool = False
    """Whether the board comes of `open_chance` and nothing is secret, so a record has its seed."""

    admits_latecomers: bool = False
    """Whether the moves so far play out the same with one more seat, so that one can be added."""

    passing: str | None = None
    """A move that a player may always make. It is made for anyone who has left."""

    skipping: str | None = None
    """Where nobody may pass: a move that is made only for someone who has resigned from a game of
    three or more, so that the rest play on."""

    edition: int = 1
    """The newest, which new matches get. Add one to change how stored moves would play out."""

    def settle(self, options: Mapping[str, object]) -> dict[str, Value]:
        """Every option, checked and with defaults filled in. Raises BadOptions."""
        return complete(self.options, options)

    @abstractmethod
    def start(self, setup: Setup) -> State: ...

    @abstractmethod
    def to_act(self, state: State) -> tuple[Seat, ...]:
        """Who may move. Empty exactly when the game is over."""

    def may_amend(self, state: State) -> tuple[Seat, ...]:
        """Who is not waited for, but may still put something right, even after the end."""
        return ()

    def round_of(self, state: State) -> int:
        """Where seats go straight from one task to the next, this must rise between them.

        A form from an earlier round is stale, and what is unsent is played as its round ends.
        """
        return 0

    def takes_several(self, state: State, seat: Seat) -> bool:
        """Whether this seat's turn is many moves that do not depend on each other, as guesses are.

        One of them then makes no form stale, so a team can send them from several devices.
        """
        return False

    def merged(self, sent: str, change: str) -> str:
        """What a "drawing" entry holds once a device's change is made to it. Raises Refusal."""
        return change

    def respell(self, state: State, text: str) -> str:
        """A move as it was typed, before it is put in capitals, where a language has its own."""
        return text

    @abstractmethod
    def parse(self, text: str) -> Move:
        """Read a move, given in capitals with single spaces. Raises BadNotation."""

    @abstractmethod
    def format(self, move: Move) -> str: ...

    def split(self, text: str) -> list[str]:
        """Cut a run of written moves, with no commas or move numbers in it, into single moves."""
        return text.split()

    @abstractmethod
    def apply(self, state: State, seat: Seat, move: Move) -> State:
        """The state after a move by a seat that is to act or may amend. Raises IllegalMove."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def view(self, state: State, viewer: Seat | None) -> View:
        """What one seat, or a spectator, may know. Build it by adding, never by deleting."""

    def laid_open(self, state: State, viewer: Seat | None) -> View:
        """The view once someone has given up: it shows whatever an ordinary ending would."""
        return self.view(state, viewer)

    def discreet(self, view: View) -> View:
        """A guest's view without what they have answered, for the leader's screen."""
        return view

    def looking_back(self, state: State, is_stopped: bool) -> View | None:
        """The view that a keepsake is made from, or None if there is nothing to keep yet.

        A game that `is_stopped` may never go on, so it gives up its unfinished work too.
        """
        return None if self.to_act(state) else self.view(state, None)

    @abstractmethod
    def prompt(self, view: View, seat: Seat, draft: Draft) -> Prompt:
        """Build a move from presses. Any text may arrive in the draft; this never raises."""

    @abstractmethod
    def narrate(self, view: View, mover: Seat, names: Names) -> str:
        """A sentence about the move that led to this view, for the log and for screen readers."""

    @abstractmethod
    def record(self, view: View) -> Sequence[tuple[Seat, Move]] | None:
        """The moves that this view may know, in the order they were played. None means all."""

    def is_private(self, view: View, seat: Seat) -> bool:
        """Whether this seat's next move must be made out of the others' sight.

        When it need not be, `prompt` must also work from a spectator's view, which is what a
        shared device shows. This is asked with a spectator's view.
        """
        return False

    def is_in_the_know(self, state: State, seat: Seat) -> bool:
        """In a hosted game, whether this seat is shown a secret apart from any private move.

        A shared device then offers them a look at it.
        """
        return False

    def lingers(self, view: View) -> bool:
        """Whether the next player's board would hide how the last move turned out.

        A shared device then stays on the mover's board until it is handed over.
        """
        return False

    def used(self, state: State) -> Sequence[str]:
        """The questions, words or letters that have come up, so that a next game can avoid them."""
        return ()

    def scores(self, view: View) -> Mapping[Seat, int]:
        """The running scores, if the game has them."""
        return {}

    def moment(self, view: View) -> str:
        """For a show: it changes as the game moves on, and begins with "reveal" at one."""
        return ""

    def clock(self, view: View) -> int:
        """Seconds to count down from the leader's move that set them, or 0. It only prompts."""
        return 0
