"""Whose turn and whose secrets a screen shows. On a shared device, secrets are behind a cover."""

from dataclasses import dataclass, field

from games.play.models import Player
from games.play.state.viewer import Viewer
from games.rules import Seat


@dataclass(frozen=True)
class AtTheScreen:
    prompted: Seat | None
    side: Seat | None
    """Whose view is shown."""

    uncovered: Player | None = None
    """Has taken the device, and unless they are `abreast`, asked the others to look away."""

    masked: bool = False
    """Whether a host is typing for a guest, on a screen that the whole room may be watching."""

    covered_for: list[Player] = field(default_factory=list)
    """Those who may lift the cover, if it is down."""

    asks_who: bool = False
    can_peek: bool = False
    to_answer_for: list[Player] = field(default_factory=list)

    abreast: list[Player] = field(default_factory=list)
    """Those who take the device in any order, with nothing to hide from each other."""

    lingering: Seat | None = None
    """Has just moved, and sees how it turned out before `next_up` takes the device."""

    next_up: Player | None = None


def may_look(viewer: Viewer, seat: Seat | None) -> bool:
    """A host's guests have no side of their own to see, only answers to give."""
    state = viewer.state
    has_reason = seat in state.may_move or not state.match.hosted
    is_ours = seat in viewer.speaks_for and seat in state.contestants
    return is_ours and has_reason and not state.outcome


def _any_secret(viewer: Viewer, seats: list[Seat]) -> bool:
    referee = viewer.state.referee
    public = referee.view(None)
    return any(
        referee.rules.is_private(public, one) or referee.view(one) != public for one in seats
    )


def _abreast(viewer: Viewer) -> list[Seat]:
    state = viewer.state
    ours = [seat for seat in state.players_to_act if seat in viewer.mine]
    return [] if len(ours) < 2 or state.match.hosted or _any_secret(viewer, ours) else ours


def stays_up(viewer: Viewer, mover: Seat) -> bool:
    """Whether the move has left its turn unfinished, as one word of a list does."""
    if mover in _abreast(viewer):
        return True
    referee = viewer.state.referee
    is_same_turn = bool(referee.steps) and referee.to_act == referee.steps[-1].before.to_act
    is_secret = referee.rules.is_private(referee.view(None), mover)
    return is_same_turn and is_secret and mover in referee.to_act and may_look(viewer, mover)


def turn_at(viewer: Viewer, looking: Seat | None, asks_who: bool, handed_over: bool) -> AtTheScreen:
    state = viewer.state
    players, referee = state.players, state.referee
    if abreast := _abreast(viewer):
        shown = looking if looking in abreast else abreast[0]
        return AtTheScreen(shown, None, players[shown], abreast=[players[one] for one in abreast])
    if looking and may_look(viewer, looking):
        prompted = looking if looking in state.may_move else None
        masked = viewer.leads and state.match.by_invitation
        return AtTheScreen(prompted, looking, players[looking], masked)

    ours = [seat for seat in state.contestants if seat in viewer.mine]
    amending = [seat for seat in ours if seat in state.may_move and seat not in state.to_act]
    if not viewer.is_shared or len(state.contestants) == 1:
        seat = viewer.my_turn or next(iter(amending), None)
        return AtTheScreen(seat, seat or viewer.side)
    if state.match.play.is_open or state.outcome:
        return AtTheScreen(viewer.my_turn, viewer.side)

    seat, public, hosted = viewer.my_turn, referee.view(None), state.match.hosted
    if asks_who and not hosted:
        return AtTheScreen(None, None, covered_for=[players[one] for one in ours], asks_who=True)
    if seat and not referee.rules.is_private(public, seat):
        if referee.rules.lingers(public) and not handed_over:
            mover = referee.steps[-1].seat
            return AtTheScreen(None, None, can_peek=True, lingering=mover, next_up=players[seat])
        return AtTheScreen(seat, viewer.side, can_peek=not hosted and _any_secret(viewer, ours))
    elsewhere = [one for one in state.players_to_act if one not in ours]
    return AtTheScreen(
        None,
        viewer.side,
        covered_for=[players[one] for one in state.players_to_act if one in ours],
        to_answer_for=[players[one] for one in (*elsewhere, *amending) if hosted],
    )
