"""The clues, across beside down. In large print they may have the next page to themselves."""

import math
from collections.abc import Iterator
from itertools import zip_longest

from games.titles.blocks import Beside, Block, Heading, Order, Stack, Text, how_to_play
from games.titles.quick_crossword.puzzle import WAYS, QuickCrossword

_LARGE_PAGE = (28, 29)
_ORDINARY_PAGE = (42, 46)
"""Characters to a line of a column, and lines to a page, with some to spare."""

_FEW = 10


def clues(puzzle: QuickCrossword, order: Order) -> list[Block]:
    room = _LARGE_PAGE if order.large else _ORDINARY_PAGE
    columns = (_columns(puzzle, way.capitalize(), *room) for way in WAYS)
    blocks: list[Block] = [Beside(tuple(filter(None, pair))) for pair in zip_longest(*columns)]
    if about := puzzle.data.get("about"):
        blocks.append(Text(about, small=True))
    has_room = len(puzzle.runs) <= _FEW and not order.large
    return [*blocks, *how_to_play(order)] if has_room else blocks


def _columns(puzzle: QuickCrossword, heading: str, across: int, down: int) -> Iterator[Block]:
    """A column cannot go over a page, so a long list from a file has several."""
    lines = [f"{run.number}. {run.clue}" for run in puzzle.runs if run.heading == heading]
    pages: list[list[str]] = []
    used = down
    for line in lines:
        needed = math.ceil(len(line) / across)
        if used + needed > down:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += needed
    for number, page in enumerate(pages):
        title = f"{heading}, continued" if number else heading
        yield Stack((Heading(title), Text("\n".join(page))))
