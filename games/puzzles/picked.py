"""A puzzle for a child who cannot read. It is done by tapping, and a wrong try is never written.

A spot's press is a place's name, a value's `pen`, or a whole move such as `P1=3`. A place and a
value make a move, in either order, so two spots can also be joined by a drag.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from games.drawing.picture import Picture
from games.engines.protocol import Grade
from games.puzzles import reading
from games.puzzles.engine import GRADES
from games.puzzles.puzzle import Entries, Fault, Hint, Puzzle, Solved, Value
from games.rules import Options

PEN_PRESS = "key-"


class Held(NamedTuple):
    """The half of a move that has been tapped."""

    place: int | None = None
    value: int | None = None


def pen(value: Value) -> str:
    return PEN_PRESS + value.symbol.lower()


class Picked(Puzzle):
    entered_by = "picks"
    is_for_a_child = True
    sizes = {}

    keeps_its_pen: ClassVar[bool] = False
    """Whether a value stays in hand after it is used, as a crayon does."""

    has_one_answer = True
    """Without one, its sheet has no key."""

    task: str
    """What to do, in a few words that the screen can say aloud."""

    right: Sequence[int]
    """Each place's value. Where that is `blank`, the place is to be left alone."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        named = reading.part(data, "grade", str, "a word")
        self.grade = Grade(reading.one_of(named, "grade", tuple(map(str, GRADES))))

    @abstractmethod
    def scene(self, entries: Entries, held: Held) -> Picture:
        """For a phone, at most 1.3 times as high as wide. Each spot is a sixth as wide or more."""

    @abstractmethod
    def how(self) -> Picture:
        """Shows what to do on paper, with no words. It is wide and low."""

    @abstractmethod
    def why(self, place: int) -> str:
        """A sentence that helps with this place, and does not give its answer away."""

    def asking(self, entries: Entries) -> str:
        """What to do now, for a puzzle that asks one thing at a time."""
        return self.task

    def accepts(self, place: int, value: int) -> bool:
        return value == self.right[place] != self.blank

    def not_quite(self, place: int, value: int) -> str:
        return "Not that one. Have another go."

    def to_do(self, entries: Entries) -> list[int]:
        return [n for n, one in enumerate(self.right) if entries[n] is None and one != self.blank]

    @property
    def givens(self) -> Entries:  # type: ignore[override]
        return [None] * len(self.places)

    @classmethod
    def grades(cls, options: Options) -> Sequence[Grade]:
        return GRADES

    def deduced(self) -> Solved:
        return Solved(1, tuple(self.right), self.grade)

    def solved(self) -> Solved:
        return self.deduced()

    def faults(self, entries: Entries) -> Iterable[Fault]:
        return ()

    def solution(self, answer: Sequence[int]) -> list[str]:
        pairs = zip(self.places, answer, strict=True)
        return [f"{place.about}: {self.words[one]}" for place, one in pairs if one != self.blank]

    def next_step(self, entries: Entries, answer: Sequence[int]) -> Hint:
        place = self.to_do(entries)[0]
        told = f"It is {self.words[answer[place]]}."
        return Hint("Look here.", (self.why(place),), told, (place,), ((place, answer[place]),))
