"""The Paper soccer sheet: pitches, the rules, and a fresh example of a bounce."""

from games.drawing.picture import Scene
from games.rules import Referee, Setup
from games.titles.blocks import Order
from games.titles.examples import Example, example_sheet
from games.titles.paper_soccer.diagram import blank, diagram
from games.titles.paper_soccer.rules import RULES

_START = Referee.start(RULES, Setup(options={"columns": 4, "rows": 4}))
_LETTERS = {1: "X", 2: "O"}
_FEWEST_KICKS = 4


def _deal(order: Order) -> list[str]:
    """Kicks that keep the game going, up to a bounce."""
    game = _START
    while len(game.steps) < _FEWEST_KICKS or not game.state.is_bouncing:
        tries = [game.play(move) for move in game.legal_moves() or []]
        game = order.chance.pick([one for one in tries if one.to_act], len(game.steps))
    return [step.text for step in game.steps]


def _show(moves: list[str], order: Order) -> Example:
    end = _START.play_all(moves).state
    picture = diagram(end, Scene(coordinates=False, mark_last=False), _LETTERS)
    met = "the wall" if end.ball in end.pitch.solid else "an old dot"
    return Example(picture, 5.5, f"{_LETTERS[end.mover]} has reached {met}, and goes again.")


SHEETS = (example_sheet(blank, _deal, _show),)
