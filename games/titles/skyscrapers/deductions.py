"""How a person solves Skyscrapers."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, permutations
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles import latin
from games.puzzles.engine import (
    Check,
    Deduction,
    Found,
    Logic,
    Masks,
    Reason,
    between,
    is_settled,
    value_of,
)
from games.puzzles.latin import House
from games.puzzles.squares import grid
from games.puzzles.ways import Keep, Ways
from games.rules.wording import listed
from games.titles.skyscrapers.supposing import Clue, supposed

SIDES = ("top", "bottom", "left", "right")

_FEW = 4
_NEARLY_FULL = 3


class View(NamedTuple):
    """A line, as it is seen from one end."""

    side: str
    house: House
    """With its nearest square first."""

    clue: int
    far_clue: int
    """Unknowns, so that one logic serves a board. With no clue, every count is possible."""


def seen(heights: Iterable[int]) -> int:
    return len(set(accumulate(heights, max)))


@cache
def views(size: int) -> list[View]:
    squares, found = grid(size, size), list[View]()
    for number, side in enumerate(SIDES):
        for at, house in enumerate(
            latin.houses(squares, (squares.columns, squares.rows)[number // 2])
        ):
            clue, far_clue = (size * (size + one) + at for one in (number, number ^ 1))
            cells = house.cells[::-1] if number % 2 else house.cells
            found.append(View(side, house._replace(cells=cells), clue, far_clue))
    return found


@cache
def _orders(size: int) -> Ways:
    return Ways((*one, seen(one), seen(one[::-1])) for one in permutations(range(1, size + 1)))


def _shows(masks: Masks, view: View) -> str:
    return f"{value_of(masks[view.clue])} from the {view.side}"


def _edge(masks: Masks, view: View) -> Found | None:
    if not is_settled(masks[view.clue]):
        return None
    count, house, size = value_of(masks[view.clue]), view.house, len(view.house.cells)
    limits = [between(1, size - count + 1 + far) for far in range(count - 1)] or [1 << size]
    keep = [one for one in zip(house.cells, limits, strict=False) if masks[one[0]] & ~one[1]]
    if not keep:
        return None

    def why() -> Reason:
        start = f"You see {_shows(masks, view)} of {house.name}"
        if count == 1:
            return Reason(f"{start}, so the tallest stands in front, and hides the rest.")
        if count == size:
            rising = [(cell, 1 << height) for height, cell in enumerate(house.cells, 1)]
            return Reason(f"{start}. None is hidden, so they go up in order.", rising)
        most = listed(f"{house.names[cell]} is at most {value_of(mask)}" for cell, mask in keep[:2])
        words = (
            f"{start}. A tall tower near the front leaves too few taller ones to see, so {most}."
        )
        return Reason(words, keep[:2])

    return Found(keep, why)


def _listed(masks: Masks, view: View, most_ways: int, most_empty: int) -> Found | None:
    cells = view.house.cells
    if not is_settled(masks[view.clue]):
        return None
    ways = _orders(len(cells))
    live = ways.fitting(masks, (*cells, view.clue))
    if live.bit_count() > most_ways or not (keep := ways.keep(live, masks, cells)):
        return None
    if sum(not is_settled(masks[cell]) for cell in cells) > most_empty:
        return None
    return Found(keep, lambda: _reason(masks, [view], keep))


def _reason(masks: Masks, clued: Iterable[View], keep: Keep) -> Reason:
    clues = [Clue(view.side, view.house, value_of(masks[view.clue])) for view in clued]
    return supposed(masks, clues, keep)


def _whole(masks: Masks, views: tuple[View, View]) -> Found | None:
    view, house = views[0], views[0].house
    if not (clued := [one for one in views if is_settled(masks[one.clue])]):
        return None
    ways = _orders(len(house.cells))
    live = ways.fitting(masks, (*house.cells, view.clue, view.far_clue))
    if not (keep := ways.keep(live, masks, house.cells)):
        return None
    return Found(keep, lambda: _reason(masks, clued, keep))


EDGE = Deduction("edge", "Near the edge", Grade.EASY, _edge)
ONE = Deduction("one-order", "One order", Grade.EASY, lambda m, v: _listed(m, v, 1, _NEARLY_FULL))
FEW = Deduction("few-orders", "A few orders", Grade.MEDIUM, lambda m, v: _listed(m, v, _FEW, 9))
LINE = Deduction("whole-line", "A whole line", Grade.HARD, _whole)

DEDUCTIONS = (latin.TAKEN, latin.ONLY_PLACE, EDGE, ONE, latin.PAIR, FEW, LINE)


@cache
def logic(size: int) -> Logic:
    return Logic(size * (size + len(SIDES)), DEDUCTIONS, _checks(size))


def _checks(size: int) -> Iterator[Check]:
    squares = grid(size, size)
    yield from latin.checks(
        DEDUCTIONS, latin.houses(squares, squares.rows), latin.houses(squares, squares.columns)
    )
    for view in views(size):
        house = view.house
        watched = (*house.cells, view.clue)
        yield from (Check(one, view, watched, house.name) for one in (EDGE, ONE, FEW))
        if view.clue < view.far_clue:
            facing = views(size)[view.far_clue - len(squares)]
            yield Check(LINE, (view, facing), (*watched, view.far_clue), house.name)
