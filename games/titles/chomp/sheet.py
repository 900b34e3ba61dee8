"""The Chomp sheet: the bars, the rules, and a fresh example of two bites."""

from games.drawing.picture import Scene
from games.rules import Referee, Setup
from games.rules.grid import Cell
from games.titles.blocks import Order
from games.titles.chomp.diagram import blank, diagram
from games.titles.chomp.rules import RULES
from games.titles.examples import Example, example_sheet

_START = Referee.start(RULES, Setup(options={"columns": 5, "rows": 3}))
_NAMES = {1: "first player", 2: "second player"}


def _two_bites(order: Order) -> list[str]:
    """One is higher and further left than the other, so either can be taken first."""
    left, right = sorted(order.chance.shuffled(range(1, 5), "columns")[:2])
    low, high = sorted(order.chance.shuffled(range(3), "rows")[:2])
    return order.chance.shuffled((str(Cell(left, high)), str(Cell(right, low))), "order")


def _show(moves: list[str], order: Order) -> Example:
    scene = Scene(numbered=True, coordinates=False)
    picture = diagram(_START.play_all(moves).state, scene, _NAMES)
    return Example(picture, 8, "Each bite starts at its number.", "Two bites")


SHEETS = (example_sheet(blank, _two_bites, _show, boards_a_page=(6, 1, 2, 4)),)
