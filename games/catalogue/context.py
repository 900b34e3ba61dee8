from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.catalogue.models import SiteSettings
from games.web import addresses


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        "site_settings": SimpleLazyObject(SiteSettings.load),
        "origin": SimpleLazyObject(lambda: addresses.absolute(request, "")),
    }
