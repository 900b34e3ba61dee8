import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.catalogue import history
from games.catalogue.commands import read_list
from games.catalogue.models import ContentList
from games.lists import languages
from games.lists.grids import Overrides
from games.lists.kinds import KINDS
from games.rules.naming import unused
from games.rules.wording import counted

_LONGEST_NAME = 55
"""Leaves room for a number that tells it from another."""


class Command(BaseCommand):
    help = "Add a list of questions or words from a text, CSV, DOCX, XLSX, XLS or ODS file."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--kind", type=str.lower, choices=KINDS, required=True)
        parser.add_argument("--name", help="The default is the file's name.")
        parser.add_argument(
            "--encoding", default="", help="Such as cp1254. The default is a guess."
        )
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            help="A column to use, by its heading, letter or number. Repeat it for the question "
            "and then the answer, or name what it holds, as in answer=F or choice=B.",
        )
        parser.add_argument("--shape", default="", help="How to read text that has two readings.")
        parser.add_argument("--tab", default="", help="Which tab of a workbook.")
        parser.add_argument("--start", type=int, default=0, help="The list's first row.")
        parser.add_argument("--skip-wrong", action="store_true", help="Leave out any wrong row.")
        parser.add_argument(
            "--language", choices=languages.LANGUAGES, help="Of words. The default is a guess."
        )
        parser.add_argument(
            "--dry-run", action="store_true", help="Print the rows, and store none."
        )

        parser.add_argument(
            "--public",
            action="store_true",
            help="Let visitors use these questions, and so see their answers.",
        )

    def handle(
        self, *args: Any, file: Path, kind: str, dry_run: bool, public: bool, **options: Any
    ) -> None:
        name = " ".join((options["name"] or "").split()) or file.stem[:_LONGEST_NAME]
        if len(name) > _LONGEST_NAME:
            raise CommandError(f"A list's name can have up to {_LONGEST_NAME} characters.")
        picks = Overrides(
            named=tuple(options["column"]),
            **{name: options[name] for name in ("encoding", "tab", "start", "shape", "skip_wrong")},
        )
        rows = read_list(file, kind, picks, self.stderr, "Nothing was imported.")
        added = ContentList(kind=kind, rows=rows, hosts_only=kind != "words" and not public)
        added.speak(options["language"] or "")
        if added.language not in ("", "en"):
            self.stderr.write(f"Its language is {added.get_language_display()}.", style_func=str)
        if dry_run:
            self.stdout.write("\n".join(map(json.dumps, rows)))
            return
        taken = set(ContentList.objects.filter(kind=kind).values_list("name", flat=True))
        added.name = unused(name, taken, " ")
        added.save()
        history.record_list(added, "importlist", "Imported")
        self.stdout.write(f"Added “{added.name}”, with {counted(len(added.rows), 'row')}.")
        if added.hosts_only:
            note = "Only hosts can use it. Share it under Lists, or import with --public."
            self.stderr.write(note, style_func=str)
