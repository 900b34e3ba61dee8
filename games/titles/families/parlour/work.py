"""What has been made in a parlour game, filed by stage."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from games.rules import Seat

Made = TypeVar("Made")


class Key(NamedTuple):
    stage: int
    seat: Seat

    number: int = 0
    """From 1, where someone makes several in a stage."""


class Work(Mapping[Key, Made]):
    """Immutable. Adding to one stage, or reading it, costs the same however many came before."""

    def __init__(self, stages: Mapping[int, Mapping[Key, Made]] | None = None) -> None:
        self._stages = stages or {}

    def of(self, stage: int) -> Mapping[Key, Made]:
        """In the order that it was first made."""
        return self._stages.get(stage, {})

    def adding(self, key: Key, made: Made) -> "Work[Made]":
        return Work({**self._stages, key.stage: {**self.of(key.stage), key: made}})

    def until(self, last: int) -> "Work[Made]":
        return Work({stage: made for stage, made in self._stages.items() if stage <= last})

    def __getitem__(self, key: Key) -> Made:
        return self.of(key[0])[key]

    def __iter__(self) -> Iterator[Key]:
        return (key for made in self._stages.values() for key in made)

    def __len__(self) -> int:
        return sum(map(len, self._stages.values()))

    def __repr__(self) -> str:
        return repr(dict(self))
