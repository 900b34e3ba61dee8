"""How a person solves a nonogram: one line at a time."""

from collections.abc import Callable
from functools import partial

from games.engines.protocol import Grade
from games.puzzles.engine import Deduction, Found, Impossible, Masks, Reason
from games.titles.nonogram import reasons
from games.titles.nonogram.lines import BLANK, SHADED, Line, Ways, ways

Seen = tuple[int, int, Callable[[], Reason]]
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
    return 0, found.unknown, lambda: reasons.finished(line)


def _overlap(found: Ways, line: Line) -> Seen | None:
    for number, (starts, run) in enumerate(zip(found.starts, line.runs, strict=True)):
        earliest, latest = starts & -starts, 1 << starts.bit_length() - 1
        if (sure := _between(latest, earliest << run)) & found.unknown:
            return sure, 0, partial(reasons.overlap, found, line, number)
    return None


def _whole_run(found: Ways, line: Line) -> Seen | None:
    for number, (starts, run) in enumerate(zip(found.starts, line.runs, strict=True)):
        if not starts & (starts - 1) and (ends := starts >> 1 | starts << run) & found.unknown:
            return 0, ends, partial(reasons.whole_run, found, line, number)
    return None


def _out_of_reach(found: Ways, line: Line) -> Seen:
    reached = 0
    for starts, run in zip(found.starts, line.runs, strict=True):
        reached |= _between(starts & -starts, 1 << starts.bit_length() - 1 + run)
    return 0, ~reached, lambda: reasons.out_of_reach(found, line, found.unknown & ~reached)


def _every_way(found: Ways, line: Line) -> Seen:
    covered = 0
    for starts, run in zip(found.starts, line.runs, strict=True):
        for step in range(run):
            covered |= starts << step
    shade, cross = found.unknown & ~found.may_be_blank, found.unknown & ~covered
    return shade, cross, lambda: reasons.every_way(found, line, shade, cross)


FINISHED = Deduction(
    "finished", "A finished line", Grade.EASY, _along_a_line(_finished), silent=True
)
OVERLAP = Deduction("overlap", "The overlap", Grade.EASY, _along_a_line(_overlap))
WHOLE_RUN = Deduction("whole-run", "A complete run", Grade.EASY, _along_a_line(_whole_run))
OUT_OF_REACH = Deduction("out-of-reach", "Out of reach", Grade.MEDIUM, _along_a_line(_out_of_reach))
EVERY_WAY = Deduction("every-way", "Every way agrees", Grade.HARD, _along_a_line(_every_way))

DEDUCTIONS = (FINISHED, OVERLAP, WHOLE_RUN, OUT_OF_REACH, EVERY_WAY)
