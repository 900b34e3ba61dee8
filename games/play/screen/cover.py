"""Whose turn and whose secrets a screen shows. On a shared device, secrets are behind a cover."""

from dataclasses import dataclass, field

from games.play.models import Player
from games.play.state.viewer import Viewer
from games.rules import LEADER, Prompt, Refusal, Seat


@dataclass(frozen=True)
class AtTheScreen:
    prompted: Seat | None
    side: Seat | None
    """Whose view is shown."""

    uncovered: Player | None = None
    """Has taken the device, and unless they are `abreast`, asked the others to look away."""

    masked: bool = False
    """Whether a guest's turn is on the leader's screen, which the whole room may be watching."""

    for_another: bool = False
    """Whether the leader is answering for someone who has a device of their own."""

    in_the_open: bool = False
    """Whether nothing that is shown is a secret, so that any of `covered_for` can take over."""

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
    """A leader's guests have no side of their own, only answers to give and secrets to read."""
    state = viewer.state
    if seat is None or seat not in viewer.speaks_for or seat not in state.contestants:
        return False
    has_reason = seat in state.may_move or not state.match.hosted or is_let_in(viewer, seat)
    return has_reason and not state.outcome


def is_let_in(viewer: Viewer, seat: Seat) -> bool:
    """Whether someone at this device has a secret to read, which their own phone would show."""
    referee = viewer.state.referee
    return seat in viewer.at_hand and referee.rules.is_in_the_know(referee.state, seat)


def is_the_same_turn(viewer: Viewer, seat: Seat, seen: int) -> bool:
    """Someone who is only reading a secret has no turn, and may go on until the round ends."""
    state = viewer.state
    if not state.is_stale(seen, seat):
        return True
    is_only_reading = seat not in state.may_move and is_let_in(viewer, seat)
    has_anyone_moved_it_on = state.moves_since(seen, LEADER) or state.moves_since(seen, seat)
    return is_only_reading and not has_anyone_moved_it_on


def _any_secret(viewer: Viewer, seats: list[Seat]) -> bool:
    state = viewer.state
    return any(state.is_private(one) or state.view(one) != state.view(None) for one in seats)


def _abreast(viewer: Viewer) -> list[Seat]:
    state = viewer.state
    ours = [seat for seat in state.players_to_act if seat in viewer.mine]
    return [] if len(ours) < 2 or state.match.hosted or _any_secret(viewer, ours) else ours


def stays_up(viewer: Viewer, mover: Seat) -> bool:
    """Whether the move has left its turn unfinished, as one word of a list does."""
    if mover in _abreast(viewer):
        return True
    state, referee = viewer.state, viewer.state.referee
    if not (mover in referee.to_act and may_look(viewer, mover)):
        return False
    is_same_turn = bool(referee.steps) and referee.to_act == referee.steps[-1].before.to_act
    return state.takes_several(mover) or (is_same_turn and state.is_private(mover))


@dataclass(frozen=True)
class Endings:
    """What would end a secret turn, so that the page can cover itself at the tap."""

    presses: str = ""
    by_sending: bool = False
    """Whether sending a box, or confirming, does."""


def endings(viewer: Viewer, at: AtTheScreen, prompt: Prompt | None) -> Endings:
    state, seat = viewer.state, at.prompted
    if not (at.uncovered and prompt and seat) or at.abreast or at.in_the_open:
        return Endings()
    rules, view = state.referee.rules, state.view(seat)

    def ends(press: str) -> bool:
        pressed = rules.prompt(view, seat, (*prompt.draft, press))
        if pressed.move is None or pressed.confirm:
            return False
        try:
            after = state.referee.play(pressed.move, seat)
        except Refusal:
            return False
        return seat not in after.to_act or after.to_act != state.to_act

    presses = [one.press for one in prompt.buttons if not one.types]
    if not (prompt.entries or prompt.confirm):
        presses += sorted(prompt.pickable)
    # Words that are spelt out on a board are being hunted for, one after another.
    is_a_hunt = bool(prompt.pickable) and any(one.kind == "word" for one in prompt.entries)
    is_a_list = is_a_hunt or state.takes_several(seat)
    return Endings(" ".join(filter(ends, presses)), not is_a_list)


def turn_at(viewer: Viewer, looking: Seat | None, asks_who: bool, handed_over: bool) -> AtTheScreen:
    state = viewer.state
    players, referee = state.players, state.referee
    if abreast := _abreast(viewer):
        shown = looking if looking in abreast else abreast[0]
        return AtTheScreen(shown, None, players[shown], abreast=[players[one] for one in abreast])
    if looking and may_look(viewer, looking):
        prompted = looking if looking in state.may_move else None
        is_open = state.match.hosted and not state.is_private(looking)
        return AtTheScreen(
            prompted,
            looking,
            players[looking],
            masked=viewer.leads and state.match.by_invitation,
            for_another=looking not in viewer.at_hand,
            in_the_open=is_open and not referee.rules.is_in_the_know(referee.state, looking),
        )

    at_hand = viewer.at_hand
    ours = [seat for seat in state.contestants if seat in at_hand]
    amending = [seat for seat in ours if seat in state.may_move and seat not in state.to_act]
    seat = next((one for one in state.players_to_act if one in ours), None)
    if not viewer.is_shared or len(state.contestants) == 1:
        seat = seat or next(iter(amending), None)
        return AtTheScreen(seat, seat or viewer.side)
    if state.match.play.is_open or state.outcome:
        return AtTheScreen(viewer.my_turn, viewer.side)

    if state.match.hosted:
        return _at_a_party(viewer, ours, amending)

    public = state.view(None)
    if asks_who:
        return AtTheScreen(None, None, covered_for=[players[one] for one in ours], asks_who=True)
    if seat and not state.is_private(seat):
        if referee.rules.lingers(public) and not handed_over:
            mover = referee.steps[-1].seat
            return AtTheScreen(None, None, can_peek=True, lingering=mover, next_up=players[seat])
        return AtTheScreen(seat, viewer.side, can_peek=_any_secret(viewer, ours))
    waiting = [players[one] for one in state.players_to_act if one in ours]
    return AtTheScreen(None, viewer.side, covered_for=waiting)


def _at_a_party(viewer: Viewer, ours: list[Seat], amending: list[Seat]) -> AtTheScreen:
    """The first whose task is done in front of everyone has the screen. The rest ask for it."""
    state = viewer.state
    waiting = [seat for seat in state.players_to_act if seat in ours]
    seat = waiting[0] if waiting and not state.is_private(waiting[0]) else None
    readers = [
        one for one in ours if is_let_in(viewer, one) and (one == seat or one not in waiting)
    ]
    # A leader changes a guest's answer from the drawer, and a shared tablet has none.
    changers = [] if viewer.leads or waiting else amending
    covered_for = [*(one for one in waiting if one != seat), *readers, *changers]
    elsewhere = [one for one in state.players_to_act if one not in ours]
    return AtTheScreen(
        seat,
        viewer.side,
        in_the_open=seat is not None or not waiting,
        covered_for=[state.players[one] for one in covered_for],
        to_answer_for=[state.players[one] for one in (*elsewhere, *amending)],
    )
