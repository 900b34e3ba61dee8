"""How someone did, item by item, for whoever set the work or led the quiz."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Marked:
    asked: str
    answer: str

    is_right: bool | None = None
    """At the first try. None until it has been tried."""

    wrote: tuple[str, ...] = ()
    """Their wrong answers."""

    @property
    def short(self) -> str:
        """To stand before its answer."""
        return self.asked.removesuffix(" ?")


@dataclass(frozen=True)
class Marking:
    items: tuple[Marked, ...] = ()
    hints: int = 0

    @property
    def missed(self) -> tuple[Marked, ...]:
        return tuple(one for one in self.items if one.is_right is False)

    @property
    def right(self) -> int:
        return sum(bool(one.is_right) for one in self.items)

    @property
    def tried(self) -> int:
        return sum(one.is_right is not None for one in self.items)
