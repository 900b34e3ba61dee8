from django import template
from django.db.models import Q

from games.rooms.models import Room
from games.web.browsers import browser_of

register = template.Library()


@register.simple_tag(takes_context=True)
def my_rooms(context: template.Context) -> list[Room]:
    browser = browser_of(context["request"])
    ours = Q(leaders__browser=browser) | Q(members__phones__browser=browser, closed=False)
    return list(Room.objects.filter(ours).distinct()[:20]) if browser else []
