"""A puzzle with its list of words, and a key with the words circled."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from games.drawing.picture import Scene
from games.lists.languages import language_in
from games.titles.blocks import (
    Beside,
    Boards,
    Figure,
    Heading,
    Order,
    Sheet,
    SheetKind,
    Stack,
    Text,
)
from games.titles.families.spelling.letters import spellings
from games.titles.families.spelling.small_letters import SMALL
from games.titles.word_search.diagram import letters
from games.titles.word_search.making import EDITIONS, make
from games.titles.word_search.puzzle import Board
from games.titles.word_search.sight import Sight

_KEY_MM = 50
_WIDEST_MM = 165

# Letters round the edge would look like part of the puzzle.
_ON_PAPER = Scene(coordinates=False, mark_last=False)


def _in_columns(lines: Sequence[str], columns: int) -> Beside:
    each = math.ceil(len(lines) / columns)
    return Beside(
        tuple(
            Text("\n".join(lines[at : at + each]), look="ticks")
            for at in range(0, len(lines), each)
        )
    )


def _sheet(version: int, order: Order) -> Sheet:
    puzzle = make(Board.of(order.options), order.content, order.chance, version)
    grid, words = puzzle.board.grid, tuple(one.word for one in puzzle.hidden)
    view = Sight(
        grid,
        puzzle.rows,
        words,
        puzzle.notes,
        small_letters=SMALL.of(order.options),
        language=language_in(order.content),
        spellings=spellings(order.content, SMALL.of(order.options)),
    )
    words = tuple(map(view.listed, words))
    notes = Text(" ".join(puzzle.notes), small=True)
    heading = f"Find and circle these {len(words)} words" if words[1:] else "Find this word"
    longest = max(map(len, words))
    columns = _in_columns(words, 4 if longest <= 8 else 3 if longest <= 12 else 2)
    board = Boards((letters(view, _ON_PAPER),), widest_mm=_WIDEST_MM)
    solved = letters(replace(view, found=puzzle.hidden), _ON_PAPER)
    figure = Figure(solved, _KEY_MM / max(grid.columns, grid.rows))
    listing = Text("\n".join([", ".join(words), *puzzle.notes]), small=True)
    to_find = Stack((Heading(heading), columns, notes), framed=True)
    return Sheet((board, to_find), (Stack((figure, listing)),))


SHEETS = (
    SheetKind(
        "play",
        "Puzzle",
        {version: partial(_sheet, version) for version in EDITIONS},
        fresh=True,
        has_key=True,
        name_lines=1,
        open_deal=True,
    ),
)
