"""The Django admin, under the site's own name."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest


class HostSite(admin.AdminSite):
    index_title = "Overview"
    index_template = "admin/overview.html"
    enable_nav_sidebar = False

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        # As below, this needs the models.
        from paperplay.resuming import keeping_edits

        return keeping_edits(super().admin_view(view, cacheable), self.has_permission)

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        # The admin site is made before any model can be imported.
        from games.catalogue.models import SiteSettings

        name = SiteSettings.load().name
        return {**super().each_context(request), "site_header": name, "site_title": name}
