"""One browser, looking at a match."""

import copy
from dataclasses import dataclass, replace
from functools import partial

from django.http import Http404

from games.play.state.match_state import MatchState
from games.rules import LEADER, Seat


@dataclass(frozen=True)
class Viewer:
    state: MatchState
    visitor: str = ""

    def at(self, state: MatchState) -> "Viewer":
        return Viewer(state, self.visitor)

    @property
    def mine(self) -> tuple[Seat, ...]:
        """The seats that it may move for."""
        return self.state.devices.get(self.visitor, ())

    @classmethod
    def let_in(cls, state: MatchState, visitor: str) -> "Viewer":
        """Raises Http404 for anyone but its player, if it is a child's own work."""
        viewer = cls(state, visitor)
        if state.match.is_set_work and not viewer.mine:
            raise Http404
        return viewer

    def unranked(self) -> "Viewer":
        """Only to be shown: in a class's quiz, a child is told nobody else's name."""
        state = self.state
        if self.leads or not state.match.is_unranked:
            return self
        return self.at(state.once(("unranked", self.mine), partial(_nameless, state, self.mine)))

    @property
    def leads(self) -> bool:
        return self.state.match.hosted and LEADER in self.mine

    @property
    def speaks_for(self) -> tuple[Seat, ...]:
        """A leader can also move for any guest, whose phone may be missing or flat."""
        return tuple(self.state.players) if self.leads else self.mine

    @property
    def at_hand(self) -> tuple[Seat, ...]:
        """The players who take their turns on it. A leader lends it to those who have none."""
        state = self.state
        if not self.leads:
            return self.mine
        return tuple(seat for seat in state.contestants if self.visitor in state.visitors_of(seat))

    @property
    def my_turn(self) -> Seat | None:
        """The first of its players who is to act."""
        return next((seat for seat in self.state.players_to_act if seat in self.mine), None)

    @property
    def is_shared(self) -> bool:
        """Whether several people may be looking at this screen."""
        return self.leads or len(self.mine) > 1

    @property
    def is_one_of_a_crowd(self) -> bool:
        return self.state.is_crowded and bool(self.mine) and not self.leads

    @property
    def asks_calmly(self) -> bool:
        """For news. A leader and a stage must hear of every answer at once."""
        return self.state.is_busy and bool(self.mine) and not self.leads

    @property
    def side(self) -> Seat | None:
        """Whose view it is shown, unless someone has asked the others to look away."""
        if self.is_shared:
            return LEADER if self.leads else None
        return next(iter(self.mine), None)

    @property
    def usual_seat(self) -> Seat | None:
        """Who is meant by a form that names no seat."""
        return self.my_turn or next(iter(self.mine), None)

    @property
    def waits_for(self) -> tuple[Seat, ...]:
        """Those who are holding it up, and whom it could carry on without."""
        state = self.state
        company = sum(player.seated for player in state.players.values()) > 1
        can_spare = state.carries_on_without_one or state.referee.rules.passing
        is_waiting = self.mine and not self.my_turn and not state.left.intersection(self.mine)
        is_among_equals = state.match.by_invitation and not state.match.hosted
        is_held_up = company and can_spare and is_waiting and is_among_equals
        return state.players_to_act if is_held_up else ()


def _nameless(state: MatchState, but: tuple[Seat, ...]) -> MatchState:
    players = {seat: copy.copy(player) for seat, player in state.players.items()}
    for seat in set(state.contestants).difference(but):
        players[seat].name = "Someone"
    return replace(state, players=players, told={})
