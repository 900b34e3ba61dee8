from typing import Any

from django import template

from games.visitors import links
from games.visitors.knowing import visitor_of
from games.visitors.models import Visitor
from games.web import addresses

register = template.Library()


@register.inclusion_tag("mine/offer.html", takes_context=True)
def offer_the_link(context: template.Context, what: str) -> dict[str, Any]:
    """Until the visitor says that they have kept it."""
    request = context["request"]
    visitor = visitor_of(request)
    is_new = Visitor.objects.filter(pk=visitor, has_kept_the_link=False).exists()
    if not (is_new and (link := links.of(visitor))):
        return {}
    return {
        "what": what,
        "link": addresses.absolute(request, link.get_absolute_url()),
        "phrase": link.phrase,
        "back": request.path,
        "csrf_token": context.get("csrf_token"),
    }
