"""Starting a game with a friend, who finds it among their own."""

from functools import partial

from django.db import transaction

from games.catalogue.models import Game
from games.friends.friendships import Friend
from games.friends.models import Proposal
from games.material.content import Asker
from games.play.models import Device, Match
from games.play.people import PlayerForm
from games.play.setup import SetupForm
from games.play.state import seating, store
from games.play.state.match_state import MatchState
from games.rules import Refusal

MOST_UNANSWERED = 3


def games_for_two() -> list[Game]:
    return [game for game in Game.objects.published().order_by("name") if is_for_two(game)]


def is_for_two(game: Game) -> bool:
    play = game.title.play
    return bool(play and 2 in play.players and not play.rules.hosted and game.open_boards())


@transaction.atomic
def propose(friend: Friend, game: Game, asker: Asker) -> Match:
    """Asking twice leads to the same match, until a move is made in it. Raises Refusal."""
    waiting = _unanswered(friend)
    for match in waiting:
        if match.game_id == game.pk and not match.moves.exists():
            return match
    if len(waiting) >= MOST_UNANSWERED:
        raise Refusal(
            f"Your friend has yet to move in {MOST_UNANSWERED} games that you started. "
            "Wait for their move, or delete one of those games."
        )
    form = SetupForm(game, _fields(friend, game), asker=asker)
    if form.faults:
        raise Refusal(" ".join(form.faults))
    match = form.start(asker.visitor)
    # They may still be looking at the last one, whose page then leads to this.
    if store.load(friend.latest.match.pk).outcome:
        store.rearrange(friend.latest.match.pk, lambda state: state)
    return store.rearrange(match.pk, partial(_seat_both, friend, asker.visitor)).match


def _unanswered(friend: Friend) -> list[Match]:
    theirs = {one.match.pk: one.theirs.seat for one in friend.meetings}
    proposals = Proposal.objects.unanswered().filter(match__in=theirs).select_related("match")
    return [one.match for one in proposals if one.seat == theirs[one.match_id]]


def _fields(friend: Friend, game: Game) -> dict[str, str]:
    """They take turns to start, and keep to the board that they last had for this game."""
    before = [one for one in friend.meetings if one.match.game == game.pk]
    board_name = before[0].match.board_name if before else ""
    return {
        "mode": Match.Mode.INVITE,
        "players": "2",
        "name1": friend.knows_us_as,
        "starter": "2" if friend.latest.ours.seat == 1 else "1",
        "board": next((one.key for one in game.open_boards() if one.name == board_name), ""),
    }


def _seat_both(friend: Friend, visitor: str, state: MatchState) -> MatchState:
    """Each on every device that had their last game, as in a rematch."""
    theirs = seating.free_seat(state)
    assert theirs is not None
    ours = state.players[state.devices[visitor][0]]
    first, *others = friend.latest.theirs.visitors
    form = PlayerForm({"name": friend.name}, state.match.title, theirs.pen)
    state = seating.sit(state, theirs, form, first)
    for player, visitors in ((theirs, others), (ours, friend.latest.ours.visitors - {visitor})):
        Device.objects.bulk_create(Device(player=player, visitor_id=one) for one in visitors)
    Proposal.objects.create(match_id=state.match.pk, seat=theirs.seat)
    return state
