from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def is_on_device() -> bool:
    """For a part of a match's page, which is drawn with no request."""
    return bool(settings.ON_DEVICE)
