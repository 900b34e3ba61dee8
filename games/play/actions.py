"""The one write path: lock, replay, check that the form is not stale, ask the referee, insert."""

import contextlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from django.db import IntegrityError, transaction
from django.utils import timezone

from games.play import unsent
from games.play.models import Move
from games.play.next_game import seat_again
from games.play.standing import Kind, Standing
from games.rules import Refusal, Seat, Turn
from games.rules.notation import tidy
from games.rules.wording import counted, listed

MOST_ROWS = 5000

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


def act(standing: Standing, *actions: Action, as_computer: bool = False) -> Standing:
    """Do all of the actions or none. Raises Refusal."""
    try:
        with transaction.atomic():
            standing = standing.locked()
            for action in actions:
                seat = action.seat if as_computer else acting_seat(standing, action)
                assert seat is not None
                seen = len(standing.rows) if action.seen is None else action.seen
                standing = ACTIONS[action.kind](standing, seat, replace(action, seen=seen))
                standing = _pass_for_the_absent(standing)
            save(standing)
            return standing
    except IntegrityError as error:
        raise Overtaken(_MOVED_ON) from error


def save(standing: Standing) -> None:
    standing.match.finished = standing.outcome is not None
    standing.match.computer_to_move = standing.computer_seat is not None
    standing.match.changed()


def as_actions(turns: Iterable[Turn]) -> list[Action]:
    return [Action("move", turn.text, turn.seat, pasted=True) for turn in turns]


def acting_seat(standing: Standing, action: Action) -> Seat:
    seat = action.seat or standing.usual_seat
    if not standing.mine:
        raise NotYours(
            "You are watching, so you cannot move. A player’s private link brings their seat here."
            if standing.match.by_invitation
            else "Only the browser that started this match can move in it."
        )
    if seat is None or seat not in standing.speaks_for:
        raise NotYours("That is someone else’s seat.")
    return seat


def require_fresh(standing: Standing, seat: Seat, seen: int | None) -> None:
    if seen is not None and standing.is_stale(seen, seat):
        raise Overtaken(_MOVED_ON)


def require_turn(standing: Standing, seat: Seat, seen: int | None) -> None:
    require_fresh(standing, seat, seen)
    if seat in standing.may_move:
        return
    if standing.outcome:
        raise Overtaken("This game is over.")
    if not standing.match.started:
        raise Overtaken("The host has not started the game yet.")
    waiting_for = listed(standing.names[one] for one in standing.players_to_act or standing.to_act)
    raise Overtaken(f"It is not your turn yet. Wait for {waiting_for}.")


def welcome_late(standing: Standing, seat: Seat) -> None:
    """Someone has taken a seat that the others had stopped waiting for. Needs the lock."""
    if seat in standing.left and not standing.outcome:
        _add(standing, seat, Kind.RETURN)


_MOVED_ON = "The board had already moved on, so nothing more was played."


def _add(standing: Standing, seat: Seat, kind: str, text: str = "") -> Standing:
    if len(standing.rows) >= MOST_ROWS:
        raise Refusal(f"A match can hold {MOST_ROWS:,} moves and requests. Start a new one.")
    row = Move(match=standing.match, number=len(standing.rows) + 1, seat=seat, kind=kind, text=text)
    after = standing.after(row)
    if kind == Kind.MOVE:
        row.text = after.referee.steps[-1].text
    row.save()
    return after


def _pass_for_the_absent(standing: Standing) -> Standing:
    passing = standing.referee.rules.passing or standing.referee.rules.skipping
    while passing and (absent := standing.left.intersection(standing.to_act)):
        standing = _add(standing, min(absent), Kind.MOVE, passing)
    return standing


def _move(standing: Standing, seat: Seat, action: Action) -> Standing:
    require_turn(standing, seat, action.seen)
    rules = standing.referee.rules
    if tidy(action.text) == rules.skipping and not action.pasted:
        raise Refusal("Nobody may miss a turn in this game.")
    if rules.simultaneous:
        standing = _send_the_unsent(standing, seat, action.text)
    return _add(standing, seat, Kind.MOVE, action.text)


def _send_the_unsent(standing: Standing, mover: Seat, text: str) -> Standing:
    """Play what is in the boxes of all whose time this move would end."""
    goes_on = standing.referee.play(text, mover).may_move
    cut_off = [seat for seat in standing.may_move if seat not in (mover, *goes_on)]
    for seat, one in list(unsent.of(standing, cut_off)):
        with contextlib.suppress(Refusal):
            # A box that has been emptied withdraws what was sent from it.
            passing = standing.referee.rules.passing or ""
            last_word = f"{one.prefix} {one.words}" if one.words else passing
            standing = _add(standing, seat, Kind.MOVE, last_word)
    return standing


def _carry_on(standing: Standing, seat: Seat, action: Action) -> Standing:
    """Without the seat that the action's text names. They can come back."""
    absent = next((one for one in standing.holding_things_up if str(one) == action.text), None)
    if absent is None or standing.is_stale(action.seen or 0, absent):
        raise Overtaken("Nobody is waiting for them now.")
    waited = (timezone.now() - standing.match.updated).total_seconds()
    if standing.players[absent].seated and waited < PATIENCE_SECONDS:
        more = counted(PATIENCE_SECONDS - int(waited), "more second")
        raise Refusal(f"Give {standing.names[absent]} {more}, then try again.")
    return _add(standing, absent, Kind.LEAVE, str(seat))


def _resign(standing: Standing, seat: Seat, action: Action) -> Standing:
    if standing.outcome:
        raise Overtaken("This game is over.")
    if seat not in standing.contestants or not standing.match.started:
        raise Refusal("Only a player in a game that has started can leave it.")
    if standing.carries_on_without_one:
        return standing if seat in standing.left else _add(standing, seat, Kind.LEAVE)
    if not standing.everyone_is_here:
        raise Refusal("Not everyone has joined yet, so there is nothing to resign.")
    if not standing.match.by_invitation:
        _require_unchanged(standing, action)
    return _add(standing, seat, Kind.RESIGN)


def _return(standing: Standing, seat: Seat, action: Action) -> Standing:
    if standing.outcome:
        raise Overtaken("This game is over.")
    return _add(standing, seat, Kind.RETURN) if seat in standing.left else standing


def _take_back(standing: Standing, seat: Seat, action: Action) -> Standing:
    if not standing.match.take_backs:
        raise Refusal("This match is played without take-backs.")
    _require_unchanged(standing, action)
    keep = standing.take_back_to(seat)
    if keep is None:
        raise Refusal("There is no move to take back.")
    if not standing.match.by_invitation:
        return _add(standing, seat, Kind.TAKE_BACK, str(keep))
    return _ask(standing, seat, Kind.ASK_TAKE_BACK)


def _rematch(standing: Standing, seat: Seat, action: Action) -> Standing:
    if standing.match.continued:
        return standing
    if not standing.outcome:
        raise Overtaken("Finish this game first.")
    if standing.is_last_game:
        raise Refusal("That was the last game of the match.")
    offer = standing.offer
    they_asked = offer and offer.kind == Kind.ASK_REMATCH and offer.seat != seat
    if standing.match.hosted and not standing.hosting:
        raise NotYours("It is for the host to start another game.")
    if they_asked or standing.hosting or not standing.match.by_invitation:
        return _next_game(standing, seat)
    return _ask(standing, seat, Kind.ASK_REMATCH)


def _ask(standing: Standing, seat: Seat, kind: str) -> Standing:
    offer = standing.offer
    return (
        standing
        if offer and (offer.seat, offer.kind) == (seat, kind)
        else _add(standing, seat, kind)
    )


def _agree(standing: Standing, seat: Seat, action: Action) -> Standing:
    if standing.match.continued:
        return standing
    offer = _open_offer(standing, action)
    if offer.seat == seat:
        raise NotYours("It is for the other side to agree.")
    if offer.kind == Kind.ASK_REMATCH:
        return _next_game(standing, seat)
    return _add(standing, seat, Kind.TAKE_BACK, str(standing.take_back_to(offer.seat)))


def _decline(standing: Standing, seat: Seat, action: Action) -> Standing:
    _open_offer(standing, action)
    return _add(standing, seat, Kind.DECLINE)


def _open_offer(standing: Standing, action: Action) -> Move:
    offer = standing.offer
    if offer is None or offer.number > (action.seen or 0) or standing.match.continued:
        raise Overtaken("That request is no longer open.")
    return offer


def _require_unchanged(standing: Standing, action: Action) -> None:
    if standing.changed_since(action.seen or 0):
        raise Overtaken("The board had already moved on, so nothing was changed.")


def _next_game(standing: Standing, by: Seat) -> Standing:
    asked = standing.offer.seat if standing.offer else by
    following, still_away = seat_again(standing, present={by, asked})
    started = Standing.load(following.pk, "")
    for seat in still_away:
        started = _add(started, seat, Kind.LEAVE)
    save(_pass_for_the_absent(started))
    standing.match.continued = True
    return standing


ACTIONS: dict[str, Callable[[Standing, Seat, Action], Standing]] = {
    "move": _move,
    "resign": _resign,
    "return": _return,
    "carry-on": _carry_on,
    "take-back": _take_back,
    "rematch": _rematch,
    "agree": _agree,
    "decline": _decline,
}
