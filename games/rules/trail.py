"""A sequence that only grows at its end, where every version shares the one before."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar, overload

Item = TypeVar("Item")


class Trail(Sequence[Item]):
    """Reads like a tuple. Keeping all its versions costs n items, where tuples would cost n²/2.

    It is quickest near its end.
    """

    __slots__ = ("_before", "_last", "_length")
    _before: "Trail[Item]"
    _last: Item

    def __init__(self) -> None:
        self._length = 0

    @classmethod
    def of(cls, items: Iterable[Item]) -> "Trail[Item]":
        return items if isinstance(items, Trail) else cls().plus(*items)

    def plus(self, *items: Item) -> "Trail[Item]":
        trail = self
        for item in items:
            longer: Trail[Item] = Trail()
            longer._before, longer._last, longer._length = trail, item, trail._length + 1
            trail = longer
        return trail

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[Item]:
        trail = self
        while trail._length:
            yield trail._last
            trail = trail._before

    def __iter__(self) -> Iterator[Item]:
        return reversed(list(reversed(self)))

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Item, ...]: ...
    def __getitem__(self, index: int | slice) -> Item | tuple[Item, ...]:
        wanted = range(self._length)[index]
        if isinstance(wanted, int):
            return next(islice(reversed(self), self._length - 1 - wanted, None))
        backwards = list(islice(reversed(self), self._length - min(wanted, default=self._length)))
        return tuple(backwards[self._length - 1 - place] for place in wanted)

    def __add__(self, items: Iterable[Item]) -> "Trail[Item]":
        return self.plus(*items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trail | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Trail.of, (tuple(self),)
