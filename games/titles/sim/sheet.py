"""The Sim sheet: the dots, the rules, and a fresh example of a lost game."""

from itertools import combinations

from games.drawing.picture import Scene
from games.rules import Referee
from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.examples import Example, example_sheet
from games.titles.sim.diagram import blank, diagram
from games.titles.sim.rules import DOTS, RULES, Position

_NAMES = {1: "Solid", 2: "Dashed"}


def lost_game(chance: Chance) -> Position:
    """A game that is short enough to read at a glance: the loser draws a triangle and one more."""
    loser = 1 + chance.below(2, "loser")
    corners = chance.pick(list(combinations(DOTS, 3)), "triangle")
    sides = chance.shuffled(combinations(corners, 2), "sides")
    position, waiting = Position(), list(sides)
    while not position.triangle:
        turn = len(position.drawn)
        if position.mover == loser and turn >= 2:
            line = waiting.pop()
        else:
            others = [one for one in position.safe_lines(position.mover) if one not in sides]
            line = chance.pick(others, turn)
        position = RULES.apply(position, position.mover, line)
    return position


def _deal(order: Order) -> list[str]:
    return [RULES.format(line) for _, line in lost_game(order.chance).drawn]


def _show(moves: list[str], order: Order) -> Example:
    lost = Referee.start(RULES).play_all(moves).state
    words = f"{_NAMES[3 - lost.mover]} made {'-'.join(lost.triangle)}, and lost."
    return Example(diagram(lost, Scene(coordinates=False), _NAMES), 5.5, words)


SHEETS = (example_sheet(blank, _deal, _show),)
