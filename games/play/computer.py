"""The computer's part in a match. It thinks in the worker pool, outside any transaction."""

import contextlib
import logging
import time

from django.core.cache import cache

from games.engines import review
from games.engines.protocol import Grade, Problem, Remark
from games.play import thinking
from games.play.state import actions, store
from games.play.state.actions import Action, Overtaken
from games.play.state.match_state import MatchState
from games.play.state.viewer import Viewer
from games.play.thinking import Position
from games.rules import Refusal, Seat
from games.rules.chance import Chance
from games.titles.registry import TITLES
from games.web import pool
from games.web.pool import Interrupted

SECONDS = 0.9
"""For a move, leaving room within a second to pass it between processes."""

_REVIEW_SECONDS = 5
_LEAST_SECONDS = 0.05

logger = logging.getLogger(__name__)


class Unavailable(Refusal):
    def __init__(self) -> None:
        super().__init__("The computer is busy just now. Try again in a moment.")


async def take_its_turn(viewer: Viewer, whole: bool = True) -> Viewer:
    """Play the computer's move, and if `whole`, any extra turns too.

    If it is interrupted, nothing is written, and the next request starts again.
    """
    state, deadline = viewer.state, time.monotonic() + _shared(SECONDS)
    while seat := state.computer_seat:
        asked = Position(
            state.match.title_key,
            state.referee.view(seat),
            seat,
            state.names,
            max(_LEAST_SECONDS, deadline - time.monotonic()),
            state.players[seat].level,
            Chance(state.match.seed).branch(f"computer/{len(state.rows)}").sealed(),
        )
        try:
            text = await pool.THINKERS.submit(thinking.choose, asked, asked.level)
            move = Action("move", text, seat, len(state.rows))
            state = actions.act(viewer.at(state), move, as_computer=True).state
        except Overtaken:
            state = store.load(state.match.pk)
        except Interrupted as error:
            logger.warning("The computer's move was put off: %r", error)
            break
        if not whole:
            break
    return viewer.at(state)


async def hint(state: MatchState, seat: Seat) -> Remark:
    view = state.referee.view(seat)
    asked = Position(state.match.title_key, view, seat, state.names, _shared(SECONDS))
    try:
        return await pool.THINKERS.submit(thinking.hint, asked)
    except Interrupted as error:
        raise Unavailable from error


async def look_back(state: MatchState) -> list[review.Note]:
    """Kept for a while: thinking is bounded by the clock, so a reload could say something else."""
    key = f"review/{state.match.pk}/{len(state.rows)}"
    notes: list[review.Note] | None = cache.get(key)
    if notes is None:
        game = review.Game.of(state.referee, state.names, state.resigned)
        asked = (state.match.title_key, game, _shared(_REVIEW_SECONDS, among=2))
        try:
            notes = await pool.THINKERS.submit(thinking.look_back, asked)
        except Interrupted as error:
            raise Unavailable from error
    return cache.get_or_set(key, notes) or []


async def puzzle(title_key: str, grade: Grade, seed: str) -> Problem:
    """Kept for a while, since every press on its page asks for it again."""
    key = f"puzzle/{title_key}/{grade}/{seed[:100]}/{hash(seed)}"
    made: Problem | None = cache.get(key)
    if made is None:
        try:
            made = await pool.THINKERS.submit(thinking.puzzle, (title_key, grade, seed))
        except Interrupted as error:
            raise Unavailable from error
        cache.set(key, made)
    return made


def warm_up() -> None:
    keys = [key for key, title in TITLES.items() if title.play and title.play.has_computer]
    with contextlib.suppress(Interrupted):
        pool.THINKERS.run(thinking.warm_up, keys)


def _shared(seconds: float, among: int = 6) -> float:
    """Once this many are waiting, each gets less thought, so that the last is served soon."""
    return seconds * min(1, among / (1 + pool.THINKERS.waiting))
