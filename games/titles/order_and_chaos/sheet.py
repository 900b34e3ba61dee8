"""The Order and chaos sheet: the boards, the rules, and a fresh example of five alike."""

from dataclasses import replace

from games.drawing.picture import Scene
from games.rules import Referee
from games.titles.blocks import Boards, Dealt, Order, Sheet, SheetKind
from games.titles.examples import Example, with_example
from games.titles.order_and_chaos.diagram import blank, diagram
from games.titles.order_and_chaos.fives import EVERY_FIVE, GRID, OTHER
from games.titles.order_and_chaos.rules import ROLES, RULES

_SIDES = "Order: __________  Chaos: __________"


def _deal(order: Order) -> list[str]:
    """A five, among too few other letters to make a second."""
    five = order.chance.pick(EVERY_FIVE, "five")
    away = [cell for cell in GRID if cell not in (*five.line, five.sixth)]
    letters = five.letter * 3 + OTHER[five.letter] * 4
    others = zip(order.chance.shuffled(away, "others"), letters, strict=False)
    written = (*others, *((cell, five.letter) for cell in five.line))
    return [f"{cell}{letter}" for cell, letter in written]


def _present(moves: list[str], order: Order) -> Sheet:
    game = Referee.start(RULES).play_all(moves).state
    picture = diagram(game, Scene(coordinates=False, mark_last=False), ROLES)
    board = blank(order.options)
    sheet = with_example(order, board, Example(picture, 6, "Five alike, so Order wins."))
    if order.large:
        return sheet
    boards = Boards((board,) * order.boards, (_SIDES,) * order.boards)
    return replace(sheet, blocks=(boards, *sheet.blocks[1:]))


SHEETS = (
    SheetKind("play", "Playing sheet", {1: Dealt(_deal, _present)}, (4, 1, 2, 6), fresh=True),
)
