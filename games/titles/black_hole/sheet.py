"""The Black hole sheet: the boards, the rules, and a fresh example of a finished game."""

from games.drawing.picture import Scene
from games.rules import Referee
from games.titles.black_hole.diagram import blank, diagram
from games.titles.black_hole.rules import RULES
from games.titles.blocks import Order
from games.titles.examples import Example, example_sheet, random_moves

_START = Referee.start(RULES)
_NAMES = {1: "Plain", 2: "Underlined"}


def _show(moves: list[str], order: Order) -> Example:
    end = _START.play_all(moves).state
    first, second = end.board.swallowed(1), end.board.swallowed(2)
    verdict = "It is a draw" if first == second else f"{_NAMES[1 if first < second else 2]} wins"
    words = f"The hole swallows {first} plain and {second} underlined. {verdict}."
    return Example(diagram(end, Scene(coordinates=False), _NAMES), 6.5, words)


SHEETS = (example_sheet(blank, lambda order: random_moves(_START, order.chance), _show),)
