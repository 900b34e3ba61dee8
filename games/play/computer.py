"""The computer's part in a match. It thinks in the worker pool, outside any transaction."""

import contextlib
import logging
import time

from games.engines import review
from games.engines.protocol import Remark
from games.play import actions, thinking
from games.play.actions import Action, Overtaken
from games.play.standing import Standing
from games.play.thinking import Question
from games.rules import Refusal, Seat
from games.rules.chance import Chance
from games.titles.registry import TITLES
from paperplay import pool

SECONDS = 0.9
"""For a move, leaving room within a second to pass it between processes."""

_LEAST_SECONDS = 0.05
_INTERRUPTIONS = (pool.Busy, pool.Crashed, pool.TookTooLong)

logger = logging.getLogger(__name__)


class Unavailable(Refusal):
    def __init__(self) -> None:
        super().__init__("The computer is busy just now. Try again in a moment.")


def take_its_turn(standing: Standing, whole: bool = True) -> Standing:
    """Play the computer's move, and if `whole`, any extra turns too.

    If it is interrupted, nothing is written, and the next request starts again.
    """
    match, deadline = standing.match, time.monotonic() + SECONDS
    while seat := standing.computer_seat:
        asked = Question(
            match.title_key,
            standing.referee.view(seat),
            seat,
            standing.names,
            max(_LEAST_SECONDS, deadline - time.monotonic()),
            standing.players[seat].level,
            Chance(match.seed).branch(f"computer/{len(standing.rows)}").sealed(),
        )
        try:
            move = Action(
                "move", pool.THINKERS.run(thinking.choose, asked), seat, len(standing.rows)
            )
            actions.act(standing, move, as_computer=True)
        except Overtaken:
            pass
        except _INTERRUPTIONS as error:
            logger.warning("The computer's move was put off: %r", error)
            return standing
        standing = standing.reloaded()
        if not whole:
            break
    return standing


def hint(standing: Standing, seat: Seat) -> Remark:
    view = standing.referee.view(seat)
    try:
        return pool.THINKERS.run(
            thinking.hint, Question(standing.match.title_key, view, seat, standing.names, SECONDS)
        )
    except _INTERRUPTIONS as error:
        raise Unavailable from error


def look_back(standing: Standing) -> list[review.Note]:
    game = review.Game.of(standing.referee, standing.names, standing.resigned)
    try:
        return pool.THINKERS.run(thinking.look_back, (standing.match.title_key, game))
    except _INTERRUPTIONS as error:
        raise Unavailable from error


def warm_up() -> None:
    keys = [key for key, title in TITLES.items() if title.play and title.play.has_computer]
    with contextlib.suppress(*_INTERRUPTIONS):
        pool.THINKERS.run(thinking.warm_up, keys)
