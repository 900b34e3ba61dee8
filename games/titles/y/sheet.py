"""The Y sheet: the boards, the rules, and a fresh example of a winning chain."""

from games.drawing.picture import Scene
from games.rules import Referee, Setup
from games.titles.blocks import Order
from games.titles.examples import Example, example_sheet, random_moves
from games.titles.families.hexagons.swap import SWAP_STEP
from games.titles.families.lines.drawing import LETTERS
from games.titles.y.diagram import blank, diagram
from games.titles.y.rules import RULES

_START = Referee.start(RULES, Setup(options={"size": 6}))


def _show(moves: list[str], order: Order) -> Example:
    position = _START.play_all(moves).state
    picture = diagram(position, Scene(coordinates=False, mark_last=False), LETTERS)
    words = f"{LETTERS[3 - position.mover]} has joined all three sides."
    return Example(picture, 5.5, words, steps=(SWAP_STEP,) if order.options["swap"] else ())


SHEETS = (example_sheet(blank, lambda order: random_moves(_START, order.chance), _show, (4, 1, 2)),)
