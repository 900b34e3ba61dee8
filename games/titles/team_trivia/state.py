"""What a quiz holds besides its questions and its scores."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Literal, NamedTuple

from games.rules import Seat
from games.titles.families.party.envelopes import Envelopes
from games.titles.families.party.moves import Aside
from games.titles.families.sealed.rounds import Phase, Rounds, RoundView

Pause = Literal["", "opening", "tally"]
"""A round opens with its name and its jokers, and closes with the scores of teams on paper."""

_ASIDE = re.compile(r"(JOKER|PAPER) ([0-9]{1,2})|(ROUND) ([0-9]{1,2}) ([0-9]{1,3})")


class Verb(StrEnum):
    JOKER = "JOKER"
    """Plays a team's joker on this round, or takes it back."""
    PAPER = "PAPER"
    """Says that a team is on paper, or that it no longer is."""
    ROUND = "ROUND"
    """Gives a team on paper its score for this round."""


def read_aside(text: str) -> Aside | None:
    if not (found := _ASIDE.fullmatch(text)):
        return None
    verb, *numbers = filter(None, found.groups())
    return Aside(verb, *map(int, numbers))


class Stretch(NamedTuple):
    """A round, by the numbers of its first question and its last."""

    name: str
    first: int
    last: int

    seconds: int = 0
    has_joker: bool = False
    is_held: bool = False
    is_announced: bool = False

    @property
    def size(self) -> int:
        return self.last - self.first + 1


@dataclass(frozen=True)
class Quiz(Rounds):
    title: str = ""
    plan: tuple[Stretch, ...] = ()

    place: int = 0
    """Of the current round, in the plan."""

    pause: Pause = ""
    on_paper: frozenset[Seat] = frozenset()

    jokers: Mapping[Seat, int] = field(default_factory=dict)
    """The place of the round that each was played on."""

    decided: frozenset[Seat] = frozenset()
    """Those who have said whether they play theirs on this one."""

    held: Mapping[int, Envelopes[str]] = field(default_factory=dict)
    """By question, the answers that wait for the end of their round."""

    closings: int = 0
    tallies: Mapping[Seat, int] = field(default_factory=dict)

    nearest: Mapping[int, Fraction] = field(default_factory=dict)
    """By question, how far out the winning guess was."""

    pulled_back: int = 0
    """How far a close-up has been."""

    @property
    def stretch(self) -> Stretch:
        return self.plan[self.place]

    @property
    def answering(self) -> tuple[Seat, ...]:
        on_screens = tuple(seat for seat in self.players if seat not in self.on_paper)
        return self.question.card.only or on_screens

    @property
    def may_play_a_joker(self) -> tuple[Seat, ...]:
        if self.pause != "opening" or not self.stretch.has_joker:
            return ()
        return tuple(
            seat for seat in self.players if self.jokers.get(seat, self.place) == self.place
        )

    @property
    def waiting(self) -> tuple[Seat, ...]:
        if self.phase is not Phase.BETWEEN:
            return super().waiting
        done = self.decided | self.on_paper
        return tuple(seat for seat in self.may_play_a_joker if seat not in done)

    @property
    def doubled(self) -> tuple[Seat, ...]:
        """Those whose joker is on this round. A tie-break is in no round."""
        is_in_one = self.number <= self.plan[-1].last
        return tuple(seat for seat, at in self.jokers.items() if is_in_one and at == self.place)


@dataclass(frozen=True)
class QuizView(RoundView):
    title: str = ""
    plan: tuple[Stretch, ...] = ()
    place: int = 0
    pause: Pause = ""
    on_paper: frozenset[Seat] = frozenset()
    doubled: tuple[Seat, ...] = ()
    may_play_a_joker: tuple[Seat, ...] = ()
    tallies: Mapping[Seat, int] = field(default_factory=dict)
    pulled_back: int = 0

    has_asides: bool = False
    """Whether its edition has jokers and teams on paper."""

    key: tuple[str, ...] = ()
    """The round's answers, while teams on paper mark it."""

    @property
    def stretch(self) -> Stretch:
        return self.plan[self.place]

    @property
    def is_held(self) -> bool:
        return self.stretch.is_held and self.number <= self.stretch.last

    def worth(self, seat: Seat, right: int) -> int:
        """What so many right answers in this round add to a team's total."""
        return 2 * right if seat in self.doubled else right
