from django import template
from django.utils.safestring import SafeString, mark_safe

from games.play.models import Match
from games.play.solving import ending

register = template.Library()


@register.simple_tag(takes_context=True)
def day_ending(context: template.Context, match: Match) -> SafeString:
    return mark_safe(ending.html(context["request"], match))
