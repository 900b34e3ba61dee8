"""Guests taking seats, and a hosted game's lobby."""

from functools import partial

from django.db import transaction

from games.drawing.marks import PENS
from games.play import join_codes
from games.play.models import Device, Player
from games.play.people import PlayerForm, read_names
from games.play.state import actions, store
from games.play.state.actions import NotYours, Overtaken
from games.play.state.match_state import MatchState
from games.play.state.viewer import Viewer
from games.rules import LEADER, Refusal
from games.rules.wording import counted

LOBBY_COMMANDS = ("add", "remove", "start")


def free_seat(state: MatchState) -> Player | None:
    """A seat that waits for its guest, or in a lobby, a new one that is not yet saved."""
    return _new_seat(state) if not state.match.started and _has_room(state) else _kept_seat(state)


def seat_for_a_guest(state: MatchState, late_key: str) -> Player | None:
    """As `free_seat`, but a leader can let someone into some games after they have begun."""
    if takes_latecomers(state) and late_key == join_codes.late_key(state.players[LEADER]):
        return _new_seat(state)
    return free_seat(state)


def takes_latecomers(state: MatchState) -> bool:
    """A room admits its own."""
    match = state.match
    is_open = match.by_invitation and match.started and not (match.finished or match.room)
    return is_open and match.play.rules.admits_latecomers and _has_room(state)


def _has_room(state: MatchState) -> bool:
    return len(state.players) < state.match.play.rules.seats[-1]


def _kept_seat(state: MatchState) -> Player | None:
    return next((player for player in state.players.values() if not player.seated), None)


def _new_seat(state: MatchState) -> Player:
    pens = [player.pen for player in state.players.values()]
    pen = min(range(1, PENS + 1), key=pens.count)
    return Player(match_id=state.match.pk, seat=len(pens) + 1, pen=pen)


def sit(state: MatchState, seat: Player, form: PlayerForm, visitor: str) -> MatchState:
    """Work for `store.rearrange`. Raises Refusal if the form has a fault."""
    guest = form.player(player for player in state.players.values() if player.seated)
    if guest is None:
        raise Refusal(" ".join(str(error) for errors in form.errors.values() for error in errors))
    seat.name, seat.mark, seat.members, seat.seated = guest.name, guest.mark, guest.members, True
    seat.save()
    Device.objects.create(player=seat, visitor_id=visitor)
    return actions.welcome_late(state, seat.seat)


@transaction.atomic
def come_back(seats: list[Player], visitor: str) -> None:
    """Brings a player's seat in each of their games to this browser."""

    def hand_over(player: Player, state: MatchState) -> MatchState:
        # One browser with both seats could agree to its own requests.
        Device.objects.filter(visitor_id=visitor, player__match=state.match).delete()
        Device.objects.create(player=player, visitor_id=visitor)
        return state

    for player in seats:
        store.rearrange(player.match_id, partial(hand_over, player))


def run_lobby(match_id: str, visitor: str, command: str, text: str) -> Viewer:
    """Add someone who has no phone, remove a guest, or start. Raises Refusal."""

    def work(state: MatchState) -> MatchState:
        if not Viewer(state, visitor).leads:
            raise NotYours("That is for the host to do.")
        if state.match.started:
            raise Overtaken("The game has already started.")
        if command == "remove":
            _remove(state, text)
        elif command == "add" or text.strip():
            for name in read_names(text):
                _add(store.read(match_id), name, visitor)
        return _started(store.read(match_id)) if command == "start" else state

    return Viewer(store.rearrange(match_id, work), visitor)


def _started(state: MatchState) -> MatchState:
    if len(state.contestants) < (fewest := state.match.play.players[0]):
        raise Refusal(f"This game needs at least {counted(fewest, 'player')}.")
    return state.having(started=True)


def _add(state: MatchState, name: str, visitor: str) -> None:
    seat = free_seat(state)
    if seat is None:
        raise Refusal(f"There is room for {state.match.play.players[-1]}. Others can join a team.")
    sit(state, seat, PlayerForm({"name": name}, state.match.title, seat.pen), visitor)


def _remove(state: MatchState, number: str) -> None:
    guests = [state.players[seat] for seat in state.contestants]
    gone = next((guest for guest in guests if str(guest.pk) == number), None)
    if gone is None:
        raise Overtaken("That guest has already gone.")
    gone.delete()
    for guest in guests:
        if guest.seat > gone.seat:
            guest.seat -= 1
            guest.save()
