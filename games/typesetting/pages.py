"""Puts a sheet on paper: the heading and footer, the size of type, and the page breaks."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass

from games.drawing.paths import Box
from games.titles.blocks import Beside, Block, Boards, Heading, Items, Sheet, Stack, Text
from games.typesetting import lettering
from games.typesetting.errors import CannotPrint, TooTall
from games.typesetting.layout import GUTTER, Laid, Type, is_legible, lay, lay_boards, stacked
from games.typesetting.lettering import LEADING, MM_A_POINT
from games.typesetting.panels import Footnote, Page, PageTitle, Panel, Paper, QrCode, moved

_TYPES = tuple(Type(body, max(8, body - 1.5), body + 1, 8) for body in (11, 10, 9, 8))
_LARGE = (Type(16, 16, 16, 16),)
_QR_MM = 17
_SIDE_MM = 54
_BREATH = 3
_NEARLY = 0.97
"""Larger type is worth this much of the boards' size."""

Blocks = tuple[Block, ...]
Arranged = tuple[float, Page]
"""The side of a board's square, which is 0 if the arrangement does not fit, and the panels."""


@dataclass(frozen=True)
class Headings:
    """What surrounds a sheet's own content."""

    paper: Paper
    large: bool
    heading: str
    subheading: str = ""
    name_lines: int = 0
    code: str = ""
    link: str = ""
    credit: str = ""

    @property
    def types(self) -> tuple[Type, ...]:
        return _LARGE if self.large else _TYPES


def paginate(sheet: Sheet, headings: Headings) -> list[Page]:
    """One page if smaller type allows it. Raises CannotPrint."""
    inside = headings.paper.inside
    header = _header(headings)
    top = inside.y + header.height + 3
    footer_height = headings.types[0].smallest * MM_A_POINT * LEADING
    room = Box(inside.x, top, inside.width, inside.y + inside.height - footer_height - 2.5 - top)
    if any(isinstance(block, Boards) for block in sheet.blocks):
        bodies = _around_boards(sheet.blocks, room, headings.types)
    else:
        bodies = _on_fewest_pages(sheet, room, headings.types)
    return [
        moved(header.panels, inside.x, inside.y)
        + moved(body, room.x, room.y)
        + _footer(headings, number, len(bodies), footer_height)
        for number, body in enumerate(bodies, 1)
    ]


def _on_fewest_pages(sheet: Sheet, room: Box, types: Sequence[Type]) -> list[Page]:
    for type in types:
        with contextlib.suppress(TooTall):
            if len(pages := _flow(sheet.blocks, sheet.columns, room, type)) == 1:
                return pages
    return _flow(sheet.blocks, sheet.columns, room, types[0])


def height_of(blocks: Sequence[Block], headings: Headings) -> float:
    """In millimetres, at the usual size of type, with room to spare round each block."""
    width, type = headings.paper.inside.width, headings.types[0]
    return sum(lay(block, width, type).height + 2 * type.gap for block in blocks)


def spacer(paper: Paper, large: bool) -> Page:
    words = Text("This side is blank, so that what follows starts on a leaf of its own.", True)
    laid = lay(words, paper.inside.width, (_LARGE if large else _TYPES)[0])
    return moved(laid.panels, paper.inside.x, paper.inside.y)


def _header(headings: Headings) -> Laid:
    full = headings.paper.inside.width
    width = full - (_QR_MM + GUTTER if headings.link else 0)
    sizes = (24, 20, 18) if headings.large else (20, 17, 14)
    points = next(
        (size for size in sizes if lettering.width(headings.heading, size, True) <= width),
        sizes[-1],
    )
    height = lettering.height(headings.heading, width, points, True)
    parts = [Laid(height, [Panel(PageTitle(headings.heading), Box(0, 0, width, height), points)])]
    type = headings.types[0]
    if headings.subheading:
        parts.append(lay(Text(headings.subheading, small=True), width, type))
    if headings.name_lines:
        words = "Names {0} and {0}" if headings.name_lines > 1 else "Name {0}"
        left = width - lettering.width(words.format(""), type.body) - 1
        line = "_" * int(left / 2 / lettering.width("_", type.body))
        parts += [Laid(1.5, []), lay(Text(words.format(line)), width, type)]
    laid = stacked(parts, 0.5)
    if not headings.link:
        return laid
    qr = Panel(QrCode(headings.link), Box(full - _QR_MM, 0, _QR_MM, _QR_MM), type.smallest)
    return Laid(max(laid.height, _QR_MM), [*laid.panels, qr])


def _footer(headings: Headings, number: int, of: int, height: float) -> list[Panel]:
    inside, points = headings.paper.inside, headings.types[0].smallest
    y = inside.y + inside.height - height
    left = [f"Sheet {headings.code}"] if headings.code else []
    words = " · ".join([*left, *([f"Page {number} of {of}"] if of > 1 else [])])
    # Codes differ in width, and a batch is quicker if what stands beside them does not.
    split = (
        lettering.width(
            "".join("W" if char.isupper() or char.isdigit() else char for char in words), points
        )
        + GUTTER
    )
    panels = [Panel(Footnote(words), Box(inside.x, y, split, height), points)] if words else []
    room = inside.width - split
    credit = headings.credit
    if credit and not lettering.unprintable(credit) and lettering.width(credit, points) <= room:
        panels.append(Panel(Footnote(credit, True), Box(inside.x + split, y, room, height), points))
    return panels


def _around_boards(blocks: Sequence[Block], room: Box, types: Sequence[Type]) -> list[Page]:
    """The boards get the page. The rest goes below or beside them, whichever leaves them larger."""
    at = next(index for index, block in enumerate(blocks) if isinstance(block, Boards))
    boards, above, below = blocks[at], tuple(blocks[:at]), tuple(blocks[at + 1 :])
    assert isinstance(boards, Boards)
    arrangements = [_words_below, *([_words_beside] if below and not above else [])]
    tries = [one(above, boards, below, room, type) for one in arrangements for type in types]
    if best := max(square for square, _ in tries):
        return [next(panels for square, panels in tries if square >= best * _NEARLY)]
    square, panels = _words_below((), boards, (), room, types[0])
    if not square:
        fewer = "fewer boards a page" if len(boards.pictures) > 1 else "a smaller board"
        raise CannotPrint(f"The squares would be too small for their labels. Choose {fewer}.")
    return [panels, *_flow((*above, *below), 1, room, types[0])]


def _words_below(above: Blocks, boards: Boards, below: Blocks, room: Box, type: Type) -> Arranged:
    before, after = (
        [lay(Stack(part), room.width, type)] if part else [] for part in (above, below)
    )
    left = room.height - sum(laid.height + _BREATH for laid in before + after)
    square, laid = lay_boards(boards, room.width, left, type)
    if not square or left < room.height / 3:
        return 0, []
    return square, stacked([*before, laid, *after], _BREATH).panels


def _words_beside(above: Blocks, boards: Boards, below: Blocks, room: Box, type: Type) -> Arranged:
    parts = [lay(block, _SIDE_MM, type) for block in _unstacked(below)]
    side, width = stacked(parts, type.gap * 2), room.width - _SIDE_MM - GUTTER
    square, laid = lay_boards(boards, width, room.height, type)
    if side.height > room.height or not is_legible(side, type):
        return 0, []
    top = min((panel.box.y for panel in laid.panels), default=0)
    return square, laid.panels + moved(
        side.panels, width + GUTTER, min(top, room.height - side.height)
    )


def _unstacked(blocks: Blocks) -> list[Block]:
    """What stood side by side or in a plain stack, one under another."""
    flat: list[Block] = []
    for block in blocks:
        match block:
            case Beside(inner) | Stack(inner, framed=False):
                flat += _unstacked(inner)
            case _:
                flat.append(block)
    return flat


def _flow(blocks: Sequence[Block], columns: int, room: Box, type: Type) -> list[Page]:
    width = (room.width - GUTTER * (columns - 1)) / columns
    runs = [lay(run, width, type) for run in _runs(blocks)]
    if any(run.height > room.height for run in runs):
        raise TooTall("A table or a figure is too tall for a page.")
    gap = type.gap * 1.5
    filled = _fill(runs, room.height, gap)
    if len(filled) <= columns:
        # On a single page, even the columns out.
        limits = (room.height * share / 50 for share in range(1, 51))
        fillings = (_fill(runs, limit, gap) for limit in limits)
        filled = next((even for even in fillings if len(even) <= columns), filled)
    pages: list[Page] = []
    for number, column in enumerate(filled):
        if number % columns == 0:
            pages.append([])
        pages[-1] += moved(stacked(column, gap).panels, number % columns * (width + GUTTER), 0)
    return pages


def _runs(blocks: Sequence[Block]) -> list[Block]:
    """A heading stays with what follows it, and so do the items of a short list."""
    runs: list[list[Block]] = []
    for block in blocks:
        last = runs[-1][-1] if runs else None
        if isinstance(last, Heading) and len(runs[-1]) < 3:
            runs[-1].append(block)
        elif isinstance(last, Items) and isinstance(block, Items) and _follows(last, block):
            runs[-1][-1] = Items(last.items + block.items, last.first)
        else:
            runs.append([block])
    return [Stack(tuple(run)) for run in runs]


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
