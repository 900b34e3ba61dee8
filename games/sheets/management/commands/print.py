from argparse import ArgumentParser, BooleanOptionalAction
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.catalogue.commands import find_board, read_list
from games.catalogue.models import Game, SiteSettings
from games.lists import languages
from games.lists.grids import Overrides
from games.material import content
from games.material.models import VisitorList
from games.rules.wording import counted
from games.sheets import models
from games.sheets.batch import Batch
from games.sheets.codes import BadCode
from games.sheets.forms import PrintForm
from games.sheets.habits import Habits
from games.sheets.imprint import Imprint
from games.sheets.looking_up import look_up
from games.sheets.output import write_pdf
from games.titles.blocks import CannotPrint
from games.typesetting import PAPERS

_CHOICES = (
    "board",
    "sheet",
    "copies",
    "players",
    "title",
    "large",
    "alike",
    "sides",
    "grade",
    "boards",
    "words",
    "encoding",
    "column",
    "tab",
    "shape",
    "small",
)
_LONG_JOB = 10
"""From this many copies, progress is shown."""


class Command(BaseCommand):
    help = "Write a fresh sheet, or a printed one again, as a PDF."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("slug", nargs="?", help="The game, such as tetrominoes.")
        which.add_argument("--code", help="Print again the sheet with this code at its foot.")
        parser.add_argument("-o", "--output", required=True, help="The file, or - for a pipe.")
        parser.add_argument("--board", help="Such as 9x9.")
        parser.add_argument("--paper", type=str.lower, choices=PAPERS)
        parser.add_argument("--sheet", help="Such as play, plain, teaching, rules or score.")
        parser.add_argument("--grade", help="For a puzzle: easy, medium, hard or mixed.")
        parser.add_argument("--boards", help="How many boards, cards or puzzles a page.")
        parser.add_argument("--words", type=Path, help="A file of your own words or questions.")
        parser.add_argument(
            "--encoding", help="Of that file, such as cp1254. The default is a guess."
        )
        parser.add_argument("--column", action="append", help="Of that file, as for importlist.")
        parser.add_argument("--tab", help="Of that file, if it is a workbook.")
        parser.add_argument("--shape", help="Of that file, as for importlist.")
        parser.add_argument("--small", action="store_true", help="Small letters, not capitals.")
        how_many = parser.add_mutually_exclusive_group()
        how_many.add_argument("--copies", help="Up to 100.")
        how_many.add_argument("--players", help="Make enough copies for this many players.")
        parser.add_argument("--title", help="A heading in place of the game's name.")
        parser.add_argument("--large", action=BooleanOptionalAction, help="Large print.")
        parser.add_argument("--sides", help="2 keeps each copy on a leaf of its own.")
        parser.add_argument("--alike", action="store_true", help="Make every copy alike.")

    def handle(self, *args: Any, output: str, **options: Any) -> None:
        chosen = {name: options[name] for name in _CHOICES if options[name]}
        if options["large"] is False and options["code"] is None:
            chosen["large"] = False
        try:
            if options["code"] is None:
                batch = self._fresh(options["slug"], chosen, options["paper"])
            else:
                batch = _again(options["code"], chosen, options["paper"])
        except (BadCode, CannotPrint) as error:
            raise CommandError(error) from error
        write_pdf(batch, output, self.stderr if batch.copies >= _LONG_JOB else None)
        if output != "-":
            self.stdout.write(f"Wrote {counted(batch.copies, 'copy', 'copies')} to {output}")

    def _fresh(self, slug: str, chosen: dict[str, Any], paper: str | None) -> Batch:
        game, site = find_board(slug, chosen.get("board")).game, SiteSettings.load()
        own = self._own_list(game, chosen)
        if own:
            chosen = content.for_a_list(game, own) | chosen
        habits = Habits(paper or site.paper or "a4", large=site.large)
        form = PrintForm(game, chosen, habits, content.Asker(is_a_host=True, lent=own))
        if own and not form.uses_lists:
            raise CommandError(f"The sheet “{form.kind.key}” has no words, so leave out --words.")
        if not form.is_valid():
            raise CommandError(" ".join(form.faults))
        for notice in form.notices:
            self.stderr.write(notice, style_func=str)
        return form.batch(models.store_if_room(game, form.recipe()), Imprint.of())

    def _own_list(self, game: Game, chosen: dict[str, Any]) -> VisitorList | None:
        """It is not stored, except as part of the sheet."""
        picks = Overrides(
            chosen.pop("encoding", ""),
            tab=chosen.pop("tab", ""),
            shape=chosen.pop("shape", ""),
            named=tuple(chosen.pop("column", ())),
        )
        if not (file := chosen.pop("words", None)):
            return None
        if not game.title.needs:
            raise CommandError(f"{game} uses no list, so leave out --words.")
        kind = game.title.needs[0].kind
        rows = read_list(file, kind, picks, self.stderr, "Nothing was printed.")
        language = languages.of(rows).code if kind == "words" else ""
        return VisitorList(pk="", name=file.name, kind=kind, rows=rows, language=language)


def _again(typed: str, chosen: dict[str, Any], paper: str | None) -> Batch:
    if chosen:
        raise CommandError(f"A code prints one sheet as it was, so leave out --{min(chosen)}.")
    code, stored = look_up(typed)
    return Batch.again(code, stored.recipe, Imprint.of(), paper)
