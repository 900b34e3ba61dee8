"""The Domineering sheet: the boards, the rules, and a fresh little game."""

from games.drawing.picture import Picture, Scene
from games.rules import Options, Referee, Setup
from games.titles.blocks import Order
from games.titles.domineering.rules import KIT, RULES, WAYS
from games.titles.examples import Example, example_sheet, random_moves
from games.titles.families.pieces.diagram import diagram, empty_board

_START = Referee.start(RULES, Setup(options={"columns": 4, "rows": 4}))


def blank(options: Options) -> Picture:
    return empty_board(KIT, options)


def _deal(order: Order) -> list[str]:
    return random_moves(_START, order.chance)


def _show(moves: list[str], order: Order) -> Example:
    end = _START.play_all(moves).state
    picture = diagram(end, Scene(numbered=True, coordinates=False), WAYS)
    return Example(picture, 7.5, f"{WAYS[end.mover].capitalize()} has no room, and loses.")


SHEETS = (example_sheet(blank, _deal, _show),)
