from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.text import slugify

from games.catalogue.models import SiteSettings, Theme
from games.material import content
from games.pacing import unreported
from games.packs.booklets import changing, keeping, making, menu
from games.packs.booklets.form import WishForm
from games.packs.booklets.plan import MOST_READERS, Way
from games.packs.booklets.setting import Setting
from games.rules.wording import counted, listed, quoted
from games.sheets.habits import Habits
from games.sheets.imprint import Imprint
from games.sheets.output import write_pdf
from games.titles.blocks import CannotPrint
from games.typesetting import PAPERS
from games.web.tokens import token


class Command(BaseCommand):
    help = "Write a puzzle book for each reader, as one PDF."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--age", action="append", required=True, help="Once for each reader.")
        parser.add_argument("--name", action="append", default=[], help="For each cover, in order.")
        parser.add_argument("--pages", required=True, help="In each book: 4 to 96.")
        parser.add_argument("--folded", action="store_true", help="Two pages to a side, to fold.")
        parser.add_argument("--large", action="store_true", help="Large print.")
        parser.add_argument("--together", action="store_true", help="One book to share.")
        parser.add_argument("--paper", type=str.lower, choices=PAPERS)
        parser.add_argument("--theme", help="Such as dinosaurs.")
        parser.add_argument("--only", help="A book of one puzzle, such as sudoku.")
        for flag, help in (("with", "A kind to have"), ("without", "A kind to leave out")):
            parser.add_argument(
                f"--{flag}", action="append", default=[], metavar="GAME", help=f"{help}. Repeat it."
            )
        parser.add_argument("--title", default="", help="For the cover.")
        parser.add_argument("-o", "--output", required=True, help="The file, or - for a pipe.")

    def handle(self, *args: Any, output: str, **options: Any) -> None:
        site = SiteSettings.load()
        habits = Habits(options["paper"] or site.paper or "a4")
        form = WishForm(_fields(options), habits, content.ANYONE)
        if not form.is_valid():
            raise CommandError(" ".join(form.faults))
        try:
            change = making.empty(form, token(), Imprint.of())
            change = change.to(changing.dealt(change, unreported))
            _, plan = keeping.store(changing.rewished((change, form.wish), unreported).plan)
        except CannotPrint as error:
            raise CommandError(error) from error
        setting = Setting(plan, form.names, Imprint.of(), form.cleaned_data["title"])
        write_pdf(setting, output, self.stderr)
        if output != "-":
            books = counted(len(plan.books), "book")
            self.stdout.write(f"Wrote {books} of {plan.wish.pages} pages to {output}")
            if plan.wish.folded:
                self.stdout.write(
                    "Print on both sides, flipped on the short edge. Fold each book in half."
                )


def _fields(options: dict[str, Any]) -> dict[str, Any]:
    if max(len(options["age"]), len(options["name"])) > MOST_READERS:
        raise CommandError(f"A booklet can be for up to {MOST_READERS} readers.")
    fields = {name: int(options[name]) for name in ("folded", "large", "together")} | {
        "pages": options["pages"],
        "way": Way.ONE if options["only"] else Way.JOURNEY,
        "only": options["only"] or "",
        "title": options["title"],
        **{flag: " ".join(map(_kind_called, options[flag])) for flag in ("with", "without")},
    }
    for name in ("age", "name"):
        fields |= {f"{name}{number}": one for number, one in enumerate(options[name], 1)}
    if slug := options["theme"]:
        themes = {one.slug: one for one in Theme.objects.public()}
        if slug.lower() not in themes:
            raise CommandError(f"There is no theme {quoted(slug)}. Choose {listed(themes, 'or')}.")
        fields["words"] = content.key_of(themes[slug.lower()].words)
    return fields


def _kind_called(name: str) -> str:
    kinds = menu.kinds()
    found = (one for one in kinds if slugify(name) in (one.key, slugify(one.name)))
    by_address = (one for one in kinds if slugify(name) == one.game.slug)
    if (kind := next(found, None) or next(by_address, None)) is None:
        keys = listed(sorted(one.key for one in kinds), "or")
        raise CommandError(f"A book cannot have {quoted(name)}. Choose {keys}.")
    return kind.key
