"""Puts a sheet on paper, between its masthead and its footer."""

from collections.abc import Sequence
from dataclasses import replace

from games.drawing.paths import Box
from games.titles.blocks import Block, Sheet, Stack, Text
from games.typesetting import boards, flow
from games.typesetting.framing import with_parts_framed, with_steps_framed, without_steps
from games.typesetting.layout import lay, natural_width
from games.typesetting.masthead import Headings, footer, masthead
from games.typesetting.measures import GUTTER, LARGE, Laid, line_mm, ordinary
from games.typesetting.panels import Page, Paper, moved

_BREATH = 3.5
_MOST_TILES_ACROSS = 4
_SIZES = {"script": (14, 12, 11, 10), "key": (14, 12, 11, 10, 9, 8), "back": (8,)}


def paginate(sheet: Sheet, headings: Headings) -> list[Page]:
    """One page if smaller type allows it. Raises CannotPrint."""
    header = masthead(headings, sheet.grade)
    room = _room(headings, header)
    # Large print is never the smaller, so each kind of print is laid out with the other in mind.
    other = replace(headings, large=not headings.large)
    other_room = _room(other, masthead(other, sheet.grade))
    blocks = with_steps_framed(sheet.blocks)
    bodies = _bodies(blocks, sheet.columns, headings, room, other_room)
    if headings.large and bodies[1:] and (bare := without_steps(blocks)) != blocks:
        # The rules are not worth a page of every copy. A leader reads them out.
        bodies = min(bodies, _bodies(bare, sheet.columns, headings, room, other_room), key=len)
    inside = headings.paper.inside
    if headings.in_a_book:
        bodies = [[panel for panel in body if not panel.is_a_filler] for body in bodies]
    return [
        moved(header.panels, inside.x, inside.y)
        + moved(body, room.x, room.y)
        + footer(headings, number, len(bodies))
        for number, body in enumerate(bodies, 1)
    ]


def _bodies(
    blocks: Sequence[Block], columns: int, headings: Headings, room: Box, other_room: Box
) -> list[Page]:
    if parts := boards.around(blocks):
        if headings.large:
            return boards.in_large_print(parts, room, other_room)
        if headings.in_a_book:
            return boards.in_a_book(parts, room)
        return boards.in_ordinary_print(parts, room, other_room)
    if headings.read_as:
        sizes = [LARGE] if headings.large else [ordinary(size) for size in _SIZES[headings.read_as]]
        return flow.to_be_read(with_parts_framed(blocks), columns, room, sizes)
    if headings.large:
        return flow.in_large_print(blocks, columns, room)
    return flow.in_ordinary_print(blocks, columns, room, other_room)


def how_many_fit(block: Block, headings: Headings) -> tuple[int, int]:
    """How many like it go across a page, and down. Longer ones fit in smaller type."""
    room = _room(headings, masthead(headings))
    type = headings.type if headings.large else ordinary(9)
    width = natural_width(block, type) or room.width
    across = min(_MOST_TILES_ACROSS, max(1, int((room.width + GUTTER) / (width + GUTTER))))
    parts = (
        with_parts_framed(block.blocks)
        if isinstance(block, Stack) and not block.framed
        else (block,)
    )
    height = lay(Stack(parts), flow.column_width(room, across), type).height
    # Large print cannot shrink, so it keeps a line in hand.
    height += line_mm(type.body) * headings.large + type.gap * 1.5
    return across, max(1, int(room.height / height))


def share_of_a_page(blocks: Sequence[Block], headings: Headings) -> float:
    """How much of its height they need, one under another."""
    room = _room(headings, masthead(headings))
    type = replace(headings.type if headings.large else ordinary(10), may_grow=False)
    height = lay(Stack(with_parts_framed(tuple(blocks))), room.width, type).height
    return (height + line_mm(type.body) + type.gap * 1.5) / room.height


def spacer(paper: Paper, large: bool) -> Page:
    words = Text("This side is blank, so that what follows starts on a leaf of its own.", True)
    laid = lay(words, paper.inside.width, Headings(paper, large, "").type)
    return moved(laid.panels, paper.inside.x, paper.inside.y)


def _room(headings: Headings, header: Laid) -> Box:
    x, y, width, height = headings.paper.inside
    top, foot = header.height + _BREATH, line_mm(headings.type.smallest) + 2.5
    return Box(x, y + top, width, height - top - foot)
