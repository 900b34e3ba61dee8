"""The Django admin, under the site's own name."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import path


class HostSite(admin.AdminSite):
    index_title = "Overview"
    index_template = "admin/overview.html"
    enable_nav_sidebar = False

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        # As below, this needs the models.
        from paperplay.resuming import keeping_edits

        return keeping_edits(super().admin_view(view, cacheable), self.has_permission)

    def get_urls(self) -> list[Any]:
        from games.mine import hosting
        from paperplay.upkeep import pages

        return [
            path("backup/", self.admin_view(pages.download), name="backup"),
            path("backups/", self.admin_view(pages.page), name="backups"),
            path("backups/<str:name>", self.admin_view(pages.download), name="backup"),
            path("remove/", self.admin_view(hosting.page), name="remove"),
            *super().get_urls(),
        ]

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        from paperplay.upkeep import health

        findings = list(health.findings(request.user.is_superuser))
        is_well = all(one.is_well for one in findings)
        return super().index(request, {"findings": findings, "is_well": is_well})

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        # The admin site is made before any model can be imported.
        from games.catalogue.models import SiteSettings

        name = SiteSettings.load().name
        return {**super().each_context(request), "site_header": name, "site_title": name}
