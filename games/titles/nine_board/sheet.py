"""The Nine-board sheet: the boards, the rules, and a fresh example of being sent to a board."""

from dataclasses import replace
from itertools import count

from games.drawing import paths
from games.drawing.picture import Path, Picture, Role, Scene
from games.rules import Referee
from games.titles.blocks import Order
from games.titles.examples import Example, example_sheet
from games.titles.families.lines.drawing import LETTERS
from games.titles.nine_board.diagram import blank, diagram
from games.titles.nine_board.rules import PLACES, RULES, Position, board_of

_MOVES = 7


def _just_sent_away(order: Order) -> list[str]:
    """An opening whose last move sends the other player to a different board."""
    for attempt in count():
        referee = Referee.start(RULES)
        for number in range(_MOVES):
            referee = referee.play(
                order.chance.pick(referee.legal_moves() or [], f"{attempt}/{number}")
            )
        position = referee.state
        if not position.closed and board_of(position.moves[-1]) not in position.playable:
            return [step.text for step in referee.steps]
    raise AssertionError("unreachable")


def _example(position: Position) -> Picture:
    picture = diagram(position, Scene(coordinates=False, mark_last=False), LETTERS)
    last = next(spot.box for spot in picture.spots if spot.recent)
    ground, *rest = picture.shapes
    return replace(picture, shapes=(ground, Path(Role.SOLID, paths.rectangle(last), 1), *rest))


def _show(moves: list[str], order: Order) -> Example:
    position = Referee.start(RULES).play_all(moves).state
    place = PLACES[position.playable[0]]
    words = f"The shaded X is in a {place} square, so O plays in the {place} board."
    return Example(_example(position), 5, words)


SHEETS = (example_sheet(blank, _just_sent_away, _show, (2, 1, 4)),)
