"""What a hosted game of sealed rounds holds, and the part of it that one seat can see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from string import ascii_uppercase
from typing import Literal

from games.rules import Seat
from games.titles.families.party.envelopes import Envelopes
from games.titles.families.party.moves import Move


class Phase(Enum):
    READY = auto()
    """Before the first round."""
    BETWEEN = auto()
    """A quiz's rounds of several questions."""
    SHOWING = auto()
    ANSWERING = auto()
    REVEALED = auto()
    """No player is to act, which is what makes a form for the last question stale."""
    OVER = auto()


@dataclass(frozen=True)
class Card:
    """The public side of a question."""

    text: str
    heading: str = ""
    """Where it comes in the game: "Question 3 of 10"."""

    kind: Literal["number", "decimal", "text", "lines"] = "text"
    label: str = "Your answer"
    unit: str = ""
    items: tuple[str, ...] = ()
    """The parts of a question that has several."""

    seconds: int = 0
    most_points: int = 1

    only: tuple[Seat, ...] = ()
    """Who answers, if not everyone."""

    choices: tuple[str, ...] = ()
    """To pick from. The answer is then a choice's letter."""

    is_to_order: bool = False
    """Whether the answer is all of their letters, in the right order."""

    picture: str = ""
    described: str = ""

    edition: int = 1
    """Of the rules that mark it. The match's own is filled in."""

    @property
    def lettered(self) -> dict[str, str]:
        """Each choice as it is shown, by its letter."""
        pairs = zip(ascii_uppercase, self.choices, strict=False)
        return {letter: f"{letter}: {choice}" for letter, choice in pairs}


@dataclass(frozen=True)
class Question:
    card: Card
    answer: str = ""

    exhibit: tuple[str, ...] = ()
    """Shown first, and hidden while people answer."""

    show_seconds: int = 0

    name: str = ""
    """What a later game knows it by, so as not to ask it again."""

    known_words: frozenset[str] = frozenset()
    """All that are in its game's questions and answers, so none is taken for a misspelling."""


@dataclass(frozen=True)
class Query:
    """A mark that the leader is asked about, until they change it."""

    words: str
    button: str
    points: int
    """The player's mark for the round if the leader agrees."""


@dataclass(frozen=True)
class Rounds:
    """The whole state. `sealed` and `marks` belong to the current round."""

    players: tuple[Seat, ...]
    questions: tuple[Question, ...]
    spares: tuple[Question, ...] = ()
    """Held back to break a tie."""

    phase: Phase = Phase.READY
    number: int = 0
    """The current round, from 1."""

    sealed: Envelopes[str] = field(default_factory=Envelopes)
    marks: Mapping[Seat, int] = field(default_factory=dict)
    queries: Mapping[Seat, Query] = field(default_factory=dict)
    totals: Mapping[Seat, int] = field(default_factory=dict)
    """With the current round's marks in them."""

    moves: Sequence[tuple[Seat, Move]] = ()
    """The public ones. Answers join them when they are revealed."""

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def question(self) -> Question:
        return self.questions[self.number - 1]

    @property
    def answering(self) -> tuple[Seat, ...]:
        return self.question.card.only or self.players

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return self.sealed.missing(self.answering) if self.phase is Phase.ANSWERING else ()

    @property
    def leaders(self) -> tuple[Seat, ...]:
        best = max(self.totals.values())
        return tuple(seat for seat in self.players if self.totals[seat] == best)


@dataclass(frozen=True)
class RoundView:
    viewer: Seat | None
    phase: Phase
    number: int
    rounds: int
    totals: Mapping[Seat, int]
    moves: Sequence[tuple[Seat, Move]]

    card: Card | None = None
    exhibit: tuple[str, ...] = ()
    seconds: int = 0
    waiting: tuple[Seat, ...] = ()

    answer: str = ""
    answers: Mapping[Seat, str] = field(default_factory=dict)
    """The viewer's own until the reveal, and then everyone's. A pass is empty."""

    marks: Mapping[Seat, int] = field(default_factory=dict)
    queries: Mapping[Seat, Query] = field(default_factory=dict)

    decider_next: bool = False
    """Whether moving on would start a tie-break."""
