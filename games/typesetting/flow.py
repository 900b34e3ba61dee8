"""Pages with no boards: blocks one after another, in columns or as tiles."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from games.drawing.paths import Box
from games.titles.blocks import Block, Heading, Items, Stack, Table, Text
from games.typesetting.errors import TooTall
from games.typesetting.layout import LEAST_NOTES, lay, notes
from games.typesetting.measures import GUTTER, LARGE, Laid, Type, ordinary, stacked
from games.typesetting.panels import Page, moved
from games.typesetting.tables import rows_that_fit

_STRETCHES = (1.3, 1.25, 1.2, 1.15, 1.1, 1.05, 1, 0.95, 0.9, 0.85, 0.8)
_WORTH_FILLING = 0.36
_NEARLY_FULL = 0.72
"""A page of tiles that is as full as this is spread out to its foot."""


def in_ordinary_print(blocks: Sequence[Block], columns: int, room: Box, large: Box) -> list[Page]:
    """On one page if smaller type allows it. It has no more room to write than large print."""
    most = 1.0
    if _has_room_to_write(blocks) and (type := _on_one_page(blocks, columns, large, [LARGE])):
        most = type.stretch
    sizes = [ordinary(size) for size in (12, 11, 10, 9, 8)]
    return flow(
        blocks, columns, room, _on_one_page(blocks, columns, room, sizes, 0.8, most) or sizes[1]
    )


def in_large_print(blocks: Sequence[Block], columns: int, room: Box) -> list[Page]:
    """On more pages than one, it has as much room to write as keeps its tables whole."""
    if type := _on_one_page(blocks, columns, room, [LARGE]):
        return flow(blocks, columns, room, type)
    stretches = [one for one in _STRETCHES if one >= 1] if _has_room_to_write(blocks) else [1]
    ways = (flow(blocks, columns, room, replace(LARGE, stretch=one)) for one in stretches)
    return min(ways, key=lambda pages: sum(one.kind == "cells" for page in pages for one in page))


def to_be_read(
    blocks: Sequence[Block], columns: int, room: Box, sizes: Sequence[Type]
) -> list[Page]:
    """In the largest of these sizes that fits one page, or else in the second."""
    sizes = [replace(type, may_grow=False) for type in sizes]
    type = _on_one_page(blocks, columns, room, sizes, 1, 1) or sizes[:2][-1]
    return flow(blocks, columns, room, type)


def flow(blocks: Sequence[Block], columns: int, room: Box, type: Type) -> list[Page]:
    """Frames are tiles, which run across and then down. Anything else runs down each column."""
    width, gap = column_width(room, columns), type.gap * 1.5
    if columns > 1 and all(isinstance(block, Stack) and block.framed for block in blocks):
        return _tiled(blocks, columns, room, type)
    runs = _with_tables_cut(_runs(blocks), width, room.height, type)
    laid = [lay(run, width, type) for run in runs]
    if any(run.height > room.height for run in laid):
        raise TooTall("A table or a figure is too tall for a page.")
    filled = _fill(laid, room.height, gap)
    if columns == 1 and type.may_grow and _has_room_to_write(blocks):
        blocks_left = iter(runs)
        return [_spread(list(islice(blocks_left, len(some))), some, room, type) for some in filled]
    if len(filled) <= columns:
        # On a single page, even the columns out.
        limits = (room.height * share / 50 for share in range(1, 51))
        fillings = (_fill(laid, limit, gap) for limit in limits)
        filled = next((even for even in fillings if len(even) <= columns), filled)
    pages: list[Page] = []
    for number, column in enumerate(filled):
        if number % columns == 0:
            pages.append([])
        pages[-1] += moved(stacked(column, gap).panels, number % columns * (width + GUTTER), 0)
    return pages


def column_width(room: Box, columns: int) -> float:
    return (room.width - GUTTER * (columns - 1)) / columns


def _has_room_to_write(blocks: Sequence[Block]) -> bool:
    return any(isinstance(block, Table) and block.row_mm for block in blocks)


def _on_one_page(
    blocks: Sequence[Block],
    columns: int,
    room: Box,
    types: Sequence[Type],
    least: float = 1,
    most: float = _STRETCHES[0],
) -> Type | None:
    stretches = (
        [one for one in _STRETCHES if least <= one <= most] if _has_room_to_write(blocks) else [1]
    )

    def fits(type: Type) -> bool:
        with contextlib.suppress(TooTall):
            return len(flow(blocks, columns, room, type)) == 1
        return False

    for type in types:
        if fits(replace(type, stretch=stretches[-1])):
            return next(filter(fits, (replace(type, stretch=stretch) for stretch in stretches)))
    return None


def _spread(runs: Sequence[Block], laid: list[Laid], room: Box, type: Type) -> Page:
    gap = type.gap * 1.5
    spare = room.height - stacked(laid, gap).height
    for at, run in enumerate(runs):
        grown = lay(run, room.width, type, laid[at].height + min(spare, 6))
        spare, laid[at] = spare - (grown.height - laid[at].height), grown
    if spare > LEAST_NOTES + gap:
        return stacked([*laid, notes(room.width, spare - gap, type)], gap).panels
    return stacked(laid, gap + spare / max(1, len(laid) - 1)).panels


def _tiled(tiles: Sequence[Block], columns: int, room: Box, type: Type) -> list[Page]:
    width, type = column_width(room, columns), replace(type, may_grow=False)
    rows = [tiles[start : start + columns] for start in range(0, len(tiles), columns)]
    heights = [max(lay(tile, width, type).height for tile in row) for row in rows]
    if max(heights) > room.height:
        raise TooTall("A figure is too tall for a page.")
    spare = room.height - sum(heights) - type.gap * (len(rows) - 1)
    each = spare / len(rows) if 0 < spare < room.height * (1 - _NEARLY_FULL) else 0
    laid = []
    for row, height in zip(rows, heights, strict=True):
        parts = (lay(tile, width, type, height + each * 0.6) for tile in row)
        across = (moved(part.panels, n * (width + GUTTER), 0) for n, part in enumerate(parts))
        laid.append(Laid(height + each * 0.99, [panel for some in across for panel in some]))
    return [stacked(page, type.gap).panels for page in _fill(laid, room.height, type.gap)]


def _runs(blocks: Sequence[Block]) -> list[list[Block]]:
    """A heading stays with what follows it, and so do the items of a short list."""
    runs: list[list[Block]] = []
    for block in blocks:
        last = runs[-1][-1] if runs else None
        is_its_total = isinstance(last, Table) and isinstance(block, Text) and block.look == "total"
        if is_its_total or (isinstance(last, Heading) and len(runs[-1]) < 3):
            runs[-1].append(block)
        elif isinstance(last, Items) and isinstance(block, Items) and _follows(last, block):
            runs[-1][-1] = Items(last.items + block.items, last.first)
        else:
            runs.append([block])
    return runs


def _with_tables_cut(
    runs: list[list[Block]], width: float, tallest: float, type: Type
) -> list[Block]:
    """A table goes on over the page if it is too tall for one, or would leave much of one empty."""
    cut: list[Block] = []
    used = 0.0
    while runs:
        run, *runs = runs
        height, left = lay(Stack(tuple(run)), width, type).height, tallest - used
        at = next((at for at, block in enumerate(run) if isinstance(block, Table)), None)
        if height > left and left < tallest * _WORTH_FILLING:
            used, left = 0, tallest
        if height > left and at is not None and isinstance(table := run[at], Table):
            above = lay(Stack(tuple(run[:at])), width, type).height + type.gap
            if rows := min(rows_that_fit(table, width, left - above, type), len(table.rows) - 1):
                runs.insert(0, [replace(table, rows=table.rows[rows:]), *run[at + 1 :]])
                run, height = [*run[:at], replace(table, rows=table.rows[:rows])], left
        cut.append(Stack(tuple(run)))
        used = (0 if height > left else used) + height + type.gap * 1.5
    return cut


def _follows(before: Items, after: Items) -> bool:
    expected = None if before.first is None else before.first + len(before.items)
    short = sum(60 + len(item) for item in before.items + after.items) < 900
    return short and after.first == expected


def _fill(runs: Sequence[Laid], limit: float, gap: float) -> list[list[Laid]]:
    columns: list[list[Laid]] = []
    used = 0.0
    for run in runs:
        if not columns or used + run.height > limit:
            columns.append([])
            used = 0
        columns[-1].append(run)
        used += run.height + gap
    return columns
