from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.catalogue.models import SiteSettings
from games.web import addresses


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        "site_settings": SimpleLazyObject(SiteSettings.load),
        "on_device": settings.ON_DEVICE,
        "origin": SimpleLazyObject(lambda: addresses.absolute(request, "")),
    }
