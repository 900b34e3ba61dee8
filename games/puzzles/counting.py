"""Deductions for puzzles in which groups of places need so many marks, and some marks clash."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import comb
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles.engine import Check, Deduction, Found, Impossible, Masks, Reason
from games.puzzles.puzzle import Entries, Fault
from games.rules.wording import counted, listed, sentence

BLANK, MARKED, EITHER = 1, 2, 3

_MOST_WAYS = 130
"""Nobody would think through more."""

_MOST_NAMED = 4


class Marking(NamedTuple):
    thing: str
    names: Sequence[str]

    rivals: Sequence[Sequence[int]]
    """For each place, those that cannot be marked as well."""

    rival_bits: Sequence[int]

    clash: str = "touch"
    """What a mark does to its rivals. Finishes "It would … them"."""

    def called(self, cells: Iterable[int]) -> str:
        return listed((self.names[cell] for cell in cells), "or")


class Group(NamedTuple):
    name: str
    cells: tuple[int, ...]
    marks: int
    marking: Marking

    exact: bool = True
    """Otherwise it may have more."""


def marking(
    thing: str, names: Sequence[str], rivals: Sequence[Sequence[int]], clash: str = "touch"
) -> Marking:
    bits = [sum(1 << one for one in set(them)) for them in rivals]
    return Marking(thing, names, rivals, bits, clash)


def wanting(masks: Masks, group: Group) -> tuple[int, list[int]]:
    """How many more marks it needs, and where they could go. Raises Impossible."""
    need, free = group.marks, []
    for cell in group.cells:
        if (mask := masks[cell]) == EITHER:
            free.append(cell)
        elif mask == MARKED:
            need -= 1
    if need > len(free) or (need < 0 and group.exact):
        raise Impossible
    return need, free


def _apart(masks: Masks, scope: tuple[int, Sequence[int], Marking]) -> Found | None:
    cell, rivals, marks = scope
    if masks[cell] != MARKED:
        return None
    keep = [(other, BLANK) for other in rivals if masks[other] != BLANK]
    return Found(keep, partial(_apart_reason, cell, marks), rivals) if keep else None


def _apart_reason(cell: int, marks: Marking) -> str:
    return f"No other {marks.thing} may {marks.clash} the {marks.thing} in {marks.names[cell]}."


def _full(masks: Masks, group: Group) -> Found | None:
    need, free = wanting(masks, group)
    if need or not free:
        return None
    return Found([(cell, BLANK) for cell in free], partial(_full_reason, group))


def _full_reason(group: Group) -> str:
    thing = group.marking.thing
    if not group.marks:
        return sentence(f"{group.name} needs no {thing}s, so all of its squares stay empty")
    return sentence(
        f"{group.name} already has its {counted(group.marks, thing)}, so its other squares stay "
        "empty"
    )


def _needs(group: Group, need: int) -> str:
    thing = group.marking.thing
    return f"{group.name} needs {counted(need, f'more {thing}' if need < group.marks else thing)}"


def _needed(masks: Masks, group: Group) -> Found | None:
    need, free = wanting(masks, group)
    if not free or need < len(free):
        return None
    return Found(
        [(cell, MARKED) for cell in free],
        lambda: sentence(f"{_needs(group, need)}, and has just {counted(need, 'square')} free"),
    )


def _ways(need: int, free: Sequence[int], rivals: Sequence[int]) -> list[tuple[int, int, int]]:
    """Each as the places that it marks, those that it rules out, and how far along it has got."""
    if need < 1 or comb(len(free), need) > _MOST_WAYS:
        return []
    ways = [(0, 0, 0)]
    for _ in range(need):
        ways = [
            (marked | 1 << cell, barred | rivals[cell], after)
            for marked, barred, start in ways
            for after, cell in enumerate(free[start:], start + 1)
            if not barred >> cell & 1
        ]
    if not ways:
        raise Impossible
    return ways


def _packed(masks: Masks, group: Group) -> Found | None:
    need, free = wanting(masks, group)
    if need < 2 or not (ways := _ways(need, free, group.marking.rival_bits)):
        return None
    always, ever = -1, 0
    for marked, _, _ in ways:
        always, ever = always & marked, ever | marked
    keep = [(cell, MARKED) for cell in free if always >> cell & 1]
    keep += [(cell, BLANK) for cell in free if not ever >> cell & 1]
    if not keep:
        return None
    return Found(keep, partial(_packed_reason, group, need, keep))


def _packed_reason(group: Group, need: int, keep: Sequence[tuple[int, int]]) -> Reason:
    marks, mask = group.marking, keep[0][1]
    alike = [one for one in keep if one[1] == mask][:_MOST_NAMED]
    where = marks.called(cell for cell, _ in alike)
    if mask == MARKED:
        trial = f"With {where} left empty, its other free squares could not keep them all apart."
    else:
        trial = f"One in {where} would touch too many of its free squares for the rest to fit."
    return Reason(f"{sentence(f'{_needs(group, need)}, which must not touch')} {trial}", alike)


def shadow(masks: Masks, group: Group) -> Found | None:
    need, free = wanting(masks, group)
    if not (ways := _ways(need, free, group.marking.rival_bits)):
        return None
    always = -1
    for _, barred, _ in ways:
        always &= barred
    cells = []
    while always:
        always ^= 1 << (cell := always.bit_length() - 1)
        if masks[cell] != BLANK and cell not in free:
            cells.append(cell)
    if not cells:
        return None
    keep = [(cell, BLANK) for cell in cells]
    return Found(keep, partial(_shadow_reason, group, need, free, cells), free)


def _shadow_reason(group: Group, need: int, free: Sequence[int], cells: Sequence[int]) -> Reason:
    marks, first = group.marking, min(cells)
    if need == 1:
        named = sorted(cells)[:_MOST_NAMED]
        where = marks.called(free) if len(free) <= _MOST_NAMED else "the lit squares"
        words = (
            f"{sentence(f'{_needs(group, need)}, in {where}')} A {marks.thing} in "
            f"{marks.called(named)} would {marks.clash} {all_of(free)}, leaving it nowhere to go."
        )
    else:
        left = _spared(marks, first, free)
        named = [cell for cell in sorted(cells) if _spared(marks, cell, free) == left][:2]
        spoilt = _each(marks, [cell for cell in free if cell not in left])
        words = (
            f"{sentence(_needs(group, need))} A {marks.thing} in {marks.called(named)} would "
            f"{marks.clash} {spoilt}. {_too_little(marks, need, left)}"
        )
    return Reason(words, [(cell, BLANK) for cell in named], reads=group.cells)


def all_of(cells: Sequence[int]) -> str:
    return {1: "that square", 2: "both"}.get(len(cells), "all of those")


def _spared(marks: Marking, cell: int, free: Sequence[int]) -> list[int]:
    return [one for one in free if one not in marks.rivals[cell]]


def _each(marks: Marking, cells: Sequence[int]) -> str:
    if len(cells) > _MOST_NAMED:
        return f"{len(cells)} lit squares"
    return listed(marks.names[cell] for cell in cells)


def _too_little(marks: Marking, need: int, left: Sequence[int]) -> str:
    if not left:
        return "That leaves no square for them."
    if len(left) < need:
        return f"That leaves only {_each(marks, left)}, which is too few."
    return f"That leaves {_each(marks, left)}, where {need} cannot fit without touching."


APART = Deduction("apart", "Keep apart", Grade.EASY, _apart, silent=True)
FULL = Deduction("full", "Enough already", Grade.EASY, _full)
NEEDED = Deduction("needed", "Just enough room", Grade.EASY, _needed)
PACKED = Deduction("packed", "A tight fit", Grade.MEDIUM, _packed)
SHADOW = Deduction("shadow", "Leave room", Grade.MEDIUM, shadow)


def apart_checks(marks: Marking) -> Iterator[Check]:
    for cell, rivals in enumerate(marks.rivals):
        yield Check(APART, (cell, rivals, marks), (cell,), marks.names[cell])


def checks(deductions: Sequence[Deduction], groups: Iterable[Group]) -> Iterator[Check]:
    return (Check(one, group, group.cells, group.name) for group in groups for one in deductions)


def clashes(entries: Entries, marks: Marking, verb: str) -> Iterator[Fault]:
    for cell, rivals in enumerate(marks.rivals):
        for other in rivals if entries[cell] else ():
            if entries[other] and other > cell:
                both = f"{marks.names[cell]} and {marks.names[other]}"
                yield Fault((cell, other), f"The {marks.thing}s in {both} {verb}.")


def miscounts(entries: Entries, groups: Iterable[Group]) -> Iterator[Fault]:
    for group in groups:
        marked, thing = [cell for cell in group.cells if entries[cell]], group.marking.thing
        if group.exact and len(marked) > group.marks:
            yield Fault(marked, sentence(f"{group.name} has too many {thing}s"))
        elif sum(entries[cell] != 0 for cell in group.cells) < group.marks:
            words = f"{group.name} has no room for its {counted(group.marks, thing)}"
            yield Fault(group.cells, sentence(words))
