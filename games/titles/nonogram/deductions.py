"""How a person solves a nonogram: one line at a time."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles.engine import Deduction, Found, Impossible, Masks
from games.rules.wording import listed

BLANK, SHADED, EITHER = 1, 2, 3


class Line(NamedTuple):
    name: str
    cells: tuple[int, ...]
    runs: tuple[int, ...]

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


Seen = tuple[int, int, Callable[[], str]]
"""Squares to shade, squares to cross off, and why."""


def _along_a_line(
    see: Callable[[Ways, Line], Seen | None],
) -> Callable[[Masks, Line], Found | None]:
    def find(masks: Masks, line: Line) -> Found | None:
        found = ways(line.runs, tuple([masks[cell] for cell in line.cells]))
        if found is None:
            raise Impossible
        if not found.unknown or (seen := see(found, line)) is None:
            return None
        shade, cross, why = seen
        news = (shade | cross) & found.unknown
        keep = [
            (cell, SHADED if shade >> at & 1 else BLANK)
            for at, cell in enumerate(line.cells, 1)
            if news >> at & 1
        ]
        return Found(keep, why) if keep else None

    return find


def _between(first: int, last: int) -> int:
    """From one bit up to, but not including, another."""
    return max(0, last - first)


def _finished(found: Ways, line: Line) -> Seen | None:
    if found.shaded.bit_count() < sum(line.runs):
        return None
    return 0, found.unknown, str


def _overlap(found: Ways, line: Line) -> Seen | None:
    for starts, run in zip(found.starts, line.runs, strict=True):
        earliest, latest = starts & -starts, 1 << starts.bit_length() - 1
        if (sure := _between(latest, earliest << run)) & found.unknown:
            break
    else:
        return None
    if earliest == latest:
        return (
            sure,
            0,
            lambda: f"In {line.name}, the run of {run} has only one place where it fits.",
        )
    return (
        sure,
        0,
        lambda: (
            f"In {line.name}, slide the run of {run} as far as it can go each way, leaving room "
            "for the rest "
            "of the clue. Some squares are covered both times."
        ),
    )


def _whole_run(found: Ways, line: Line) -> Seen | None:
    for starts, run in zip(found.starts, line.runs, strict=True):
        if not starts & (starts - 1) and (ends := starts >> 1 | starts << run) & found.unknown:
            break
    else:
        return None
    return (
        0,
        ends,
        lambda: (
            f"In {line.name}, the run of {run} is complete, so the squares at its ends are empty."
        ),
    )


def _out_of_reach(found: Ways, line: Line) -> Seen:
    reached = 0
    for starts, run in zip(found.starts, line.runs, strict=True):
        reached |= _between(starts & -starts, 1 << starts.bit_length() - 1 + run)
    return (
        0,
        ~reached,
        lambda: (
            f"In {line.name}, see how far each run of {line.clue} can slide. None of them reaches "
            "some squares."
        ),
    )


def _every_way(found: Ways, line: Line) -> Seen:
    covered = 0
    for starts, run in zip(found.starts, line.runs, strict=True):
        for step in range(run):
            covered |= starts << step
    return (
        ~found.may_be_blank,
        ~covered,
        lambda: (
            f"In {line.name}, there are only a few ways left to fit {line.clue} round what is "
            "known. "
            "Some squares come out the same in all of them."
        ),
    )


FINISHED = Deduction(
    "finished", "A finished line", Grade.EASY, _along_a_line(_finished), silent=True
)
OVERLAP = Deduction("overlap", "The overlap", Grade.EASY, _along_a_line(_overlap))
WHOLE_RUN = Deduction("whole-run", "A complete run", Grade.EASY, _along_a_line(_whole_run))
OUT_OF_REACH = Deduction("out-of-reach", "Out of reach", Grade.MEDIUM, _along_a_line(_out_of_reach))
EVERY_WAY = Deduction("every-way", "Every way agrees", Grade.HARD, _along_a_line(_every_way))

DEDUCTIONS = (FINISHED, OVERLAP, WHOLE_RUN, OUT_OF_REACH, EVERY_WAY)
