from django import template
from django.db.models import Q

from games.play.models import Match
from games.rooms.models import Room
from games.rooms.overview import Overview
from games.web.browsers import browser_of

register = template.Library()


@register.simple_tag(takes_context=True)
def my_rooms(context: template.Context) -> list[Room]:
    browser = browser_of(context["request"])
    ours = Q(leaders__browser=browser) | Q(members__phones__browser=browser, closed=False)
    return list(Room.objects.filter(ours).distinct()[:20]) if browser else []


@register.inclusion_tag("rooms/claims.html", takes_context=True)
def claims_in(context: template.Context, match: Match) -> dict[str, object]:
    room = Room.objects.filter(pk=match.room).first()
    ours = (one for one in (Overview(room).bouts if room else ()) if one.bout.match_id == match.pk)
    return {"room": room, "shown": next(ours, None), "csrf_token": context.get("csrf_token")}
