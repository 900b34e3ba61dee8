"""The title of a puzzle in a newspaper's grid, with one to a sheet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from games.drawing.picture import Picture
from games.engines.protocol import Grade
from games.puzzles import diagram, progress
from games.puzzles.progress import StoredPuzzle
from games.puzzles.rules import PuzzleRules
from games.titles.blocks import Block, Boards, Figure, Order, Sheet, Stack
from games.titles.families.logic.sheet import puzzle_sheet
from games.titles.families.newspaper.puzzle import Gridded
from games.titles.title import Play, Title

Kind = TypeVar("Kind", bound=Gridded)

_LARGEST_SQUARE_MM = 26
_KEY_MM = 52


def newspaper_title(
    key: str,
    folder: Path,
    kind: type[Kind],
    under_the_grid: Callable[[Kind, Order], Sequence[Block]],
    example_move: str,
    cover: Callable[[], Picture],
) -> Title:
    sheet = puzzle_sheet((kind,), partial(_present, kind, under_the_grid), ())
    return Title(
        key=key,
        folder=folder,
        sheets=(replace(sheet, label="Puzzle"),),
        cover=cover,
        play=Play(PuzzleRules(kind, example_move), diagram.diagram),
        puzzle=kind,
    )


def card_of(puzzle: Gridded, letters: str) -> Picture:
    """With a letter or a dot for each place."""
    entries = [None if one == "." else puzzle.value_of(one) for one in letters]
    written = diagram.written(puzzle, entries)
    return diagram.picture(puzzle.paper(), written, "A small grid, with one word filled in.")


def _present(
    kind: type[Kind],
    under_the_grid: Callable[[Kind, Order], Sequence[Block]],
    rows: list[StoredPuzzle],
    order: Order,
) -> Sheet:
    (row,) = rows
    puzzle, answer = kind.read(row["clues"]), progress.answer_in(row)
    blank = diagram.blank(puzzle)
    board = Boards(
        (blank,),
        widest_mm=_LARGEST_SQUARE_MM * blank.width,
        may_stand_alone=bool(puzzle.runs[0].heading),
    )
    solved = diagram.answered(puzzle, answer, puzzle.key_paper())
    return Sheet(
        (board, *under_the_grid(puzzle, order)),
        (Stack((Figure(solved, _KEY_MM / solved.width),)),),
        grade=Grade(row["grade"]) if row["grade"] else None,
        words=puzzle.drawn_words(answer),
        sparing=puzzle.drawn_words(answer),
        faces_up=True,
    )
