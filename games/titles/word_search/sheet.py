"""A puzzle with its list of words, and a key with the words circled."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from games.drawing.picture import Scene
from games.lists.languages import language_in
from games.rules.grid import Cell
from games.titles.blocks import (
    Beside,
    Boards,
    Dealt,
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
from games.titles.word_search.making import make
from games.titles.word_search.puzzle import Board, Hidden, HiddenWords, LeftOut
from games.titles.word_search.view import SearchView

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


def _deal(version: int, order: Order) -> dict[str, Any]:
    puzzle = make(Board.of(order.options), order.content, order.chance, version)
    return {
        "rows": list(puzzle.rows),
        "hidden": [[one.word, " ".join(map(str, one.run))] for one in puzzle.hidden],
        "left_out": [[one.word, one.reason] for one in puzzle.left_out],
        "own_places": puzzle.own_places,
    }


def _present(version: int, dealt: dict[str, Any], order: Order) -> Sheet:
    puzzle = HiddenWords(
        Board.of(order.options),
        tuple(dealt["rows"]),
        tuple(Hidden(word, tuple(map(Cell.named, run.split()))) for word, run in dealt["hidden"]),
        tuple(LeftOut(word, reason) for word, reason in dealt["left_out"]),
        dealt["own_places"],
    )
    # The first two versions list words in capitals, as their grids have them.
    spelt = spellings(order.content, SMALL.of(order.options)) if version > 2 else {}
    return _sheet(puzzle, spelt, order)


def _sheet(puzzle: HiddenWords, spelt: Mapping[str, str], order: Order) -> Sheet:
    grid, words = puzzle.board.grid, tuple(one.word for one in puzzle.hidden)
    view = SearchView(
        grid,
        puzzle.rows,
        words,
        puzzle.notes,
        small_letters=SMALL.of(order.options),
        language=language_in(order.content),
        spellings=spelt,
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
    return Sheet((board, to_find), (Stack((figure, listing)),), words=words)


SHEETS = (
    SheetKind(
        "play",
        "Puzzle",
        {n: Dealt(partial(_deal, n), partial(_present, n)) for n in (1, 2, 3)},
        fresh=True,
        has_key=True,
        name_lines=1,
        open_deal=True,
    ),
)
