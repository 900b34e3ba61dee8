"""The few things that friends can say to each other in a match."""

from datetime import datetime
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from games.play.state.match_state import MatchState
from games.play.state.viewer import Viewer
from games.rules import Seat


class Reaction(NamedTuple):
    key: str
    """It is stored, so it never changes."""

    face: str
    words: str


REACTIONS = {
    one.key: one
    for one in (
        Reaction("hello", "👋", "Hello!"),
        Reaction("good-move", "👏", "Good move!"),
        Reaction("thinking", "🤔", "Let me think…"),
        Reaction("oops", "🙈", "Oops!"),
        Reaction("close", "😅", "That was close!"),
        Reaction("good-game", "🤝", "Good game!"),
    )
}


def can_talk(viewer: Viewer) -> bool:
    state = viewer.state
    if not state.match.is_among_friends or state.match.continued or len(viewer.mine) != 1:
        return False
    return any(visitor != viewer.visitor for visitor in state.devices)


def shown_to(viewer: Viewer) -> dict[Seat, Reaction]:
    """Someone who is only watching is shown none."""
    state = viewer.state
    if not viewer.mine:
        return {}
    return {
        seat: REACTIONS[player.reaction]
        for seat, player in state.players.items()
        if player.reaction and player.reacted and _is_still_news(state, player.reacted)
    }


def _is_still_news(state: MatchState, said: datetime) -> bool:
    """Until play has gone right round, so that a friend who looks tomorrow still sees it."""
    since = takewhile(lambda row: row.played > said, reversed(state.rows))
    turns = groupby(row.seat for row in since)
    return next(islice(turns, len(state.players), None), None) is None
