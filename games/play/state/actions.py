"""What people do in a match: check that the form is not stale, ask the referee, add a row."""

import contextlib
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import partial

from django.utils import timezone

from games.play.state import capacity, store, unsent
from games.play.state.match_state import Kind, MatchState, StoredMove
from games.play.state.next_game import seat_again
from games.play.state.viewer import Viewer
from games.rules import Refusal, Seat, Turn
from games.rules.notation import tidy
from games.rules.wording import counted, listed

PATIENCE_SECONDS = 20
"""How long the others must wait for a player before they can carry on without them."""


class NotYours(Refusal):
    """This browser has no such seat."""


class Overtaken(Refusal):
    """The match has moved on since the form was made."""


@dataclass(frozen=True)
class Action:
    kind: str
    """A key of `ACTIONS`."""

    text: str = ""
    seat: Seat | None = None
    """None means this browser's seat, or on a shared device, whoever is to move."""

    seen: int | None = None
    """How many rows the form's page was made from. None means all of them."""

    pasted: bool = False
    """Whether it comes from a record, which may hold the turns that someone missed."""


def act(viewer: Viewer, *actions: Action, as_computer: bool = False) -> Viewer:
    """Do all of the actions or none. Raises Refusal."""
    return viewer.at(store.change(viewer.state, partial(done, viewer, actions, as_computer)))


def done(
    viewer: Viewer, actions: Iterable[Action], as_computer: bool, state: MatchState
) -> MatchState:
    for action in actions:
        viewer = viewer.at(state)
        seat = action.seat if as_computer else acting_seat(viewer, action)
        assert seat is not None
        seen = len(state.rows) if action.seen is None else action.seen
        state = ACTIONS[action.kind](viewer, seat, replace(action, seen=seen))
        capacity.require_room(viewer.state, state, seat)
        state = _pass_for_the_absent(state)
    return state


def send_what_is_unsent(match_id: str) -> MatchState:
    """Plays what is in everyone's boxes. Call it just before a match is stopped for good."""

    def work(state: MatchState) -> MatchState:
        return _pass_for_the_absent(_with_last_words(state, state.may_move))

    state = store.load(match_id)
    return store.change(state, work) if any(unsent.last_words(state, state.may_move)) else state


def as_actions(turns: Iterable[Turn]) -> list[Action]:
    return [Action("move", turn.text, turn.seat, pasted=True) for turn in turns]


def acting_seat(viewer: Viewer, action: Action) -> Seat:
    seat = action.seat or viewer.usual_seat
    if not viewer.mine:
        raise NotYours(
            "You are watching, so you cannot move. A player’s private link brings their seat here."
            if viewer.state.match.by_invitation
            else "Only the browser that started this match can move in it."
        )
    if seat is None or seat not in viewer.speaks_for:
        raise NotYours("That is someone else’s seat.")
    return seat


def require_fresh(state: MatchState, seat: Seat, seen: int | None) -> None:
    if seen is not None and state.is_stale(seen, seat):
        raise Overtaken(_MOVED_ON)


def require_turn(state: MatchState, seat: Seat, seen: int | None) -> None:
    require_fresh(state, seat, seen)
    if seat in state.may_move:
        return
    if state.outcome:
        raise Overtaken("This game is over.")
    if not state.match.started:
        raise Overtaken("The host has not started the game yet.")
    waiting_for = listed(state.names[one] for one in state.players_to_act or state.to_act)
    raise Overtaken(f"It is not your turn yet. Wait for {waiting_for}.")


def welcome_late(state: MatchState, seat: Seat) -> MatchState:
    """Someone has taken a seat that the others may have stopped waiting for."""
    return _add(state, seat, Kind.RETURN) if seat in state.left and not state.outcome else state


_MOVED_ON = "The board had already moved on, so nothing more was played."


def _add(state: MatchState, seat: Seat, kind: str, text: str = "") -> MatchState:
    return state.after(StoredMove(len(state.rows) + 1, seat, kind, text, timezone.now()))


def _pass_for_the_absent(state: MatchState) -> MatchState:
    passing = state.referee.rules.passing or state.referee.rules.skipping
    while passing and (absent := state.left.intersection(state.to_act)):
        state = _add(state, min(absent), Kind.MOVE, passing)
    return state


def _move(viewer: Viewer, seat: Seat, action: Action) -> MatchState:
    state = viewer.state
    require_turn(state, seat, action.seen)
    if state.match.paused and seat in state.contestants and not state.players[seat].level:
        raise Overtaken("The leader has stopped this game for now, so nothing was played.")
    rules = state.referee.rules
    if tidy(action.text) == rules.skipping and not action.pasted:
        raise Refusal("Nobody may miss a turn in this game.")
    if capacity.is_a_fresh_start(state, action.text):
        state, moves = capacity.emptied(state)
        for move in moves:
            state = _add(state, seat, Kind.MOVE, move)
        return state
    text = unsent.completed(state, seat, action.text)
    if state.takes_several(seat):
        unsent.forget(viewer, seat)
        # Such a form never goes stale, so this is what stops it counting twice.
        if tidy(text) in state.moves_since(action.seen or 0, seat):
            return state
    if rules.simultaneous:
        state = _send_the_unsent(state, seat, text)
    return _add(state, seat, Kind.MOVE, text)


def _send_the_unsent(state: MatchState, mover: Seat, text: str) -> MatchState:
    """Play what is in the boxes of all whose time this move would end."""
    after = state.referee.play(text, mover)
    goes_on = after.may_move if after.round == state.referee.round else ()
    cut_off = [seat for seat in state.may_move if seat not in (mover, *goes_on)]
    return _with_last_words(state, cut_off)


def _with_last_words(state: MatchState, seats: Collection[Seat]) -> MatchState:
    for seat, move in list(unsent.last_words(state, seats)):
        with contextlib.suppress(Refusal):
            state = _add(state, seat, Kind.MOVE, move)
    return state


def _carry_on(viewer: Viewer, seat: Seat, action: Action) -> MatchState:
    """Without the seat that the action's text names. They can come back."""
    state = viewer.state
    absent = next((one for one in viewer.waits_for if str(one) == action.text), None)
    if absent is None or state.is_stale(action.seen or 0, absent):
        raise Overtaken("Nobody is waiting for them now.")
    waited = (timezone.now() - state.match.updated).total_seconds()
    if state.players[absent].seated and waited < PATIENCE_SECONDS:
        more = counted(PATIENCE_SECONDS - int(waited), "more second")
        raise Refusal(f"Give {state.names[absent]} {more}, then try again.")
    return _add(state, absent, Kind.LEAVE, str(seat))


def _resign(viewer: Viewer, seat: Seat, action: Action) -> MatchState:
    state = viewer.state
    if state.outcome:
        raise Overtaken("This game is over.")
    if seat not in state.contestants or not state.match.started:
        raise Refusal("Only a player in a game that has started can leave it.")
    if state.carries_on_without_one:
        return state if seat in state.left else _add(state, seat, Kind.LEAVE)
    if not state.everyone_is_here:
        raise Refusal("Not everyone has joined yet, so there is nothing to resign.")
    if not state.match.by_invitation:
        _require_unchanged(state, action)
    return _add(state, seat, Kind.RESIGN)


def _return(viewer: Viewer, seat: Seat, action: Action) -> MatchState:
    state = viewer.state
    if state.outcome:
        raise Overtaken("This game is over.")
    return _add(state, seat, Kind.RETURN) if seat in state.left else state


def _take_back(viewer: Viewer, seat: Seat, action: Action) -> MatchState:
    state = viewer.state
    if not state.match.take_backs:
        raise Refusal("This match is played without take-backs.")
    _require_unchanged(state, action)
    keep = state.take_back_to(seat)
    if keep is None:
        raise Refusal("There is no move to take back.")
    if not state.match.by_invitation:
        return _add(state, seat, Kind.TAKE_BACK, str(keep))
    return _ask(state, seat, Kind.ASK_TAKE_BACK)


def _rematch(viewer: Viewer, seat: Seat, action: Action) -> MatchState:
    state = viewer.state
    if state.match.continued:
        return state
    if not state.outcome:
        raise Overtaken("Finish this game first.")
    if state.match.room:
        raise Refusal("In a room, the leader chooses what comes next.")
    if state.is_last_game:
        raise Refusal("That was the last game of the match.")
    offer = state.offer
    they_asked = offer and offer.kind == Kind.ASK_REMATCH and offer.seat != seat
    if state.match.hosted and not viewer.leads:
        raise NotYours("It is for the host to start another game.")
    if they_asked or viewer.leads or not state.match.by_invitation:
        return _next_game(state, seat)
    return _ask(state, seat, Kind.ASK_REMATCH)


def _ask(state: MatchState, seat: Seat, kind: str) -> MatchState:
    offer = state.offer
    return state if offer and (offer.seat, offer.kind) == (seat, kind) else _add(state, seat, kind)


def _agree(viewer: Viewer, seat: Seat, action: Action) -> MatchState:
    state = viewer.state
    if state.match.continued:
        return state
    offer = _open_offer(state, action)
    if offer.seat == seat:
        raise NotYours("It is for the other side to agree.")
    if offer.kind == Kind.ASK_REMATCH:
        return _next_game(state, seat)
    return _add(state, seat, Kind.TAKE_BACK, str(state.take_back_to(offer.seat)))


def _decline(viewer: Viewer, seat: Seat, action: Action) -> MatchState:
    state = viewer.state
    _open_offer(state, action)
    return _add(state, seat, Kind.DECLINE)


def _open_offer(state: MatchState, action: Action) -> StoredMove:
    offer = state.offer
    if offer is None or offer.number > (action.seen or 0) or state.match.continued:
        raise Overtaken("That request is no longer open.")
    return offer


def _require_unchanged(state: MatchState, action: Action) -> None:
    if state.changed_since(action.seen or 0):
        raise Overtaken("The board had already moved on, so nothing was changed.")


def _next_game(state: MatchState, by: Seat) -> MatchState:
    asked = state.offer.seat if state.offer else by
    following, still_away = seat_again(state, present={by, asked})

    def leave(state: MatchState) -> MatchState:
        for seat in still_away:
            state = _add(state, seat, Kind.LEAVE)
        return _pass_for_the_absent(state)

    store.change(store.read(following.pk), leave)
    return state.having(continued=True)


ACTIONS: dict[str, Callable[[Viewer, Seat, Action], MatchState]] = {
    "move": _move,
    "resign": _resign,
    "return": _return,
    "carry-on": _carry_on,
    "take-back": _take_back,
    "rematch": _rematch,
    "agree": _agree,
    "decline": _decline,
}
