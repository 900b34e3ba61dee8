"""Sums on paper: in a line, in columns, or as a grid."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from games.drawing.picture import Picture
from games.rules import BadOptions
from games.titles.blocks import Block, Dealt, Figure, Heading, Order, Sheet, SheetKind, Table, Text
from games.titles.families.sums import sums
from games.titles.families.sums.sums import Sum
from games.titles.sums import drawing
from games.titles.sums.choosing import CLOCK, dealt
from games.titles.title import HOW_HARD

_HEIGHT_MM, _LARGE_HEIGHT_MM, _GAP_MM = 205, 190, 4
_LEAST_ROW_MM = {"line": 9, "columns": 32}
_LEAST_SMALL_COLUMN_MM, _LARGE_TYPE_MM = 19, 5.7
_MOST_ROW_MM = {"line": 30, "columns": 54}
_GRID_ROWS, _GRID_SIDE = 16, 10

Grid = tuple[list[int], list[int]]
"""The numbers down its side, and along its top."""


def _deal(order: Order) -> list[Sum]:
    return dealt(order.options, order.content, order.chance)


def _laid_out(way: str, deal: Sequence[Sum], order: Order) -> Sheet:
    deal = [Sum(*one) for one in deal]
    if way == "columns" and not all(map(drawing.stacks, deal)):
        raise BadOptions(
            "Columns are for adding, taking away, times tables and dividing. "
            "Choose one of those, or the sheet with sums in a line."
        )
    draw: Callable[[Sequence[Sum], int, int, float], Picture]
    if way == "columns":
        draw, across = drawing.in_columns, 3 if len(deal) <= 12 else 4 if len(deal) <= 20 else 5
        across += len(deal) > 30 and not order.large
    else:
        draw, across = drawing.in_a_line, 1 if len(deal) <= 6 else 2
        size = draw(deal, 0, 3, _LEAST_ROW_MM[way]).text_room or 0
        across = 3 if len(deal) > 30 and (not order.large or size >= _LARGE_TYPE_MM) else across
    rows = math.ceil(len(deal) / across)
    room = _LARGE_HEIGHT_MM if order.large else _HEIGHT_MM
    least = _LEAST_ROW_MM[way] if way == "line" or order.large else _LEAST_SMALL_COLUMN_MM
    height = min(_MOST_ROW_MM[way], max(least, room / rows - _GAP_MM))
    figures = (
        Figure(draw(deal, first, across, height), 1) for first in range(0, len(deal), across)
    )
    key = " · ".join(f"{at})\N{NO-BREAK SPACE}{one.answer}" for at, one in enumerate(deal, 1))
    return Sheet((Heading(_topic(order)), *figures, _total(len(deal), order)), (key,))


def _topic(order: Order) -> str:
    return sums.topic_name(order.options)


def _total(count: int, order: Order) -> Text:
    time = "Time: __________ · " if CLOCK.of(order.options) else ""
    return Text(f"{time}Score: ______ out of {count}", look="total")


def _deal_grids(order: Order) -> list[Grid]:
    topic, chance = sums.TOPIC.of(order.options), order.chance
    if topic == "add":
        numbers = range(1, sums.UP_TO.of(order.options) // 2 + 1)
        side, top = (chance.shuffled(numbers, part)[:_GRID_SIDE] for part in ("side", "top"))
        return [(side, top)]
    if topic != "times":
        raise BadOptions("A grid is for adding or for times tables. Choose one of those.")
    tables = list(dict.fromkeys(sums.TABLES.of(order.options)))
    times = range(1, 7 if HOW_HARD.of(order.options) == "easy" else 13)
    return [
        (chance.shuffled(tables, f"side/{number}"), chance.shuffled(times, f"top/{number}"))
        for number in range(max(1, _GRID_ROWS // (len(tables) + 2)))
    ]


def _grids(deal: Sequence[Grid], order: Order) -> Sheet:
    is_adding = sums.TOPIC.of(order.options) == "add"
    sign, verb = ("+", "Add") if is_adding else ("×", "Multiply")
    blocks: list[Block] = [
        Heading(_topic(order)),
        Text(f"{verb} the number at the side and the number at the top."),
    ]
    answers: list[Block] = []
    for side, top in deal:
        rows = sum(len(one) + 1.4 for one, _ in deal)
        square = min(26, drawing.WIDTH_MM / (len(top) + 1.1), (_LARGE_HEIGHT_MM - 12) / rows)
        blocks.append(Figure(drawing.grid(sign, side, top), square))
        worked = ((a, *(a + b if is_adding else a * b for b in top)) for a in side)
        answers.append(Table((sign, *map(str, top)), tuple(tuple(map(str, row)) for row in worked)))
    count = sum(len(side) * len(top) for side, top in deal)
    return Sheet((*blocks, _total(count, order)), tuple(answers))


_kind = partial(SheetKind, fresh=True, has_key=True, name_lines=1)

SHEETS = (
    _kind("play", "Sums in a line", {1: Dealt(_deal, partial(_laid_out, "line"))}, open_deal=True),
    _kind(
        "columns",
        "Sums in columns",
        {1: Dealt(_deal, partial(_laid_out, "columns"))},
        open_deal=True,
    ),
    _kind("grid", "A grid to fill in", {1: Dealt(_deal_grids, _grids)}),
)
