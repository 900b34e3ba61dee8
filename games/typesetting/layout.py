"""Measures blocks and places their panels. It knows nothing of pages.

The layout is ours, not the renderer's, so that the preview, the browser's print and the PDF agree,
and a sheet is known to fit before it is rendered. static/css/sheet.css shares these measures.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.drawing.paths import Box
from games.drawing.picture import Label, Picture
from games.titles.blocks import Beside, Block, Boards, Figure, Heading, Items, Stack, Table, Text
from games.typesetting import lettering
from games.typesetting.lettering import MM_A_POINT
from games.typesetting.panels import Frame, Panel, Part, moved

GUTTER = 5
_PADDING = 2.5
_CELL_PADDING = 1.3
_INDENT_EMS = 1.6
_NARROWEST_TEXT_EMS = 9


@dataclass(frozen=True)
class Type:
    """Sizes in points."""

    body: float
    small: float
    heading: float
    smallest: float

    @property
    def gap(self) -> float:
        return self.body * MM_A_POINT * 0.5


class Laid(NamedTuple):
    """Panels placed from (0, 0)."""

    height: float
    panels: list[Panel]


def lay(block: Block, width: float, type: Type) -> Laid:
    match block:
        case Heading(text):
            return _alone(
                block, width, lettering.height(text, width, type.heading, True), type.heading
            )
        case Text(text, small):
            points = type.small if small else type.body
            return _alone(block, width, lettering.height(text, width, points), points)
        case Items(items):
            room = width - _INDENT_EMS * type.body * MM_A_POINT
            height = sum(lettering.height(item, room, type.body) for item in items)
            return _alone(block, width, height, type.body)
        case Table():
            return _table(block, width, type)
        case Figure(picture):
            square = min(_square(block, type), width / picture.width)
            panel = _figure(picture, square, type)
            return Laid(panel.box.height, moved([panel], (width - panel.box.width) / 2, 0))
        case Beside(blocks):
            return _beside(blocks, width, type)
        case Stack(blocks, framed=False):
            return stacked([lay(inner, width, type) for inner in blocks], type.gap)
        case Stack(blocks):
            inner = lay(Stack(blocks), width - 2 * _PADDING, type)
            frame = _alone(Frame(), width, inner.height + 2 * _PADDING, type.body)
            return Laid(frame.height, frame.panels + moved(inner.panels, _PADDING, _PADDING))
    raise TypeError(f"{block!r} needs a whole page to be laid out on.")


def stacked(parts: Sequence[Laid], gap: float) -> Laid:
    panels: list[Panel] = []
    down = 0.0
    for part in parts:
        panels += moved(part.panels, 0, down)
        down += part.height + gap
    return Laid(max(0, down - gap), panels)


def lay_boards(boards: Boards, width: float, height: float, type: Type) -> tuple[float, Laid]:
    """As large as the room allows, with the side of a square: 0 if their labels would not fit."""
    picture, count = boards.pictures[0], len(boards.pictures)
    caption = type.small * MM_A_POINT * lettering.LEADING + type.gap if boards.captions else 0

    def square_with(across: int) -> float:
        down = math.ceil(count / across)
        wide = (width - GUTTER * (across - 1)) / across
        tall = (height - GUTTER * (down - 1)) / down - caption
        return min(wide / picture.width, tall / picture.height)

    across = max((n for n in range(1, count + 1) if count % n == 0), key=square_with)
    square = square_with(across)
    if square < max(3, _least_square(picture, type)):
        return 0, Laid(0, [])
    down = count // across
    wide, tall = picture.width * square, picture.height * square + caption
    spare = (width - wide * across - GUTTER * (across - 1)) / (2 * across)
    slack = (height - tall * down - GUTTER * (down - 1)) / (down + 1)
    panels = []
    for number, board in enumerate(boards.pictures):
        row, column = divmod(number, across)
        x = spare + column * (wide + GUTTER + 2 * spare)
        parts = moved([_figure(board, square, type)], 0, caption)
        if boards.captions:
            indent = min((spot.box.x for spot in board.spots), default=0) * square
            words = lay(Text(boards.captions[number], small=True), wide + spare - indent, type)
            if words.height > caption:
                return 0, Laid(0, [])
            parts = moved(words.panels, indent, 0) + parts
        panels += moved(parts, x, slack + row * (tall + GUTTER + slack))
    return square, Laid(height, panels)


def is_legible(laid: Laid, type: Type) -> bool:
    """Whether no figure was squeezed so far that its labels are too small."""
    figures = (panel.part for panel in laid.panels if isinstance(panel.part, Figure))
    return all(one.square_mm + 0.01 >= _least_square(one.picture, type) for one in figures)


def _alone(part: Part, width: float, height: float, points: float) -> Laid:
    return Laid(height, [Panel(part, Box(0, 0, width, height), points)])


def _least_square(picture: Picture, type: Type) -> float:
    return type.smallest * MM_A_POINT / picture.text_room if picture.text_room else 0


def _square(figure: Figure, type: Type) -> float:
    return max(figure.square_mm, _least_square(figure.picture, type))


def _figure(picture: Picture, square: float, type: Type) -> Panel:
    labels = (shape.text for shape in picture.shapes if isinstance(shape, Label))
    lettering.require_printable(" ".join(labels))
    square = math.floor(square * 100) / 100
    box = Box(0, 0, picture.width * square, picture.height * square)
    return Panel(Figure(picture, square), box, type.smallest)


def _table(table: Table, width: float, type: Type) -> Laid:
    shares = table.shares or (1,) * len(table.head)
    widths = tuple(round(width * share / sum(shares), 2) for share in shares)

    def row_height(cells: Sequence[str], bold: bool, least: float) -> float:
        rooms = (column - 2 * _CELL_PADDING - 0.3 for column in widths)
        words = max(
            lettering.height(cell, room, type.small, bold)
            for cell, room in zip(cells, rooms, strict=True)
        )
        return max(least, words + _CELL_PADDING) + 0.3

    height = row_height(table.head, True, 0)
    height += sum(row_height(row, False, table.row_mm) for row in table.rows)
    return _alone(replace(table, shares=widths), width, height, type.small)


def _natural_width(block: Block, type: Type) -> float | None:
    """The width that its figures need. None for words, which take any width."""
    match block:
        case Figure(picture):
            return picture.width * _square(block, type)
        case Beside(blocks):
            widths = [_natural_width(inner, type) for inner in blocks]
            return (
                None if None in widths else sum(filter(None, widths)) + GUTTER * (len(widths) - 1)
            )
        case Stack(blocks, framed):
            needed = [width for inner in blocks if (width := _natural_width(inner, type))]
            if needed:
                headings = [inner.text for inner in blocks if isinstance(inner, Heading)]
                needed += [lettering.width(text, type.heading, True) + 0.1 for text in headings]
                return max(needed) + (2 * _PADDING if framed else 0)
    return None


def _narrowest(words: Block, type: Type) -> float:
    """The least width in which they read well. Short lines need no more than their own."""
    usual = _NARROWEST_TEXT_EMS * type.body * MM_A_POINT
    if not isinstance(words, Text):
        return usual
    return min(usual, max(lettering.width(line, type.body) for line in words.text.split("\n")))


def _beside(blocks: Sequence[Block], width: float, type: Type) -> Laid:
    natural = [_natural_width(block, type) for block in blocks]
    left = width - sum(filter(None, natural)) - GUTTER * (len(blocks) - 1)
    words = [block for block, needed in zip(blocks, natural, strict=True) if needed is None]
    flexible = len(words)
    if left < flexible * max((_narrowest(block, type) for block in words), default=0) - 0.01:
        return lay(Stack(tuple(blocks)), width, type)
    panels = []
    across = 0 if flexible else left / 2
    height = 0.0
    for block, needed in zip(blocks, natural, strict=True):
        room = needed or left / flexible
        laid = lay(block, room, type)
        panels += moved(laid.panels, across, 0)
        across += room + GUTTER
        height = max(height, laid.height)
    return Laid(height, panels)
