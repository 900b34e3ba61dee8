from typing import Any

from django.apps import AppConfig, apps
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate


class SiteConfig(AppConfig):
    name = "paperplay"

    def ready(self) -> None:
        # By the last app's turn, every other's permissions exist.
        last = [app for app in apps.get_app_configs() if app.models_module][-1]
        post_migrate.connect(_after_migrate, sender=last)


class HostAdminConfig(admin_apps.AdminConfig):
    default_site = "paperplay.host_site.HostSite"


def _after_migrate(sender: AppConfig, using: str, **details: Any) -> None:
    from django.contrib.auth.management import create_permissions

    from games.catalogue import shipped
    from games.play.state import catching_up
    from paperplay import database, hosts

    if database.is_ready_after_migrate(using):
        shipped.load()
        create_permissions(sender, verbosity=0, using=using)
        hosts.grant_their_permissions()
        catching_up.work_out_standings()
