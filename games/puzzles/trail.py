"""A puzzle that is traced: one line, from its first place to its last.

A place's value says which of its links the line came in by, counting from 1.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from games.drawing import paths
from games.drawing.picture import Path, Role, Shape
from games.engines.protocol import Grade
from games.puzzles.puzzle import PEN, Entries, Fault, Place, Puzzle, Solved, Value

_MOST_LINKS = 8


class Trail(Puzzle):
    entered_by = "trail"
    blank = 0
    values = tuple(Value(n, str(n), "on your line") for n in range(1, _MOST_LINKS + 1))

    reach: ClassVar[int] = 1
    """A press may be this many places beyond the end of the line."""

    first: int
    last: int

    off_the_way: ClassVar[str]
    """What to say of a press that is out of reach."""

    lessons: ClassVar[Mapping[str, str]]
    """A heading for each kind of hint, by its key."""

    @abstractmethod
    def graded(self, way: Sequence[int]) -> Grade | None: ...

    @cached_property
    def onward(self) -> list[list[tuple[int, int]]]:
        """For each place, those that it leads to, and the value that they then have."""
        onward: list[list[tuple[int, int]]] = [[] for _ in self.places]
        for number, place in enumerate(self.places):
            for value, link in enumerate(place.links, 1):
                onward[self.numbers[link]].append((number, value))
        return onward

    def line(self, entries: Entries) -> list[int]:
        """The places that the line has been through, in order."""
        line = [self.first]
        while ahead := [n for n, value in self.onward[line[-1]] if entries[n] == value]:
            if ahead[0] == self.first:
                break
            line.append(ahead[0])
        return line

    def way(self, line: Sequence[int], goal: int) -> list[tuple[int, int]] | None:
        """The entries that would carry the line on to the goal, without crossing itself."""
        came: dict[int, tuple[int, int] | None] = dict.fromkeys(line)
        frontier = [line[-1]]
        for place in frontier:
            for ahead, value in self.onward[place]:
                if ahead not in came:
                    came[ahead] = place, value
                    frontier.append(ahead)
        if goal not in came:
            return None
        way = []
        while step := came[goal]:
            way.append((goal, step[1]))
            goal = step[0]
        return way[::-1]

    def tidied(self, entries: Entries) -> Entries:
        kept = set(self.line(entries)[1:])
        return [value if place in kept else None for place, value in enumerate(entries)]

    def deduced(self) -> Solved:
        if (way := self.way([self.first], self.last)) is None:
            return Solved(0)
        values = dict(way)
        answer = tuple(values.get(place, 0) for place in range(len(self.places)))
        return Solved(1, answer, self.graded([self.first, *values]))

    def solved(self) -> Solved:
        return self.deduced()

    def faults(self, entries: Entries) -> Iterable[Fault]:
        return ()

    def solution(self, answer: Sequence[int]) -> list[str]:
        return [self.places[place].name for place in self.line(answer)]

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        came_from = self.places[self.numbers[place.links[value - 1]]]
        return [Path(Role.PEN, paths.line(came_from.box.centre, place.box.centre), PEN)]
