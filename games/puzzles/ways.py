"""Every way of filling a few places, for deductions that list the ways that still fit."""

from collections.abc import Iterable, Sequence

from games.puzzles.engine import Impossible, Masks

Keep = list[tuple[int, int]]


class Ways:
    """A set of ways is a bit mask, so that finding those that fit takes one AND for each place."""

    def __init__(self, ways: Iterable[Sequence[int]]) -> None:
        self.all = list(ways)
        self._having = [
            {
                1 << value: int("".join("01"[one == value] for one in reversed(values)), 2)
                for value in sorted(set(values))
            }
            for values in zip(*self.all, strict=True)
        ]
        self._allowed: list[dict[int, int]] = [{} for _ in self._having]

    def fitting(self, masks: Masks, unknowns: Iterable[int]) -> int:
        """The unknowns stand for the first values of each way. Raises Impossible if none fits."""
        live = (1 << len(self.all)) - 1
        for at, unknown in enumerate(unknowns if live else ()):
            mask, allowed = masks[unknown], self._allowed[at]
            if mask not in allowed:
                allowed[mask] = self._having_any(at, mask)
            live &= allowed[mask]
        if not live:
            raise Impossible
        return live

    def keep(self, live: int, masks: Masks, unknowns: Iterable[int]) -> Keep:
        """For those of the unknowns that these ways narrow."""
        keep = []
        for at, unknown in enumerate(unknowns):
            if (mask := masks[unknown]) & (mask - 1):
                used = 0
                for bit, ways in self._having[at].items():
                    if ways & live:
                        used |= bit
                if used != mask:
                    keep.append((unknown, used))
        return keep

    def having(self, position: int, bit: int) -> int:
        return self._having[position].get(bit, 0)

    def _having_any(self, position: int, mask: int) -> int:
        return sum(ways for bit, ways in self._having[position].items() if bit & mask)
