"""Whose turn and whose secrets a screen shows. On a shared device, secrets are behind a cover."""

from dataclasses import dataclass, field

from games.play.models import Player
from games.play.standing import Standing
from games.rules import Seat


@dataclass(frozen=True)
class AtTheScreen:
    prompted: Seat | None
    viewer: Seat | None

    uncovered: Player | None = None
    """Has asked the others to look away."""

    masked: bool = False
    """Whether a host is typing for a guest, on a screen that the whole room may be watching."""

    covered_for: list[Player] = field(default_factory=list)
    """Those who may lift the cover, if it is down."""

    asks_who: bool = False
    can_peek: bool = False
    to_answer_for: list[Player] = field(default_factory=list)

    lingering: Seat | None = None
    """Has just moved, and sees how it turned out before `next_up` takes the device."""

    next_up: Player | None = None


def may_look(standing: Standing, seat: Seat | None) -> bool:
    """A host's guests have no side of their own to see, only answers to give."""
    has_reason = seat in standing.may_move or not standing.match.hosted
    is_ours = seat in standing.speaks_for and seat in standing.contestants
    return is_ours and has_reason and not standing.outcome


def turn_at(
    standing: Standing, looking: Seat | None, asks_who: bool, handed_over: bool
) -> AtTheScreen:
    players, referee = standing.players, standing.referee
    if looking and may_look(standing, looking):
        prompted = looking if looking in standing.may_move else None
        masked = standing.hosting and standing.match.by_invitation
        return AtTheScreen(prompted, looking, players[looking], masked)

    ours = [seat for seat in standing.contestants if seat in standing.mine]
    amending = [seat for seat in ours if seat in standing.may_move and seat not in standing.to_act]
    if not standing.is_shared or len(standing.contestants) == 1:
        seat = standing.my_turn or next(iter(amending), None)
        return AtTheScreen(seat, seat or standing.viewer)
    if standing.match.play.is_open or standing.outcome:
        return AtTheScreen(standing.my_turn, standing.viewer)

    seat, public, hosted = standing.my_turn, referee.view(None), standing.match.hosted
    if asks_who and not hosted:
        return AtTheScreen(None, None, covered_for=[players[one] for one in ours], asks_who=True)
    if seat and not referee.rules.is_private(public, seat):
        if referee.rules.lingers(public) and not handed_over:
            mover = referee.steps[-1].seat
            return AtTheScreen(None, None, can_peek=True, lingering=mover, next_up=players[seat])
        return AtTheScreen(seat, standing.viewer, can_peek=not hosted)
    elsewhere = [one for one in standing.players_to_act if one not in ours]
    return AtTheScreen(
        None,
        standing.viewer,
        covered_for=[players[one] for one in standing.players_to_act if one in ours],
        to_answer_for=[players[one] for one in (*elsewhere, *amending) if hosted],
    )
