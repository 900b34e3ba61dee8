"""How a person solves Star battle."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles import counting
from games.puzzles.counting import BLANK, Group, Marking
from games.puzzles.engine import Check, Deduction, Found, Logic, Masks, Reason
from games.puzzles.squares import grid
from games.rules.wording import counted

_WIDEST_BAND = 4


class _Bands(NamedTuple):
    """The rows, or the columns, against the regions."""

    lines: Sequence[Group]
    line_of: Sequence[int]
    regions: Sequence[Group]
    widths: range


def _band(masks: Masks, scope: _Bands) -> Found | None:
    lines, line_of, regions, widths = scope
    needs, wanting = [counting.wanting(masks, line)[0] for line in lines], []
    for region in regions:
        need, free = counting.wanting(masks, region)
        if need:
            wanting.append((sum({1 << line_of[cell] for cell in free}), need, free, region))
    for width in widths:
        for first in range(len(lines) - width + 1):
            if not needs[first] or not needs[first + width - 1]:
                continue
            band, need = (1 << width) - 1 << first, sum(needs[first : first + width])
            touching = [one for one in wanting if one[0] & band]
            inside = [one for one in touching if not one[0] & ~band]
            if len(inside) == len(touching):
                continue
            for chosen in (inside, touching):
                if sum([one[1] for one in chosen]) == need:
                    straddling = (cell for one in touching if one[0] & ~band for cell in one[2])
                    within = chosen is inside
                    cells = [cell for cell in straddling if band >> line_of[cell] & 1 == within]
                    named = [one[3] for one in chosen]
                    return _banded(cells, lines[first : first + width], named, within, need)
    return None


def _banded(
    cells: list[int], lines: Sequence[Group], regions: list[Group], within: bool, need: int
) -> Found:
    def why() -> Reason:
        band, stars = _called(lines), counted(need, "star")
        wanted = counted(need, "more star")
        if regions[1:]:
            lit, needs, has = f"{len(regions)} lit regions", "need", "have"
        else:
            lit, needs, has = "lit region", "needs", "has"
        if within:
            words = (
                f"The {lit} still {needs} {stars}, and {has} free squares only in {band}. There "
                f"is room for just {need} more there, so no other region can have one there."
            )
        else:
            words = (
                f"Only the {lit} {has} free squares in {band}, where {wanted} must go. That "
                f"is all that the {lit.removeprefix(f'{len(regions)} ')} still {needs}, so none "
                "is left for elsewhere."
            )
        return Reason(words, reads=[cell for line in lines for cell in line.cells])

    look = [cell for region in regions for cell in region.cells]
    return Found([(cell, BLANK) for cell in cells], why, look)


def _called(lines: Sequence[Group]) -> str:
    """Such as "rows 2 to 4"."""
    if not lines[1:]:
        return lines[0].name
    labels = sorted((line.name.split()[1] for line in lines), key=lambda one: (len(one), one))
    return f"{lines[0].name.split()[0]}s {labels[0]} to {labels[-1]}"


FULL = replace(counting.FULL, silent=True)
PACKED = replace(counting.PACKED, level=Grade.EASY)
ONE_LINE = Deduction("one-line", "A region in one line", Grade.EASY, _band)
BAND = Deduction("band", "Several regions at once", Grade.HARD, _band)

_OF_GROUPS = (FULL, counting.NEEDED, PACKED, counting.SHADOW)
DEDUCTIONS = (counting.APART, *_OF_GROUPS[:3], ONE_LINE, counting.SHADOW, BAND)


class Sky(NamedTuple):
    """All that does not depend on the regions."""

    stars: Marking
    rows: list[Group]
    columns: list[Group]
    checks: list[Check]

    def regions(self, shapes: Iterable[Sequence[int]]) -> list[Group]:
        names, count = self.stars.names, self.rows[0].marks
        return [
            Group(f"the region with {names[min(cells)]}", tuple(cells), count, self.stars)
            for cells in shapes
        ]

    def logic(self, regions: Sequence[Group]) -> Logic:
        size, every = len(self.rows), range(len(self.stars.names))
        checks = [*counting.checks(_OF_GROUPS, regions), *self.checks]
        for lines, line_of in (
            (self.rows, [cell // size for cell in every]),
            (self.columns, [cell % size for cell in every]),
        ):
            for one, widths in ((ONE_LINE, range(1, 2)), (BAND, range(2, _WIDEST_BAND + 1))):
                scope = _Bands(lines, line_of, regions, widths)
                checks.append(Check(one, scope, every, "what is lit up"))
        return Logic(len(every), DEDUCTIONS, checks)


@lru_cache(maxsize=16)
def sky(size: int, count: int) -> Sky:
    squares = grid(size, size)
    rivals = [set(squares.beside(cell, corners=True)) for cell in range(len(squares))]
    for line in (*squares.rows, *squares.columns) if count == 1 else ():
        for cell in line.cells:
            rivals[cell] |= set(line.cells) - {cell}
    clash = "touch or share a line with" if count == 1 else "touch"
    stars = counting.marking("star", squares.names, [sorted(one) for one in rivals], clash)
    rows = [Group(*line, count, stars) for line in squares.rows]
    columns = [Group(*line, count, stars) for line in squares.columns]
    checks = [*counting.apart_checks(stars), *counting.checks(_OF_GROUPS, (*rows, *columns))]
    return Sky(stars, rows, columns, checks)
