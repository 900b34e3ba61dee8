"""The Hex sheet: the boards, the rules, and a fresh example of a winning chain."""

from games.drawing.picture import Scene
from games.rules import Referee, Setup
from games.titles.blocks import Order
from games.titles.examples import Example, example_sheet, random_moves
from games.titles.families.hexagons.swap import SWAP_STEP
from games.titles.families.lines.drawing import LETTERS
from games.titles.hex.diagram import blank, diagram
from games.titles.hex.rules import GOALS, RULES

_START = Referee.start(RULES, Setup(options={"columns": 5, "rows": 5}))


def _show(moves: list[str], order: Order) -> Example:
    position = _START.play_all(moves).state
    winner = position.marks[position.chain[0]]
    picture = diagram(position, Scene(coordinates=False, mark_last=False), LETTERS)
    words = f"{LETTERS[winner]} has joined {GOALS[winner]}."
    return Example(picture, 5.5, words, steps=(SWAP_STEP,) if order.options["swap"] else ())


SHEETS = (example_sheet(blank, lambda order: random_moves(_START, order.chance), _show, (2, 1, 4)),)
