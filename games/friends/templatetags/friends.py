from typing import Any

from django import template

from games.catalogue.models import Game
from games.friends import challenges, friendships, proposing, turns
from games.friends.friendships import Friend
from games.friends.models import Attempt
from games.play.models import Match
from games.play.state import store
from games.play.state.viewer import Viewer
from games.visitors.knowing import cookie_of, visitor_of

register = template.Library()

_FRIENDS_SHOWN = 6
_CHALLENGES_SHOWN = 10
_USUAL_GAMES = 2


@register.simple_tag(takes_context=True)
def turns_waiting(context: template.Context) -> int:
    """A match's own page leaves that match out, since its header is not redrawn after a move."""
    request = context.get("request")
    if request is None or "HTTP_X_SWAP" in request.META:
        return 0
    found = request.resolver_match
    here = found.kwargs["match_id"] if found and found.url_name == "match" else ""
    return sum(match_id != here for match_id in turns.awaiting(cookie_of(request)))


@register.inclusion_tag("friends/friends.html", takes_context=True)
def my_friends(context: template.Context) -> dict[str, Any]:
    request = context["request"]
    visitor = visitor_of(request)
    friends = friendships.friends_of(visitor)
    shown = friends if "friends" in request.GET else friends[:_FRIENDS_SHOWN]
    games = proposing.games_for_two() if friends else []
    return {
        "friends": [(friend, _usual_games(friend, games)) for friend in shown],
        "has_more": len(shown) < len(friends),
        "games": games,
        "chosen": request.GET.get("with"),
        "challenges": challenges.sent_by(visitor)[:_CHALLENGES_SHOWN] if visitor else [],
    }


def _usual_games(friend: Friend, games: list[Game]) -> list[Game]:
    offered = {game.pk: game for game in games}
    played = dict.fromkeys(one.match.game for one in friend.meetings)
    return [offered[one] for one in played if one in offered][:_USUAL_GAMES]


@register.simple_tag(takes_context=True)
def friend_at_the_end(context: template.Context) -> Friend | None:
    """Whom a finished match was against, for their running score."""
    match, viewer = context["match"], context.get("viewer")
    if not (match.finished and match.by_invitation and viewer and viewer.mine):
        return None
    friends = friendships.friends_of(viewer.visitor)
    return next((one for one in friends if match.pk in one.matches), None)


@register.simple_tag
def game_since(friend: Friend) -> Match | None:
    """Their newest, if it is still going on."""
    newest = Match.objects.filter(pk=friend.latest.match.pk, finished=False)
    return newest.select_related("game").first()


@register.simple_tag(takes_context=True)
def challenge_at_the_end(context: template.Context) -> dict[str, Any] | None:
    """For the solver of a finished puzzle. A table's templates have a viewer, but no request."""
    match = context["match"]
    if not challenges.can_be_sent(match):
        return None
    viewer = context.get("viewer") or Viewer(store.load(match.pk), visitor_of(context["request"]))
    if not viewer.mine:
        return None
    attempt = Attempt.objects.filter(match=match.pk).select_related("challenge__match").last()
    return {"results": challenges.for_the_taker(attempt) if attempt else []}
