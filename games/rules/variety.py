"""Keeping a next game from repeating the last."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def freshest(
    items: Sequence[T], spent: Sequence[str], wanted: int, name: Callable[[T], str] = str
) -> list[T]:
    """Those that are not spent, in their order. If too few, then also those spent longest ago."""
    last_used = {one: place for place, one in enumerate(spent)}
    fresh = [item for item in items if name(item) not in last_used]
    stale = (item for item in items if name(item) in last_used)
    oldest_first = sorted(stale, key=lambda item: last_used[name(item)])
    return fresh + oldest_first[: max(0, wanted - len(fresh))]
