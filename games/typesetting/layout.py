"""Measures blocks and places their panels. It knows nothing of pages.

The layout is ours, not the renderer's, so that the preview, the browser's print and the PDF agree,
and a sheet is known to fit before it is rendered.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Picture
from games.titles.blocks import Beside, Block, Figure, Heading, Items, Photo, Stack, Table, Text
from games.typesetting import lettering, ornaments
from games.typesetting.lettering import MM_A_POINT
from games.typesetting.measures import DISC_EMS, GUTTER, Laid, Type, alone, line_mm, stacked
from games.typesetting.panels import Logo, Panel, moved
from games.typesetting.tables import lay_table

PADDING = 3
LEAST_NOTES = 27
_NOTES_LINE = 9
_PHOTO_MM = 46
_INDENT_EMS = 1.6
_STEP_GAP_EMS = 0.3
_TICK_EMS = 1.4
_TICK_LEADING = 1.6
_NARROWEST_TEXT_EMS = 9
_HEADING_INSET = PADDING + 2


def lay(block: Block, width: float, type: Type, fill: float = 0) -> Laid:
    """Frames grow to `fill` millimetres of height, if they are shorter."""
    match block:
        case Heading(text):
            height = lettering.height(text, width, type.heading, True)
            return alone(block, width, height, type.heading)
        case Text(look="ticks"):
            return _ticks(block, width, type)
        case Text(text, look="total"):
            height = lettering.height(text, width, type.heading, True)
            return stacked([Laid(0, []), alone(block, width, height, type.heading)], type.gap)
        case Text(text, small):
            points = type.small if small else type.body
            return alone(block, width, lettering.height(text, width, points), points)
        case Items(items, steps=steps):
            room = width - (DISC_EMS if steps else _INDENT_EMS) * type.em
            height = sum(lettering.height(item, room, type.body) for item in items)
            gaps = _STEP_GAP_EMS * type.em * (len(items) - 1) * steps
            return alone(block, width, height + gaps, type.body)
        case Table():
            return lay_table(block, width, type)
        case Figure(picture):
            panel = figure(picture, min(_square(block, type), width / picture.width), type)
            return Laid(panel.box.height, moved([panel], (width - panel.box.width) / 2, 0))
        case Photo(name, pixels=pixels, size=(across, down)):
            scale = min(width / across, _PHOTO_MM / down)
            box = Box((width - across * scale) / 2, 0, across * scale, down * scale)
            return Laid(
                _PHOTO_MM, [Panel(Logo(pixels, f"/quiz/pictures/{name}.jpg", across, down), box, 0)]
            )
        case Beside(blocks):
            return _beside(blocks, width, type, fill)
        case Stack(blocks, framed=False):
            return column(blocks, width, type, fill)
        case Stack(blocks):
            return _card(blocks, width, type, fill)
    raise TypeError(f"{block!r} needs a whole page to be laid out on.")


def column(blocks: Sequence[Block], width: float, type: Type, fill: float = 0) -> Laid:
    """Its first frame takes up any height that is left."""
    cards = [at for at, block in enumerate(blocks) if _has_a_frame(block)]
    gap = type.gap * (1.5 if cards else 1)
    parts = [lay(block, width, type) for block in blocks]
    laid = stacked(parts, gap)
    if cards and fill > laid.height:
        at = cards[0]
        parts[at] = lay(blocks[at], width, type, parts[at].height + fill - laid.height)
        return stacked(parts, gap)
    return laid


def is_legible(laid: Laid, type: Type) -> bool:
    """Whether no figure was squeezed so far that its labels are too small."""
    figures = (panel.part for panel in laid.panels if isinstance(panel.part, Figure))
    return all(one.square_mm + 0.01 >= least_square(one.picture, type) for one in figures)


def least_square(picture: Picture, type: Type) -> float:
    return type.smallest * MM_A_POINT / picture.text_room if picture.text_room else 0


def figure(picture: Picture, square: float, type: Type) -> Panel:
    labels = (shape.text for shape in picture.shapes if isinstance(shape, Label))
    lettering.require_printable(" ".join(labels))
    square = math.floor(square * 100) / 100
    box = Box(0, 0, picture.width * square, picture.height * square)
    return Panel(Figure(picture, square), box, type.smallest)


def natural_width(block: Block, type: Type) -> float | None:
    """The width that its figures need. None for words, which take any width."""
    match block:
        case Figure(picture):
            return picture.width * _square(block, type)
        case Beside(blocks):
            widths = [natural_width(inner, type) for inner in blocks]
            if not any(widths):
                return None
            both = zip(blocks, widths, strict=True)
            needed = (width or _narrowest(inner, type) for inner, width in both)
            return sum(needed) + GUTTER * (len(widths) - 1)
        case Stack(blocks, framed):
            wanted = [width for inner in blocks if (width := natural_width(inner, type))]
            if wanted:
                headings = [inner.text for inner in blocks if isinstance(inner, Heading)]
                wanted += [lettering.width(text, type.heading, True) + 4.1 for text in headings]
                return max(wanted) + (2 * PADDING if framed else 0)
    return None


def _square(block: Figure, type: Type) -> float:
    return max(block.square_mm, least_square(block.picture, type))


def _has_a_frame(block: Block) -> bool:
    if isinstance(block, Stack) and block.framed:
        return True
    return isinstance(block, Stack | Beside) and any(map(_has_a_frame, block.blocks))


def _card(blocks: Sequence[Block], width: float, type: Type, fill: float) -> Laid:
    """A heading that fits stands in the frame's top line."""
    title: list[Panel] = []
    top, opening, above = 0.0, None, float(PADDING)
    if blocks and isinstance(heading := blocks[0], Heading):
        needed = lettering.width(heading.text, type.heading, True) + 0.05
        if needed <= width - 2 * _HEADING_INSET and "\n" not in heading.text:
            title = moved(lay(heading, needed, type).panels, _HEADING_INSET, 0)
            top, above = line_mm(type.heading) / 2, line_mm(type.heading) + 0.8
            opening, blocks = (_HEADING_INSET - 1.5, _HEADING_INSET + needed + 1.2), blocks[1:]
    room, tall = width - 2 * PADDING, fill - above - PADDING
    for size in type.grown() if fill else [type]:
        if (inner := column(blocks, room, size)).height <= tall:
            break
    height = above + max(inner.height, tall) + PADDING
    frame = ornaments.frame(Box(0, top, width, round(height - top, 2)), opening)
    down = above + max(0, tall - inner.height) / 2
    return Laid(height, [frame, *title, *moved(inner.panels, PADDING, down)])


def notes(width: float, height: float, type: Type) -> Laid:
    """A frame that is ruled for writing in, to fill what would be an empty corner."""
    lines = (
        ornaments.across(PADDING + 1, width - PADDING - 1, height - 5 - _NOTES_LINE * number)
        for number in range(int((height - 7) / _NOTES_LINE))
    )
    ruled = ornaments.ornament(Box(0, 0, width, height), (lines, ornaments.DOTTED))
    panels = [*_card((Heading("Notes"),), width, type, height).panels, ruled]
    return Laid(height, [replace(one, is_a_filler=True) for one in panels])


def _ticks(block: Text, width: float, type: Type) -> Laid:
    indent, side = _TICK_EMS * type.em, 0.8 * type.em
    boxes, down = [], 0.0
    for line in block.text.split("\n"):
        middle = down + type.em * _TICK_LEADING / 2
        boxes.append(paths.rounded(Box(0.2, middle - side / 2, side, side), side / 5))
        down += (
            lettering.height(line, width - indent, type.body) * _TICK_LEADING / lettering.LEADING
        )
    return Laid(
        down,
        [
            ornaments.ornament(Box(0, 0, indent, down), (boxes, ornaments.PLAIN)),
            Panel(block, Box(indent, 0, width - indent, down), type.body),
        ],
    )


def _narrowest(words: Block, type: Type) -> float:
    """The least width in which they read well. Short lines need no more than their own."""
    usual = _NARROWEST_TEXT_EMS * type.em
    if not isinstance(words, Text):
        return usual
    longest = max(lettering.width(line, type.body) for line in words.text.split("\n"))
    return min(usual, longest + _TICK_EMS * type.em * (words.look == "ticks") + 0.01)


def _beside(blocks: Sequence[Block], width: float, type: Type, fill: float) -> Laid:
    ways = dict.fromkeys((tuple(blocks), tuple(map(_turned, blocks))))
    rows = [(way, rooms) for way in ways if (rooms := _shared_out(way, width, type))]
    if not rows:
        return column(blocks, width, type, fill)
    tried = [[lay(*pair, type) for pair in zip(way, rooms, strict=True)] for way, rooms in rows]
    parts = min(tried, key=lambda parts: max(part.height for part in parts))
    way, rooms = rows[tried.index(parts)]
    height = max(fill * any(map(_has_a_frame, way)), *(part.height for part in parts))
    panels = []
    across = (width - sum(rooms) - GUTTER * (len(rooms) - 1)) / 2
    for block, room, part in zip(way, rooms, parts, strict=True):
        if _has_a_frame(block):
            part = lay(block, room, type, height)
        # A caption stands level with the middle of its figure.
        is_a_caption = isinstance(block, Text) and isinstance(way[0], Figure)
        panels += moved(part.panels, across, (height - part.height) / 2 * is_a_caption)
        across += room + GUTTER
    return Laid(height, panels)


def _shared_out(blocks: Sequence[Block], width: float, type: Type) -> list[float]:
    """Each one's width, or nothing if they cannot stand side by side."""
    natural = [natural_width(block, type) for block in blocks]
    left = width - sum(filter(None, natural)) - GUTTER * (len(blocks) - 1)
    words = [block for block, needed in zip(blocks, natural, strict=True) if needed is None]
    if left < len(words) * max((_narrowest(block, type) for block in words), default=0) - 0.02:
        return []
    return [needed or left / len(words) for needed in natural]


def _turned(block: Block) -> Block:
    """A frame with its words beside its figure, and not under it."""
    match block:
        case Stack((Heading() as heading, Figure() as drawn, Text() as words), framed=True):
            return Stack((heading, Beside((drawn, words))), framed=True)
    return block
