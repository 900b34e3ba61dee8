from argparse import ArgumentParser
from typing import Any

from axes.utils import reset
from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError

from games.rules.wording import listed
from games.web.tokens import token
from paperplay.naming import command


class Command(BaseCommand):
    help = "Give a host a new password, and lift any lock on their log-in."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", nargs="?", help="Not needed if there is only one host.")

    def handle(self, *args: Any, username: str | None, **options: Any) -> None:
        hosts = list(User.objects.filter(is_staff=True).order_by("username"))
        if not hosts:
            raise CommandError(
                f"There is no host yet. “{command('serve')}” prints a link to make one."
            )
        chosen = hosts
        if username:
            alike = [host for host in hosts if host.username.lower() == username.strip().lower()]
            chosen = [host for host in alike if host.username == username] or alike
        if len(chosen) != 1:
            raise CommandError(f"Name one of the hosts: {listed(hosts, 'or')}.")
        host = chosen[0]
        password = "-".join(token(4) for _ in range(4))
        host.set_password(password)
        host.save(update_fields=["password"])
        reset(username=host.username)
        self.stdout.write(f"The new password for {host.username} is {password}")
        self.stdout.write("Log in at /admin/ and use “Change password” to choose your own.")
