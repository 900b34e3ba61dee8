"""The Tetrominoes sheet: the boards, the rules, and the shapes beside a fresh opening."""

from games.titles.blocks import Beside, Dealt, Figure, Order, Sheet, SheetKind, boards_and_aside
from games.titles.families.pieces.sheet import (
    draw_opening,
    opening_moves,
    opening_picture,
)
from games.titles.tetrominoes.diagram import blank, seven_shapes
from games.titles.tetrominoes.rules import RULES
from games.titles.tetrominoes.shapes import letter_of


def _deal(order: Order) -> list[str]:
    """Four legal moves, each with another shape while the board allows it."""
    return draw_opening(RULES, order.options, order.chance, letter_of)


def _sheet(example: list[str], order: Order) -> Sheet:
    shapes = Figure(seven_shapes(), 3.6)
    figures = Beside((shapes, Figure(opening_picture(RULES, example, order), 4.1)))
    aside = (figures, *opening_moves(example, order))
    return boards_and_aside(order, blank(order.options), "The shapes, and an opening", aside)


SHEETS = (
    SheetKind(
        "play", "Playing sheet", {1: Dealt(_deal, _sheet)}, boards_a_page=(4, 1, 2), fresh=True
    ),
)
