"""What a shape of list gives. Each shape is one function, which says how well it fits."""

from collections.abc import Callable
from dataclasses import dataclass

from games.lists.dressing import Paste
from games.lists.entries import Entry
from games.lists.kinds import Kind


@dataclass(frozen=True)
class Fit:
    how_well: float
    """From 0 to 1. The best is shown, and if another is nearly as good, people are asked."""
    entries: list[Entry]
    notes: tuple[str, ...] = ()
    """What was guessed."""


@dataclass(frozen=True)
class Shape:
    key: str
    """For `--shape`."""
    label: str
    read: Callable[[Paste, Kind], Fit | None]
    """None if it does not fit at all."""
