"""The Django admin, under the site's own name."""

import tempfile
from pathlib import Path
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.urls import path
from django.utils import timezone

from games.web import disk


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

        return [
            path("backup/", self.admin_view(self.backup), name="backup"),
            path("remove/", self.admin_view(hosting.page), name="remove"),
            *super().get_urls(),
        ]

    def backup(self, request: HttpRequest) -> HttpResponseBase:
        """For the owner alone, since it holds every host's password hash and private link."""
        from paperplay import backups

        if not request.user.is_superuser:
            raise PermissionDenied
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, f"paperplay-{timezone.now():%Y-%m-%d}.backup")
            backups.write(file)
            return FileResponse(file.open("rb"), as_attachment=True)

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().index(request, {"disk_trouble": disk.trouble()})

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        # The admin site is made before any model can be imported.
        from games.catalogue.models import SiteSettings

        name = SiteSettings.load().name
        return {**super().each_context(request), "site_header": name, "site_title": name}
