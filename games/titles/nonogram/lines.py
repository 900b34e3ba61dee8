"""Where the runs of one line can lie."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.rules.wording import listed

BLANK, SHADED, EITHER = 1, 2, 3


class Line(NamedTuple):
    name: str
    cells: tuple[int, ...]
    runs: tuple[int, ...]

    names: Sequence[str]
    """Of all the board's squares."""

    @property
    def clue(self) -> str:
        return listed(self.runs) or "0"


class Ways(NamedTuple):
    """Bit masks along a line, which has a blank square added at each end."""

    unknown: int
    shaded: int

    starts: list[int]
    """Where each run can begin."""

    may_be_blank: int


def _sweep(runs: tuple[int, ...], may_shade: int, may_leave: int) -> tuple[list[int], list[int]]:
    """From one end: where each run can begin, and which squares each gap can reach."""

    def spread(seeds: int) -> int:
        return (((may_leave + seeds) ^ may_leave) | seeds) & may_leave

    starts, gaps = [], [spread(1)]
    for length in runs:
        fits = gaps[-1] << 1 & may_leave >> length
        for step in range(length):
            fits &= may_shade >> step
        starts.append(fits)
        gaps.append(spread(fits << length))
    return starts, gaps


@lru_cache(maxsize=4096)
def ways(runs: tuple[int, ...], held: tuple[int, ...]) -> Ways | None:
    """None if the runs cannot fit."""
    width = len(held) + 2

    def mirrored(mask: int) -> int:
        return int(f"{mask:0{width}b}"[::-1], 2)

    may_shade = sum(2 << at for at, mask in enumerate(held) if mask & SHADED)
    may_leave = sum(1 << at for at, mask in enumerate((BLANK, *held, BLANK)) if mask & BLANK)
    starts, gaps = _sweep(runs, may_shade, may_leave)
    if not gaps[-1] >> width - 1:
        return None
    _, from_the_end = _sweep(runs[::-1], mirrored(may_shade), mirrored(may_leave))
    behind = [mirrored(gap) for gap in reversed(from_the_end)]
    may_be_blank = 0
    for gap, same in zip(gaps, behind, strict=True):
        may_be_blank |= gap & same
    starts = [start & gap >> run for start, gap, run in zip(starts, behind[1:], runs, strict=True)]
    return Ways(may_shade & may_leave, may_shade & ~may_leave, starts, may_be_blank)
