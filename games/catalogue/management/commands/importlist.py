import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.catalogue import history
from games.catalogue.models import ContentList, unused
from games.lists.errors import BadList
from games.lists.kinds import KINDS, MOST_BYTES
from games.lists.reading import read_file
from games.rules.wording import counted

_LONGEST_NAME = 55
"""Leaves room for a number that tells it from another."""


class Command(BaseCommand):
    help = "Add a list of questions or words from a CSV, TSV or XLSX file."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--kind", type=str.lower, choices=KINDS, required=True)
        parser.add_argument("--name", help="The default is the file's name.")
        parser.add_argument(
            "--dry-run", action="store_true", help="Print the rows, and store none."
        )

    def handle(self, *args: Any, file: Path, kind: str, dry_run: bool, **options: Any) -> None:
        name = " ".join((options["name"] or "").split()) or file.stem[:_LONGEST_NAME]
        if len(name) > _LONGEST_NAME:
            raise CommandError(f"A list's name can have up to {_LONGEST_NAME} characters.")
        try:
            with file.expanduser().open("rb") as opened:
                reading = read_file(opened.read(MOST_BYTES + 1), KINDS[kind])
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except BadList as error:
            raise CommandError(f"Nothing was imported. {error}") from error
        for note in reading.notes:
            self.stderr.write(note, style_func=str)
        if dry_run:
            self.stdout.write("\n".join(map(json.dumps, reading.rows)))
            return
        taken = set(ContentList.objects.filter(kind=kind).values_list("name", flat=True))
        added = ContentList.objects.create(
            kind=kind, name=unused(name, taken, " "), rows=reading.rows
        )
        history.record_list(added, "importlist", "Imported")
        self.stdout.write(f"Added “{added.name}”, with {counted(len(added.rows), 'row')}.")
