"""The Nim sheet: the rows, the rules, and a fresh example of two turns."""

from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from games.drawing.picture import Scene
from games.rules import Options
from games.rules.chance import Chance
from games.titles.blocks import Boards, Dealt, Order, Sheet
from games.titles.examples import Example, example_sheet, with_example
from games.titles.nim.diagram import blank, diagram
from games.titles.nim.rules import Position, Take

_NAMES = {1: "first player", 2: "second player"}
_SPARE_LENGTHS = 3


def fresh_rows(options: Options, chance: Chance) -> Options:
    """As many rows as the board has, and no two alike, since twins give the copying trick away."""
    rows = Position.opening(options).rows
    longest = max(*rows, len(rows) + _SPARE_LENGTHS)
    drawn = chance.shuffled(range(1, longest + 1), "lengths")[: len(rows)]
    return {**options, "rows": "-".join(map(str, drawn))}


def _two_turns(order: Order) -> tuple[list[int], list[Take]]:
    rows = order.chance.shuffled(range(3, 7), "example rows")[:3]
    return rows, [
        Take(row, 1 + order.chance.below(rows[row - 1], f"example marks/{row}"))
        for row in order.chance.shuffled((1, 2, 3), "example turns")[:2]
    ]


def _show(dealt: tuple[list[int], list[Take]], order: Order) -> Example:
    rows, (first, second) = dealt
    start = Position.opening({**order.options, "rows": "-".join(map(str, rows))})
    scene = Scene(coordinates=not order.large, mark_last=False)
    # Large print has no room for row numbers, so it leaves out the words that use them.
    words = "" if order.large else f"First {first.spoken}, and then {second.spoken}."
    return Example(diagram(start.after(first).after(second), scene, _NAMES), 7, words, "Two turns")


_ALIKE = example_sheet(blank, _two_turns, _show)


def _deal(order: Order) -> tuple[list[str], Any]:
    """With fresh rows, no two boards have the same ones in any order, while there are enough."""
    first = str(order.options["rows"])
    boards = {frozenset(first.split("-")): first}
    for attempt in range(10 * order.boards if "fresh" in order.variations else 0):
        if len(boards) < order.boards:
            rows = str(fresh_rows(order.options, order.chance.branch(attempt))["rows"])
            boards.setdefault(frozenset(rows.split("-")), rows)
    return list(islice(cycle(boards.values()), order.boards)), _two_turns(order)


def _present(dealt: tuple[list[str], Any], order: Order) -> Sheet:
    rows, example = dealt
    sheet = with_example(order, blank(order.options), _show(example, order))
    boards, *rest = sheet.blocks
    assert isinstance(boards, Boards)
    longest = max(int(length) for one in rows for length in one.split("-"))
    pictures = tuple(blank({**order.options, "rows": one}, longest) for one in rows)
    return Sheet((replace(boards, pictures=pictures), *rest))


SHEETS = (replace(_ALIKE, makers={**_ALIKE.makers, 2: Dealt(_deal, _present)}),)
