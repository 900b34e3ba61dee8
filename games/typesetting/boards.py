"""A page with boards on it. They get most of it, and the rest stands below or beside them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Path, Picture, Role
from games.titles.blocks import Beside, Block, Boards, CannotPrint, Figure, Stack, Text
from games.typesetting import lettering, ornaments
from games.typesetting.flow import flow
from games.typesetting.layout import (
    LEAST_NOTES,
    PADDING,
    column,
    figure,
    is_legible,
    lay,
    least_square,
    notes,
)
from games.typesetting.measures import GUTTER, LARGE, Laid, Type, line_mm, ordinary, stacked
from games.typesetting.panels import Page, moved

_BETWEEN = 6
_BREATH = 4
_SIDE_MM = 54
_FOLDED_MM = 140
_NEARLY = 0.95
"""Larger type is worth this much of the boards' size."""

_WITH_AN_EXAMPLE = 0.9
"""Large print keeps some of an example's labels, so its board is a little less than foreseen."""

_MOST_GROWTH = 1.45

Blocks = tuple[Block, ...]


class Around(NamedTuple):
    above: Blocks
    boards: Boards
    below: Blocks


class _Grid(NamedTuple):
    """How boards are arranged. A square of 0 means that they do not fit."""

    square: float
    across: int = 1
    width: float = 0
    height: float = 0


class _Plan(NamedTuple):
    grid: _Grid
    type: Type
    is_beside: bool


def around(blocks: Sequence[Block]) -> Around | None:
    for at, block in enumerate(blocks):
        if isinstance(block, Boards):
            return Around(tuple(blocks[:at]), block, tuple(blocks[at + 1 :]))
    return None


def in_ordinary_print(sheet: Around, room: Box, large_room: Box) -> list[Page]:
    """A lone board is no bigger than large print could make it. Its words get the difference."""
    largest = math.inf
    stands_alone = (
        sheet.boards.may_stand_alone and not _best(sheet, large_room, [LARGE]).grid.square
    )
    if len(sheet.boards.pictures) == 1 and not stands_alone:
        plain = sheet._replace(below=tuple(map(_unlabelled, sheet.below)))
        share = 1 if plain == sheet else _WITH_AN_EXAMPLE
        (board,) = sheet.boards.pictures
        plain = plain._replace(
            boards=replace(sheet.boards, pictures=(replace(board, text_room=None),))
        )
        largest = _best(plain, large_room, [LARGE]).grid.square * share or largest
    for sizes in ((11, 10), (9, 8)):
        plan = _best(sheet, room, [ordinary(size) for size in sizes], largest)
        if plan.grid.square:
            return [_page(sheet, room, plan)]
    return _boards_then_words(sheet, room, ordinary(11))


def in_a_book(sheet: Around, room: Box) -> list[Page]:
    """It has no large-print twin to keep in mind, and a folded page has smaller type."""
    sizes = (10, 9) if room.width < _FOLDED_MM else (11, 10)
    plans = [_best(sheet, room, [ordinary(size) for size in one]) for one in (sizes, (8,))]
    if plan := next((one for one in plans if one.grid.square), None):
        return [_page(sheet, room, plan)]
    return _boards_then_words(sheet, room, ordinary(sizes[0]))


def in_large_print(sheet: Around, room: Box, ordinary_room: Box) -> list[Page]:
    """Several boards take two pages, rather than be smaller than in ordinary print."""
    plan, count = _best(sheet, room, [LARGE]), len(sheet.boards.pictures)
    if count > 1 and plan.grid.square < _best(sheet, ordinary_room, [ordinary(10)]).grid.square:
        halves = _halves(sheet)
        if square := min(_best(half, room, [LARGE]).grid.square for half in halves):
            return [_page(half, room, _best(half, room, [LARGE], square)) for half in halves]
    if plan.grid.square:
        return [_page(sheet, room, plan)]
    return _boards_then_words(sheet, room, LARGE)


def _halves(sheet: Around) -> list[Around]:
    """The words are shared out too, or repeated if they are all one block."""
    above, boards, below = sheet
    middle = len(boards.pictures) // 2
    first, second = (
        replace(boards, pictures=boards.pictures[half], captions=boards.captions[half])
        for half in (slice(middle), slice(middle, None))
    )
    return [Around(above, first, below[:1]), Around((), second, below[1:] or below)]


def _unlabelled(block: Block) -> Block:
    """Large print leaves the coordinates off an example, which would otherwise have to grow."""
    if isinstance(block, Stack | Beside):
        return replace(block, blocks=tuple(map(_unlabelled, block.blocks)))
    if isinstance(block, Figure):
        return replace(block, picture=replace(block.picture, text_room=None))
    return block


def _boards_then_words(sheet: Around, room: Box, type: Type) -> list[Page]:
    bare = Around((), sheet.boards, ())
    plan = _best(bare, room, [type])
    if not plan.grid.square:
        fewer = "fewer boards a page" if len(sheet.boards.pictures) > 1 else "a smaller board"
        usual = f"The squares would be too small for their labels. Choose {fewer}."
        raise CannotPrint(sheet.boards.when_too_small or usual)
    return [_page(bare, room, plan), *flow((*sheet.above, *sheet.below), 1, room, type)]


def _best(sheet: Around, room: Box, types: Sequence[Type], largest: float = math.inf) -> _Plan:
    plans = []
    for type in types:
        left = room.height - sum(
            column(part, room.width, type).height + _BREATH
            for part in (sheet.above, sheet.below)
            if part
        )
        if left >= room.height / 3:
            plans.append(_Plan(_grid(sheet.boards, room.width, left, type, largest), type, False))
    for type in types if sheet.below and not sheet.above else ():
        side = column(_unstacked(sheet.below), _SIDE_MM, type)
        if side.height <= room.height and is_legible(side, type):
            width = room.width - _SIDE_MM - _BETWEEN
            plans.append(_Plan(_grid(sheet.boards, width, room.height, type, largest), type, True))
    best = max((plan.grid.square for plan in plans), default=0)
    good = (plan for plan in plans if plan.grid.square >= best * _NEARLY)
    return next(good, _Plan(_Grid(0), types[0], False))


def _is_bare(picture: Picture) -> bool:
    """With no lines of its own round it, as dots have none, it would run into its neighbours."""
    edges = (Role.FRAME, Role.GRID)
    return not any(isinstance(one, Path) and one.role in edges for one in picture.shapes)


def _margins(boards: Boards, type: Type) -> tuple[float, float]:
    """The padding of a frame round each, and the height of a caption."""
    padding = PADDING if len(boards.pictures) > 1 and _is_bare(boards.pictures[0]) else 0
    return padding, line_mm(type.body) + type.gap / 2 if boards.captions else 0


def _grid(boards: Boards, width: float, height: float, type: Type, largest: float) -> _Grid:
    pictures, count = boards.pictures, len(boards.pictures)
    wide, tall = max(one.width for one in pictures), max(one.height for one in pictures)
    padding, caption = _margins(boards, type)
    largest = min(largest, (boards.widest_mm or math.inf) / wide)

    def arranged(across: int) -> _Grid:
        down = count // across
        gaps = _BETWEEN * (across - 1) + 2 * padding * across
        drops = _BETWEEN * (down - 1) + (2 * padding + caption) * down
        square = min((width - gaps) / across / wide, (height - drops) / down / tall, largest)
        return _Grid(square, across, gaps + square * wide * across, drops + square * tall * down)

    grid = max(arranged(across) for across in range(1, count + 1) if count % across == 0)
    legible = grid.square >= max(3, *(least_square(one, type) for one in pictures))
    room = (width - GUTTER * (grid.across - 1)) / grid.across
    fits = all(lettering.width(words, type.smallest) <= room for words in boards.captions)
    return grid if legible and fits else _Grid(0)


def _page(sheet: Around, room: Box, plan: _Plan) -> Page:
    grid, type = plan.grid, plan.type
    if plan.is_beside:
        side = min(room.width - grid.width - _BETWEEN, _SIDE_MM * _MOST_GROWTH)
        left = room.width - side - _BETWEEN
        words = _with_notes(_unstacked(sheet.below), side, room.height, type)
        boards = _placed(sheet.boards, plan, left, room.height)
        return boards.panels + moved(words.panels, left + _BETWEEN, 0)
    above = [column(sheet.above, room.width, type)] if sheet.above else []
    left = room.height - sum(laid.height + _BREATH for laid in above)
    below = []
    if sheet.below:
        below = [_with_notes(sheet.below, room.width, left - grid.height - _BREATH, type)]
        left -= below[0].height + _BREATH
    return stacked([*above, _placed(sheet.boards, plan, room.width, left), *below], _BREATH).panels


def _with_notes(blocks: Blocks, width: float, height: float, type: Type) -> Laid:
    """The words grow into this height. If much is still left, it is ruled for writing on."""
    tight = column(blocks, width, type).height
    grown = min(height, tight * _MOST_GROWTH, tight + 35)
    if height - grown < LEAST_NOTES + _BREATH:
        return column(blocks, width, type, grown)
    words = column(blocks, width, type, tight + min(grown - tight, 22))
    return stacked([words, notes(width, height - words.height - _BREATH, type)], _BREATH)


def _placed(boards: Boards, plan: _Plan, width: float, height: float) -> Laid:
    (square, across, used_width, used_height), type = plan.grid, plan.type
    down = len(boards.pictures) // across
    padding, caption = _margins(boards, type)
    wide = (used_width - _BETWEEN * (across - 1)) / across
    tall = (used_height - _BETWEEN * (down - 1)) / down
    spare, slack = (width - used_width) / across, (height - used_height) / down
    panels = []
    for number, picture in enumerate(boards.pictures):
        row, place = divmod(number, across)
        drawn = figure(picture, square, type)
        parts = moved([drawn], (wide - drawn.box.width) / 2, caption + padding)
        indent = parts[0].box.x + min((spot.box.x for spot in picture.spots), default=0) * square
        if padding:
            indent = 1
            parts.insert(0, ornaments.frame(Box(0, caption, wide, round(tall - caption, 2))))
        if boards.captions:
            words = _caption(boards.captions[number], wide + spare / 2, indent, type)
            parts = words + parts
        x, y = place * (wide + _BETWEEN + spare), row * (tall + _BETWEEN + slack)
        panels += moved(parts, x + spare / 2, y + slack / 2)
    if boards.cut_apart:
        xs = [(width + _BETWEEN) * n / across - _BETWEEN / 2 for n in range(1, across)]
        ys = [(height + _BETWEEN) * n / down - _BETWEEN / 2 for n in range(1, down)]
        cuts = [paths.line((x, 0), (x, height)) for x in xs]
        cuts += [ornaments.across(0, width, y) for y in ys]
        panels.append(ornaments.ornament(Box(0, 0, width, height), (cuts, ornaments.TO_CUT)))
    return Laid(height, panels)


def _caption(words: str, width: float, indent: float, type: Type) -> Page:
    """On one line, in smaller type or further left if it must be."""
    indent = max(0, min(indent, width - lettering.width(words, type.smallest) - 0.1))
    sizes = (type.body, type.small, type.smallest)
    fitting = (size for size in sizes if lettering.width(words, size) < width - indent)
    size = next(fitting, type.smallest)
    room = max(width - indent, lettering.width(words, size) + 0.1)
    laid = lay(Text(words), room, replace(type, body=size))
    return moved(laid.panels, indent, line_mm(type.body) - laid.height)


def _unstacked(blocks: Blocks) -> Blocks:
    """What stood side by side or in a plain stack, one under another."""
    flat: list[Block] = []
    for block in blocks:
        match block:
            case Beside(inner) | Stack(inner, framed=False):
                flat += _unstacked(inner)
            case _:
                flat.append(block)
    return tuple(flat)
