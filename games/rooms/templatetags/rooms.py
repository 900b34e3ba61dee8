from urllib.parse import urlencode

from django import template
from django.urls import reverse

from games.material import content
from games.material.models import VisitorList
from games.play.models import Match
from games.rooms.models import Room
from games.rooms.overview import Overview
from games.visitors.knowing import visitor_of

register = template.Library()

_MOST_CLASSES, _MOST_ROOMS = 8, 3


@register.inclusion_tag("rooms/claims.html", takes_context=True)
def claims_in(context: template.Context, match: Match) -> dict[str, object]:
    room = Room.objects.filter(pk=match.room).first()
    ours = (one for one in (Overview(room).bouts if room else ()) if one.bout.match_id == match.pk)
    return {"room": room, "shown": next(ours, None), "csrf_token": context.get("csrf_token")}


@register.simple_tag(takes_context=True)
def classes_led(context: template.Context) -> list[Room]:
    visitor = visitor_of(context["request"])
    led = Room.objects.filter(is_a_class=True, leaders__visitor=visitor)
    return list(led[:_MOST_CLASSES]) if visitor else []


@register.simple_tag(takes_context=True)
def rooms_led(context: template.Context) -> list[Room]:
    visitor = visitor_of(context["request"])
    return list(Room.objects.filter(leaders__visitor=visitor)[:_MOST_ROOMS]) if visitor else []


@register.simple_tag(takes_context=True)
def latest_quiz(context: template.Context) -> VisitorList | None:
    kept = VisitorList.objects.kept_by(visitor_of(context["request"]))
    return kept.filter(kind="trivia").first()


@register.simple_tag
def quiz_in(room: Room, quiz: VisitorList) -> str:
    """The address at which it is started. Empty if the host has put quizzes away."""
    if (game := content.quiz_game()) is None:
        return ""
    chosen = {"way": "together", "game": game.key, "trivia_list": content.key_of(quiz)}
    return f"{reverse('room-next', args=[room.code])}?{urlencode({**chosen, 'in_order': 1})}"
