"""How many rows a match can hold, and the ways on from a match that is full."""

from games.play.models import Move
from games.play.state.match_state import Kind, MatchState
from games.puzzles.moves import Command
from games.rules import LEADER, Refusal, Seat
from games.rules.notation import tidy

MOST_ROWS = 25_000
"""Over three hours of drawing without a stop. It must stay below what `store` keeps in memory."""

_LEADERS_SPARE_ROWS = 1000
"""So that they can still show what has been made, and put scores right."""

_MOST_HINTS_CARRIED = 100
_WAYS_OUT = (Kind.LEAVE, Kind.RESIGN, Kind.ASK_REMATCH)


def require_room(before: MatchState, after: MatchState, seat: Seat) -> None:
    """Whatever ends a game, leaves it or asks for the next is always let through."""
    is_leader = before.match.hosted and seat == LEADER
    if len(before.rows) < MOST_ROWS + (_LEADERS_SPARE_ROWS if is_leader else 0):
        return
    added = after.rows[len(before.rows) :]
    if not added or added[0].kind in _WAYS_OUT or (after.outcome and not before.outcome):
        return
    if before.match.puzzle:
        raise Refusal(
            f"This puzzle has had {MOST_ROWS:,} entries, and can hold no more. "
            "Start it again, which rubs them all out for good."
        )
    if before.match.hosted:
        raise Refusal("This game can hold no more moves. The host can end it, and start another.")
    raise Refusal("This game can hold no more moves. Give it up, and start another.")


def is_a_fresh_start(state: MatchState, move: str) -> bool:
    is_full = len(state.rows) >= MOST_ROWS
    return is_full and bool(state.match.puzzle) and tidy(move) == Command.RESTART


def emptied(state: MatchState) -> tuple[MatchState, list[str]]:
    """A full puzzle with its rows deleted, and the moves that bring back its count of hints."""
    Move.objects.filter(match=state.match).delete()
    hints = min(state.referee.state.hints, _MOST_HINTS_CARRIED)
    blank = MatchState(state.match, state.players, state.devices, state.referee.after(0))
    return blank, [Command.HINT, Command.RESTART] * hints or [Command.RESTART]
