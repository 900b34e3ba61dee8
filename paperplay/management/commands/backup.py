import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, connection

from games.web import disk
from paperplay import backups


class Command(BaseCommand):
    help = "Write everything to one file. It is safe while the site is serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        path = file.expanduser().resolve()
        if path == Path(connection.settings_dict["NAME"]).resolve():
            raise CommandError("That is the live database. Choose another file.")
        try:
            if path.exists() and path.stat().st_size and not backups.is_one(path):
                raise CommandError(f"{file} is not a backup, so it was left alone. Choose another.")
            backups.write(path)
        except (backups.BadBackup, OSError, sqlite3.Error, DatabaseError) as error:
            is_full = disk.is_the_cause(error)
            cause = "the disk is full" if is_full else getattr(error, "strerror", error)
            raise CommandError(f"Cannot write {file}: {cause}.") from error
        self.stdout.write(f"Backed up to {file}")
