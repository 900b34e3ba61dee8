"""Who is awaited and who has won. A match among friends stores both, so lists need no replay."""

from collections.abc import Iterable

from games.play.state.match_state import MatchState
from games.rules import Seat


def bits(seats: Iterable[Seat]) -> int:
    return sum(1 << seat for seat in set(seats))


def awaited(state: MatchState) -> set[Seat]:
    """Those who are to move, or to answer a request. Nobody waits until a guest has come."""
    here = {seat for seat, player in state.players.items() if player.seated}
    if len(here) < 2 or state.match.continued:
        return set()
    asked = here - {state.offer.seat} if state.offer else set()
    return asked.union(state.to_act) - state.left


def columns(state: MatchState) -> dict[str, int]:
    """A draw is a win for everyone. What was won together is a win for nobody."""
    if not state.match.is_among_friends:
        return {"awaited": 0, "winners": 0}
    outcome = state.outcome
    winners = outcome.winners if outcome and not outcome.together else ()
    return {"awaited": bits(awaited(state)), "winners": bits(winners)}
