"""Guests taking seats, and a hosted game's lobby. Call these with the match locked."""

from django.db import transaction

from games.drawing.marks import PENS
from games.play import actions
from games.play.actions import NotYours, Overtaken
from games.play.models import Device, Player
from games.play.people import PlayerForm
from games.play.standing import Standing
from games.rules import Refusal
from games.rules.wording import counted

LOBBY_COMMANDS = ("add", "remove", "start")


def free_seat(standing: Standing) -> Player | None:
    """A seat that waits for its guest, or in a lobby, a new one that is not yet saved."""
    match, players = standing.match, standing.players.values()
    if match.started or len(players) >= match.play.rules.seats[-1]:
        return next((player for player in players if not player.seated), None)
    pen = min(set(range(1, PENS + 1)) - {player.pen for player in players})
    return Player(match=match, seat=len(players) + 1, pen=pen)


def sit(standing: Standing, seat: Player, form: PlayerForm, browser: str) -> bool:
    """False if the form has a fault."""
    guest = form.player(player for player in standing.players.values() if player.seated)
    if guest is None:
        return False
    seat.name, seat.mark, seat.members, seat.seated = guest.name, guest.mark, guest.members, True
    seat.save()
    Device.objects.create(player=seat, browser=browser)
    actions.welcome_late(standing, seat.seat)
    standing.match.changed()
    return True


@transaction.atomic
def run_lobby(match_id: str, browser: str, command: str, text: str) -> Standing:
    """Add someone who has no phone, remove a guest, or start. Raises Refusal."""
    standing = Standing.load(match_id, browser, lock=True)
    match = standing.match
    if not standing.hosting:
        raise NotYours("That is for the host to do.")
    if match.started:
        raise Overtaken("The game has already started.")
    if command == "start" and text.strip():
        _add(standing, text, browser)
        standing = standing.reloaded()
        match = standing.match
    if command == "add":
        _add(standing, text, browser)
    elif command == "remove":
        _remove(standing, text)
    elif len(standing.contestants) < (fewest := match.play.players[0]):
        raise Refusal(f"This game needs at least {counted(fewest, 'player')}.")
    else:
        match.started = True
        actions.save(standing)
    return Standing.load(match_id, browser)


def _add(standing: Standing, name: str, browser: str) -> None:
    seat = free_seat(standing)
    if seat is None:
        raise Refusal(
            f"There is room for {standing.match.play.players[-1]}. Others can join a team."
        )
    form = PlayerForm({"name": name}, standing.match.title, seat.pen)
    if not sit(standing, seat, form, browser):
        raise Refusal(" ".join(str(error) for errors in form.errors.values() for error in errors))


def _remove(standing: Standing, number: str) -> None:
    guests = [standing.players[seat] for seat in standing.contestants]
    gone = next((guest for guest in guests if str(guest.pk) == number), None)
    if gone is None:
        raise Overtaken("That guest has already gone.")
    gone.delete()
    for guest in guests:
        if guest.seat > gone.seat:
            guest.seat -= 1
            guest.save()
    standing.match.changed()
