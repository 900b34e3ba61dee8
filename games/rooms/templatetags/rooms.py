from django import template

from games.play.models import Match
from games.rooms.models import Room
from games.rooms.overview import Overview

register = template.Library()


@register.inclusion_tag("rooms/claims.html", takes_context=True)
def claims_in(context: template.Context, match: Match) -> dict[str, object]:
    room = Room.objects.filter(pk=match.room).first()
    ours = (one for one in (Overview(room).bouts if room else ()) if one.bout.match_id == match.pk)
    return {"room": room, "shown": next(ours, None), "csrf_token": context.get("csrf_token")}
