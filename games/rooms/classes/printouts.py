"""What a teacher prints for a class. Names go to the worker, and are in no stored recipe."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils import timezone

from games.drawing import paths, qr
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.pacing import Report as Progress
from games.pacing import unreported
from games.rooms import on_paper
from games.rooms.classes import pieces
from games.rooms.classes.report import Child, Report
from games.sheets import codes
from games.sheets.batch import Batch
from games.sheets.bundle import Bundle
from games.sheets.habits import Habits
from games.sheets.imprint import Imprint
from games.sheets.plan import PrintPlan
from games.titles.blocks import Block, Heading, Sheet, SheetKind, Table, Text
from games.typesetting import PAPERS, Document, Headings, Paper, lettering, paginate, whole_page

_CHARACTERS_A_PAGE = 3000
_ACROSS, _DOWN, _PAGE_WIDTH = 3, 4, 180


def kinds_for(report: Report) -> list[SheetKind]:
    """The sheets that can have just what the screen has."""
    title = report.work.game.title
    if report.work.activity_id or not report.work.setups:
        return []
    if title.puzzle:
        return [title.group_sheet]
    return [kind for kind in title.sheets if kind.open_deal or kind.one_for_all]


def named_sheets(report: Report, kind: SheetKind, habits: Habits, imprint: Imprint) -> Bundle:
    """One for each child who has yet to finish, or for all if none is left."""
    work, alike = report.work, dict[object, list[Child]]()
    for child in [one for one in report.children if not one.is_finished] or report.children:
        level = child.member.level if child.member.level in work.setups else ""
        alike.setdefault(child.member.pk if work.is_individual else level, []).append(child)

    def batch(children: list[Child]) -> Batch:
        terms = pieces.terms_for(work, children[0].member, children[0].piece)
        recipe = on_paper.as_on_screen(work.game, kind, terms, work.seed, habits)
        return Batch(
            replace(recipe, heading="Your own practice" if work.is_individual else ""),
            "",
            codes.fresh_seed(),
            len(children),
            with_key=kind.has_key,
            imprint=imprint,
            two_sided=habits.sides == "2",
            names=tuple(child.member.name for child in children),
        )

    return Bundle(lettering.made_printable(work.name), tuple(map(batch, alike.values())))


@dataclass(frozen=True)
class ResultsPage(PrintPlan):
    headings: Headings
    blocks: tuple[Block, ...]

    @classmethod
    def of(cls, report: Report, habits: Habits) -> "ResultsPage":
        work, shown = report.work, lettering.made_printable
        day = timezone.localdate(work.created)
        under = f"{work.room} · {day.day} {day:%B %Y}"
        room = _CHARACTERS_A_PAGE // max(1, len(report.children))
        rows = (
            (
                child.member.name,
                child.score or child.status,
                str(child.marking.hints or ""),
                _shortened(child.misses, room),
            )
            for child in report.children
        )
        hardest = "; ".join(
            f"{textwrap.shorten(item.asked, 70)} (missed by {len(item.missed_by)} of {item.tried})"
            for item in report.hardest
        )
        table = Table(
            ("Name", "Right first time", "Hints", "Missed, with what they wrote"),
            tuple(tuple(shown(cell) or "–" for cell in row) for row in rows),
            (2.7, 2.2, 1.3, 8.6),
        )
        blocks: list[Block] = [Heading(f"{report.finished} of {len(report.children)} finished")]
        blocks += [Text(shown(f"Hardest: {hardest}."))] if hardest else []
        headings = Headings(
            PAPERS[habits.paper], False, shown(work.name), shown(under), read_as="key"
        )
        return cls(headings, (*blocks, table))

    def document(self, report: Progress = unreported) -> Document:
        headings = self.headings
        return Document(
            headings.heading, headings.paper, {}, paginate(Sheet(self.blocks), headings)
        )


def _shortened(misses: Sequence[str], room: int) -> str:
    """So that a whole class fits one page. The screen and the workbook have them all."""
    for shown in range(len(misses), 0, -1):
        more = f"; and {len(misses) - shown} more" if misses[shown:] else ""
        if len(text := "; ".join(misses[:shown]) + more) <= room:
            return text
    return f"{len(misses)} missed" if misses else ""


@dataclass(frozen=True)
class Cards(PrintPlan):
    """To cut out. Scanning one lets that child in."""

    room: str
    paper: Paper

    cards: tuple[tuple[str, str], ...]
    """A name and a private link."""

    def document(self, report: Progress = unreported) -> Document:
        headings, step = Headings(self.paper, False, "Cards"), _ACROSS * _DOWN
        pages = [
            whole_page(self._page(self.cards[first : first + step]), headings)
            for first in range(0, len(self.cards), step)
        ]
        return Document("Cards", self.paper, {}, pages)

    def _page(self, cards: Sequence[tuple[str, str]]) -> Picture:
        height = _PAGE_WIDTH * self.paper.inside.height / self.paper.inside.width
        across, down = _PAGE_WIDTH / _ACROSS, height / _DOWN
        shapes: list[Shape] = []
        for at, (name, link) in enumerate(cards):
            box = Box(at % _ACROSS * across, at // _ACROSS * down, across, down).inset(1)
            shapes += self._card(box, name, link)
        return Picture(_PAGE_WIDTH, height, tuple(shapes), "Cards, each with a name and a QR code.")

    def _card(self, box: Box, name: str, link: str) -> list[Shape]:
        side, runs = qr.dark_runs(link)
        module, middle = 34 / side, box.centre[0]
        left, top = middle - 17, box.y + 15
        dark = (Box(left + x * module, top + y * module, n * module, module) for x, y, n in runs)
        name = "_" * 14 if lettering.unprintable(name) else name
        size = min(6.5, (box.width - 4) / lettering.ems(name, True))
        room = textwrap.shorten(lettering.made_printable(self.room), 30, placeholder="…")
        return [
            Path(Role.FRAME, paths.rounded(box, 3)),
            Path(Role.INK, "".join(map(paths.rectangle, dark))),
            Label(name, (middle, box.y + 7.5), size, strong=True),
            Label(room, (middle, top + 39.5), 3),
        ]
