"""Several games' batches as one job: everyone's sheets, and then the answers."""

from dataclasses import dataclass
from typing import NamedTuple

from games.sheets.batch import Batch, bound, require_few
from games.typesetting import PAPERS, CannotPrint, Document, Page, as_pictures, with_marks_drawn
from games.web.pool import Report, unreported


@dataclass(frozen=True)
class Bundle:
    name: str
    batches: tuple[Batch, ...]

    @property
    def is_long(self) -> bool:
        return any(batch.is_long for batch in self.batches)

    def document(self, report: Report = unreported) -> Document:
        players: list[list[Page]] = []
        hosts: list[list[Page]] = []
        for number, batch in enumerate(self.batches):
            looks = batch.recipe.title.looks
            copies, keys = batch.parts(lambda done: report((number + done) / len(self.batches)))  # noqa: B023
            players += [with_marks_drawn(pages, looks) for pages in copies]
            hosts += [with_marks_drawn(pages, looks) for pages in keys]
            require_few(sum(map(len, players)))
        first = self.batches[0]
        paper = PAPERS[first.recipe.paper]
        pages = bound([*players, *hosts], paper, first.recipe.large, first.two_sided)
        return Document(self.name, paper, {}, pages)


class Glimpse(NamedTuple):
    picture: str = ""
    pages: int = 0
    fault: str = ""


def glimpses(batches: list[Batch], report: Report) -> list[Glimpse]:
    """A worker's task: the first page of each, or why it cannot be printed."""
    found: list[Glimpse] = []
    pages, labels = list[Page](), list[str]()
    for batch in batches:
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
