"""The SOS sheet: the boards, the rules, and a fresh example of scoring."""

from games.drawing.picture import Scene
from games.rules import Referee, Setup
from games.rules.wording import counted
from games.titles.blocks import Order
from games.titles.examples import Example, example_sheet, random_moves
from games.titles.sos.diagram import blank, diagram
from games.titles.sos.rules import RULES

_START = Referee.start(RULES, Setup(options={"columns": 4, "rows": 4}))
_NAMES = {1: "One player", 2: "The other"}
_LETTERS_SHOWN = range(6, 12)


def _deal(order: Order) -> list[str]:
    """A game up to its first SOS, of a length to read at a glance."""
    attempt = 0
    while True:
        chance = order.chance.branch(attempt)
        moves = random_moves(_START, chance, lambda game: bool(game.state.scored))
        if len(moves) in _LETTERS_SHOWN:
            return moves
        attempt += 1


def _show(moves: list[str], order: Order) -> Example:
    game = _START.play_all(moves).state
    picture = diagram(game, Scene(coordinates=False, mark_last=False), _NAMES)
    words = f"Whoever finished SOS scores {counted(game.just_scored, 'point')}, and goes again."
    return Example(picture, 8, words)


SHEETS = (example_sheet(blank, _deal, _show),)
