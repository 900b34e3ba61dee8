"""The game after this one, for the same people."""

from collections.abc import Collection
from dataclasses import replace

from games.play.models import Match, Player
from games.play.solving import calendar
from games.play.state.match_state import MatchState
from games.play.terms import Side, Terms, begin
from games.rules import LEADER, Seat

_MOST_SPENT = 500
_HOUSE_RULES = ("mode", "take_backs", "hints", "scribe", "timer", "games")
_PERSONAL = ("name", "mark", "pen", "level", "token", "seated")


def seat_again(state: MatchState, present: Collection[Seat]) -> tuple[Match, list[Seat]]:
    """The new match, and the seats in it of those who had left and have not come back."""
    match, referee = state.match, state.referee
    has_a_lobby = match.hosted and match.by_invitation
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
    terms = replace(Terms.of(match), edition=referee.rules.edition, sheet_seed="", sheet_version=0)
    if calendar.is_a_heading(terms.board_name):
        boards = match.game.open_boards()
        terms = replace(terms, board_name=boards[0].name if boards else "")
    following = begin(
        match.game,
        terms,
        [_side(state, seat) for seat in sorted(moves_to, key=moves_to.__getitem__)],
        previous=match,
        number=match.number + 1,
        spent=[*match.spent, *referee.rules.used(referee.state)][-_MOST_SPENT:],
        started=not has_a_lobby,
        **{name: getattr(match, name) for name in _HOUSE_RULES},
    )
    return following, sorted(moves_to[seat] for seat in away if seat in moves_to)


def _side(state: MatchState, seat: Seat) -> Side:
    player = state.players[seat]
    turn = player.members.index(state.announcer(seat)) if player.members else 0
    moved = Player(
        members=player.members[turn:] + player.members[:turn],
        half_points=state.half_points[seat] if state.match.games else 0,
        **{name: getattr(player, name) for name in _PERSONAL},
    )
    return Side(moved, list(player.devices.values_list("visitor", flat=True)))
