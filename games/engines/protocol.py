"""What an engine offers. It is given a seat's view, never the state, and answers in notation."""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, Literal, NamedTuple

from games.rules import Draft, Names, Options, Seat
from games.rules.chance import Chance
from games.rules.protocol import View

Result = Literal["win", "draw", "loss"]


class Level(StrEnum):
    GENTLE = "gentle"
    """A six-year-old can beat it."""

    STEADY = "steady"
    STRONGEST = "strongest"


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Budget:
    """A search stops at whichever limit comes first. With nodes alone, it is repeatable."""

    seconds: float | None = None
    nodes: int | None = None

    def deadline(self) -> float:
        """When a search that starts now must end, by `time.monotonic`."""
        return float("inf") if self.seconds is None else time.monotonic() + self.seconds


@dataclass(frozen=True)
class Analysis:
    move: str

    result: Result | None = None
    """For the mover, with best play on both sides. None unless it is proven."""


@dataclass(frozen=True)
class Remark:
    """A sentence or two for a player, and the spots on the board that it is about."""

    words: str
    places: tuple[str, ...] = ()
    """In a hint, only those that are pressed to make its move."""

    draft: Draft = ()
    """In a hint, what is pressed for the player first, such as the letter to write."""


class Problem(NamedTuple):
    """A position in which exactly one move wins."""

    options: Options
    position: str
    """The moves that lead to it, with spaces between them."""

    task: str
    solution: str
    explanation: str


class Engine(ABC, Generic[View]):
    """In every method that takes a seat, that seat is to act."""

    def warm_up(self) -> None:
        """Load and compile whatever the first move would otherwise wait for."""

    @abstractmethod
    def choose(self, view: View, seat: Seat, level: Level, chance: Chance, budget: Budget) -> str:
        """A legal move, however small the budget."""

    @abstractmethod
    def analyse(self, view: View, seat: Seat, budget: Budget) -> Analysis:
        """The best move found. A proven result is one that this very move achieves."""

    @abstractmethod
    def hint(self, view: View, seat: Seat, names: Names, budget: Budget) -> Remark:
        """Advice in a child's words. It claims only what is proven."""

    def remarks(self, views: Sequence[View], names: Names) -> dict[int, Remark]:
        """What is worth pointing out in a review. `views[n]` is the position after move n."""
        return {}
