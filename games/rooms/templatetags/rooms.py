from django import template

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
