"""Several games' batches as one job: everyone's sheets, and then the answers."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from games.pacing import Report, give_way, unreported
from games.sheets.batch import Batch, bound, require_few
from games.sheets.plan import Item, PrintPlan
from games.titles.blocks import CannotPrint
from games.typesetting import PAPERS, Bookmark, Document, Page, as_pictures, with_marks_drawn


@dataclass(frozen=True)
class Bundle(PrintPlan):
    name: str
    batches: tuple[Batch, ...]

    front: PrintPlan | None = None
    """Pages that come before the sheets, such as a pack's run sheet."""

    @property
    def items(self) -> list[Item]:
        return [item for batch in self.batches for item in batch.items]

    def document(self, report: Report = unreported) -> Document:
        players: list[tuple[str, list[list[Page]]]] = []
        leaders: list[tuple[str, list[list[Page]]]] = []
        for number, batch in enumerate(self.batches):
            recipe = batch.recipe
            copies, keys = (
                [with_marks_drawn(pages, recipe.title.looks) for pages in parts]
                for parts in batch.parts(partial(_report, report, number, len(self.batches)))
            )
            name = recipe.game_name + ", large print" * recipe.large
            players.append((name, copies))
            leaders.append((f"{name}: for the host", keys))
            require_few(sum(len(pages) for _, parts in players for pages in parts))
        if self.front:
            front = self.front.document()
            players.insert(0, (front.name, [front.pages]))
        first = self.batches[0]
        paper, pages, marks = PAPERS[first.recipe.paper], list[Page](), []
        for name, parts in (one for one in (*players, *leaders) if one[1]):
            own = bound(parts, paper, first.recipe.large, first.two_sided)
            pages = bound([pages, own], paper, first.recipe.large, first.two_sided)
            marks.append(Bookmark(name, len(pages) - len(own)))
        return Document(self.name, paper, {}, pages, bookmarks=tuple(marks))


def _report(report: Report, before: int, of: int, done: float) -> None:
    report((before + done) / of)


class Glimpse(NamedTuple):
    picture: str = ""
    pages: int = 0
    fault: str = ""


def glimpses(batches: list[Batch], report: Report) -> list[Glimpse]:
    """A worker's task: the first page of each, or why it cannot be printed."""
    found: list[Glimpse] = []
    pages, labels = list[Page](), list[str]()
    for batch in batches:
        give_way()
        try:
            document, count = batch.preview()
        except CannotPrint as error:
            found.append(Glimpse(fault=str(error)))
        else:
            found.append(Glimpse(pages=count))
            pages += with_marks_drawn(document.pages, document.looks)
            labels.append(f"The {batch.recipe.game_name} sheet")
    if not pages:
        return found
    pictures = iter(as_pictures(Document("", document.paper, {}, pages), labels))
    return [one if one.fault else one._replace(picture=next(pictures)) for one in found]
