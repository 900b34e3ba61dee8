"""Fresh positions for a sheet. Printed codes depend on exactly what is drawn here."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from games.rules import Referee
from games.rules.chance import Chance
from games.rules.grid import Cell


def find_a_win(
    start: Referee,
    chance: Chance,
    winning_squares: Callable[[Any], list[Cell]],
    will_do: Callable[[Any, Cell], bool],
) -> list[str]:
    """A game in which nobody has missed a win, and then the one square that now wins.

    Both functions take a position: one finds the mover's wins, and the other turns dull ones down.
    """
    for attempt in count():
        referee = start
        while referee.to_act and not winning_squares(referee.state):
            move = chance.pick(referee.legal_moves() or [], f"{attempt}/{len(referee.steps)}")
            referee = referee.play(move)
        squares = winning_squares(referee.state)
        if len(squares) == 1 and will_do(referee.state, squares[0]):
            return [*(step.text for step in referee.steps), str(squares[0])]
    raise AssertionError("unreachable")


def before_the_win(start: Referee, moves: Sequence[str]) -> tuple[Referee, Cell]:
    return start.play_all(moves[:-1]), Cell.named(moves[-1])
