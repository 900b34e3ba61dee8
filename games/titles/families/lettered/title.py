"""The title of a puzzle of words, with one puzzle to a sheet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from games.drawing.picture import Picture, Scene
from games.engines.protocol import Grade
from games.puzzles import diagram, progress
from games.puzzles.progress import StoredPuzzle
from games.puzzles.rules import PuzzleRules
from games.rules import Content, Options
from games.titles.blocks import Dealt, Order, Sheet, SheetKind
from games.titles.families.lettered.puzzle import Lettered
from games.titles.families.logic.sheet import deal
from games.titles.families.spelling.small_letters import SMALL_LETTERS
from games.titles.title import Ask, Need, Play, Title, Variation

Kind = TypeVar("Kind", bound=Lettered)


def lettered_title(
    key: str,
    folder: Path,
    kind: type[Kind],
    present: Callable[[Kind, Sequence[int], Order], Sheet],
    *,
    need: Need,
    sample: Content,
    example_move: str,
    card: tuple[Options, str],
    variations: tuple[Variation, ...] = (),
    asks: tuple[Ask, ...] = (),
    earlier: tuple[type[Kind], ...] = (),
) -> Title:
    """`present` is given a puzzle and its answer. `card` is options and moves, on the sample.

    `earlier` deal the sheet's earlier versions, from the first, for codes that have been printed.
    """
    play = Play(PuzzleRules(kind, example_move), diagram.diagram, sample=sample)
    makers = {
        version: Dealt(
            partial(deal, dealer), partial(_present, kind, present), partial(_pictures, dealer)
        )
        for version, dealer in enumerate((*earlier, kind), 1)
    }
    return Title(
        key=key,
        folder=folder,
        sheets=(
            SheetKind(
                "play", "Puzzle", makers, fresh=True, has_key=True, name_lines=1, graded=True
            ),
        ),
        cover=partial(_cover, play, *card),
        needs=(need,),
        variations=(*variations, SMALL_LETTERS),
        asks=asks,
        play=play,
        puzzle=kind,
        left_out=kind.left_out,
        for_a_list=lambda rows: {},
    )


def _pictures(kind: type[Lettered], order: Order) -> Sequence[str]:
    """With the chance that `deal` gives to a page's first puzzle."""
    return kind.pictured(order.options, order.content, order.chance.branch("0/0"))


def _present(
    kind: type[Kind],
    present: Callable[[Kind, Sequence[int], Order], Sheet],
    rows: list[StoredPuzzle],
    order: Order,
) -> Sheet:
    (row,) = rows
    sheet = present(kind.read(row["clues"]), progress.answer_in(row), order)
    return replace(sheet, grade=Grade(row["grade"]))


def _cover(play: Play, options: Options, moves: str) -> Picture:
    view = play.start(options).play_all(moves.split()).view(None)
    return diagram.diagram(view, Scene(coordinates=False), {})
