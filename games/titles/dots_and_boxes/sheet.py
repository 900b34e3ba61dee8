"""The Dots and boxes sheet: the boards, the rules, and a fresh example of taking a box."""

from games.drawing.picture import Scene
from games.rules import Referee, Setup
from games.titles.blocks import Order
from games.titles.dots_and_boxes.diagram import blank, diagram
from games.titles.dots_and_boxes.rules import RULES
from games.titles.examples import Example, example_sheet, random_moves

_LETTERS = {1: "X", 2: "O"}
_FEWEST_LINES = 13
_START = Referee.start(RULES, Setup(options={"columns": 3, "rows": 3}))


def _just_took_a_box(game: Referee) -> bool:
    before = game.after(len(game.steps) - 1) if len(game.steps) >= _FEWEST_LINES else game
    return len(game.state.owners) > len(before.state.owners)


def _show(moves: list[str], order: Order) -> Example:
    game = _START.play_all(moves)
    scene = Scene(coordinates=not order.large, mark_last=False)
    picture = diagram(game.state, scene, _LETTERS).pointing_out(moves[-1:])
    words = f"{_LETTERS[game.steps[-1].seat]} drew the marked line, closed a box, and goes again."
    return Example(picture, 10, words)


SHEETS = (
    example_sheet(blank, lambda order: random_moves(_START, order.chance, _just_took_a_box), _show),
)
