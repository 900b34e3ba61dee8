"""`/about/` and `/privacy/`. A host writes them, and the site fills in what it stores."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.catalogue.guides import render_notice
from games.catalogue.models import SiteSettings
from games.catalogue.models.site import WHAT_IS_STORED
from games.material.models import Upload, VisitorList
from paperplay import logs
from paperplay.upkeep import shelf


@require_safe
@cache_control(private=True, no_cache=True)
def page(request: HttpRequest, name: str) -> HttpResponse:
    site = SiteSettings.load()
    facts = {
        "site": site,
        "has_lists": site.visitors_lists or VisitorList.objects.exists(),
        "has_pictures": (site.visitors_lists and site.visitors_pictures) or Upload.objects.exists(),
        "backup_days": shelf.LONGEST_DAYS,
        "error_days": logs.RECENT_DAYS,
    }
    parts = re.split(re.escape(WHAT_IS_STORED), getattr(site, name), maxsplit=1, flags=re.I)
    html = render_to_string("site/stored.html", facts).join(
        render_notice(one).html for one in parts
    )
    heading = f"About {site.name}" if name == "about" else "Privacy"
    return render(request, "site/notice.html", {"heading": heading, "html": mark_safe(html)})
