"""What a site puts on all that it prints."""

from dataclasses import dataclass

from django.http import HttpRequest

from games.catalogue.models import SiteSettings
from games.typesetting import Logo
from games.web import addresses


@dataclass(frozen=True)
class Imprint:
    address: str = ""
    """Empty unless other devices can reach the site."""

    name: str = ""
    logo: Logo | None = None

    @classmethod
    def of(cls, request: HttpRequest | None = None) -> "Imprint":
        site, logo = SiteSettings.load(), None
        if stored := site.logo:
            logo = Logo(bytes(stored.png), stored.get_absolute_url(), stored.width, stored.height)
        return cls(addresses.reachable(request), site.name, logo)
