from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from paperplay import hosts


class Command(BaseCommand):
    help = "Print the link that creates the first host, or else the one for logging in."

    def handle(self, *args: Any, **options: Any) -> None:
        site = settings.PUBLIC_URL or "http://127.0.0.1:8000"
        if path := hosts.welcome_path():
            self.stdout.write(f"{hosts.INVITATION}\n  {site}{path}")
        else:
            self.stdout.write(f"Hosts log in at {site}/admin/")
