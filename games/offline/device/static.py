"""`{% static %}`, with the addresses that the device has kept."""

from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def static(name: str) -> str:
    return str(settings.SITE["static"].get(name, f"/static/{name}"))  # type: ignore[misc]
