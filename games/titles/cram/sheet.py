"""The Cram sheet: the boards, the rules and a fresh opening."""

from games.drawing.picture import Picture
from games.rules import Options
from games.titles.blocks import Dealt, Figure, Order, Sheet, SheetKind, boards_and_aside
from games.titles.cram.rules import KIT, RULES
from games.titles.families.pieces.diagram import empty_board
from games.titles.families.pieces.sheet import draw_opening, opening_moves, opening_picture

_EXAMPLE_MM = 35


def blank(options: Options) -> Picture:
    return empty_board(KIT, options)


def _deal(order: Order) -> list[str]:
    return draw_opening(RULES, order.options, order.chance)


def _sheet(example: list[str], order: Order) -> Sheet:
    picture = opening_picture(RULES, example, order)
    aside = (Figure(picture, _EXAMPLE_MM / picture.height), *opening_moves(example, order))
    return boards_and_aside(order, blank(order.options), "An opening", aside)


SHEETS = (
    SheetKind(
        "play", "Playing sheet", {1: Dealt(_deal, _sheet)}, boards_a_page=(4, 1, 2, 6), fresh=True
    ),
)
