"""A match's countdown, as templates/play/timer.html shows it."""

from typing import NamedTuple

from games.play.state import clocks
from games.play.state.match_state import MatchState


class Timer(NamedTuple):
    left: int
    running: str
    up: str

    is_stopped: bool = False
    """In a pause, or until someone has taken the device."""


def timer_of(state: MatchState) -> Timer | None:
    if (clock := clocks.clock_of(state)) is None:
        return None
    left, is_stopped = clocks.read(state, clock)
    running, up = (
        ("to discuss", "Time to choose") if clock.is_to_discuss else ("left", "Time is up")
    )
    return Timer(left, f"{running}, paused" if state.match.paused else running, up, is_stopped)
