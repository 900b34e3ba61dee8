from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.mine.clearing import MOST_DAYS


class Removing(BaseCommand):
    """A command that deletes what is older than so many days."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--older-than", type=int, required=True, metavar="DAYS")
        parser.add_argument("--dry-run", action="store_true", help="Only count them.")

    def handle(self, *args: Any, older_than: int, dry_run: bool, **options: Any) -> None:
        if not 1 <= older_than <= MOST_DAYS:
            raise CommandError(f"--older-than must be a number of days from 1 to {MOST_DAYS}.")
        for count in self.remove(older_than, dry_run):
            self.stdout.write(f"{'Would delete' if dry_run else 'Deleted'} {count}.")

    def remove(self, days: int, dry_run: bool) -> list[str]:
        """Returns how many of each kind."""
        raise NotImplementedError
