"""The game after this one, for the same people."""

from collections.abc import Collection

from games.play.models import Device, Match, Player
from games.play.state.match_state import MatchState
from games.rules import LEADER, Seat

_MOST_SPENT = 500
_KEPT = ("game", "mode", "title_key", "board_name", "options", "content", "sources")
_HOUSE_RULES = ("take_backs", "hints", "scribe", "timer", "games")
_PERSONAL = ("name", "mark", "pen", "level", "token", "seated")


def seat_again(state: MatchState, present: Collection[Seat]) -> tuple[Match, list[Seat]]:
    """The new match, and the seats in it of those who had left and have not come back."""
    match, referee = state.match, state.referee
    has_a_lobby = match.hosted and match.by_invitation
    following = Match.objects.create(
        previous=match,
        number=match.number + 1,
        edition=referee.rules.edition,
        spent=[*match.spent, *referee.rules.used(referee.state)][-_MOST_SPENT:],
        started=not has_a_lobby,
        **{name: getattr(match, name) for name in (*_KEPT, *_HOUSE_RULES)},
    )
    # Someone who resigned at a shared device is still in the room.
    is_resigning = referee.rules.skipping and not match.by_invitation
    away = set() if is_resigning else set(state.left).difference(present)
    if has_a_lobby:
        staying = (seat for seat in state.players if seat not in away)
        moves_to = {seat: place for place, seat in enumerate(staying, LEADER)}
    else:
        # Everyone moves up a seat, so that someone else starts.
        order = state.contestants
        moves_to = {LEADER: LEADER} | dict(zip(order, order[-1:] + order[:-1], strict=True))
    for seat, new_seat in moves_to.items():
        _copy(state, seat, following, new_seat)
    return following, sorted(moves_to[seat] for seat in away if seat in moves_to)


def _copy(state: MatchState, seat: Seat, following: Match, new_seat: Seat) -> None:
    player = state.players[seat]
    turn = player.members.index(state.announcer(seat)) if player.members else 0
    moved = Player.objects.create(
        match=following,
        seat=new_seat,
        members=player.members[turn:] + player.members[:turn],
        half_points=state.half_points[seat] if state.match.games else 0,
        **{name: getattr(player, name) for name in _PERSONAL},
    )
    Device.objects.bulk_create(
        Device(player=moved, visitor_id=device.visitor_id) for device in player.devices.all()
    )
