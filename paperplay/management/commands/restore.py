from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from django.utils import timezone

from paperplay import backups, data_folder, database


class Command(BaseCommand):
    help = "Replace everything with a backup, after checking it and keeping what was there."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        kept = settings.DATA_DIR / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3"
        with ExitStack() as stack:
            # A server that starts meanwhile waits for this lock.
            stack.enter_context(data_folder.lock(settings.DATA_DIR))
            if data_folder.is_served(settings.DATA_DIR) or database.has_other_users():
                raise CommandError(
                    "The site is running, so nothing was restored: a move made meanwhile would be "
                    "lost. Stop every server that uses this database, and try again."
                )
            try:
                stack.enter_context(backups.checked(file.expanduser()))
            except OSError as error:
                raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
            except backups.BadBackup as error:
                raise CommandError(
                    f"{file} was not restored, and nothing changed. {error}"
                ) from error
            _keep_what_is_there(kept)
            backups.restore()
            # Brings the shipped pages and the Host group up to this release.
            call_command("migrate", verbosity=0, interactive=False)
        self.stdout.write(f"Restored {file}. What was there before is in {kept}")


def _keep_what_is_there(kept: Path) -> None:
    try:
        database.set_up()
        backups.write(kept, even_if_damaged=True)
    except ImproperlyConfigured:
        if connection.vendor != "sqlite":
            raise
        # The live file is damaged, which is a good reason to be restoring.
        connection.close()
        live = Path(connection.settings_dict["NAME"])
        for part in live.parent.glob(f"{live.name}*"):
            part.rename(f"{kept}{part.name.removeprefix(live.name)}")
        database.set_up()
