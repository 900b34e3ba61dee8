"""A small child's sheet: one big thing to do, and a picture that shows how."""

from dataclasses import replace

from games.puzzles.picked import Picked
from games.puzzles.progress import StoredPuzzle
from games.puzzles.puzzle import Puzzle
from games.titles.blocks import Beside, Figure, Heading, Order, Sheet, Stack, how_to_play
from games.titles.families.logic.sheet import present_puzzles

_HOW_MM = 52, 20


def present_picked(
    kind: type[Puzzle], example: StoredPuzzle, rows: list[StoredPuzzle], order: Order
) -> Sheet:
    sheet, first = present_puzzles(kind, example, rows, order), kind.read(rows[0]["clues"])
    assert isinstance(first, Picked)
    how = first.how()
    figure = Figure(how, min(_HOW_MM[0] / how.width, _HOW_MM[1] / how.height))
    shown = Stack((Heading("Like this"), figure), framed=True)
    words = how_to_play(replace(order, steps=first.steps(order.steps)) if order.steps else order)
    blocks = (sheet.blocks[0], Beside((Stack(words), shown)))
    return replace(sheet, blocks=blocks, answers=sheet.answers if first.has_one_answer else ())
