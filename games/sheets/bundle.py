"""Several games' batches as one job: everyone's sheets, and then the answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from games.pacing import Report, give_way, unreported
from games.sheets.batch import Batch, ShortKey, bound, require_few
from games.sheets.plan import Item, PrintPlan
from games.titles.blocks import Block, CannotPrint, Sheet, Text
from games.typesetting import (
    PAPERS,
    Bookmark,
    Document,
    Headings,
    Page,
    as_pictures,
    paginate,
    with_marks_drawn,
)

NOT_HERE = "Not in this copy"

Section = tuple[str, list[list[Page]]]
"""A bookmark's name, and the parts under it."""


@dataclass(frozen=True)
class Bundle(PrintPlan):
    name: str
    batches: tuple[Batch, ...]

    front: PrintPlan | None = None
    """Pages that come before the sheets, such as a pack's run sheet."""

    put_away: tuple[Batch, ...] = ()
    """Those whose game is unpublished. Their pages say so, and all others keep their numbers."""

    @property
    def items(self) -> list[Item]:
        return [
            item for batch in self.batches if batch not in self.put_away for item in batch.items
        ]

    def document(self, report: Report = unreported) -> Document:
        players: list[Section] = []
        leaders: list[Section] = []
        keys: list[tuple[Batch, ShortKey]] = []
        for number, batch in enumerate(self.batches):
            progress = partial(_report, report, number, len(self.batches))
            copies, own, key = batch.parts_to_bundle(progress)
            if batch in self.put_away:
                notice = put_away(batch.recipe.game_name)
                page = paginate(
                    Sheet(notice), Headings(PAPERS[batch.recipe.paper], False, NOT_HERE)
                )
                copies, own = ([page * len(one) for one in some] for some in (copies, own))
                key = key and ShortKey(notice, key.share, page * len(key.alone))
            players.append((_name_of(batch), [_drawn(one, batch) for one in copies]))
            leaders.append(
                (f"{_name_of(batch)}: for the host", [_drawn(one, batch) for one in own])
            )
            keys += [(batch, key)] if key else []
            require_few(sum(len(pages) for _, parts in players for pages in parts))
        for places in sharing([(key.share, batch.recipe.large) for batch, key in keys]):
            leaders.append(self._key_page([keys[at] for at in places]))
        if self.front:
            front = self.front.document()
            players.insert(0, (front.name, [front.pages]))
        first = self.batches[0]
        paper, pages, marks = PAPERS[first.recipe.paper], list[Page](), []
        for name, some in (one for one in (*players, *leaders) if one[1]):
            section = bound(some, paper, first.recipe.large, first.two_sided)
            pages = bound([pages, section], paper, first.recipe.large, first.two_sided)
            marks.append(Bookmark(name, len(pages) - len(section)))
        return Document(self.name, paper, {}, pages, bookmarks=tuple(marks))

    def _key_page(self, keys: Sequence[tuple[Batch, ShortKey]]) -> Section:
        batch, key = keys[0]
        if not keys[1:]:
            return f"{_name_of(batch)}: for the host", [_drawn(key.alone, batch)]
        recipe, blocks = batch.recipe, [block for _, one in keys for block in one.blocks]
        # Named copies of one game are under one heading.
        blocks = [one for at, one in enumerate(blocks) if not (at and one == blocks[0])]
        headings = Headings(
            PAPERS[recipe.paper], recipe.large, "Answers", logo=batch.imprint.logo, read_as="key"
        )
        return "Answers", [_drawn(paginate(Sheet(tuple(blocks)), headings), batch)]


def put_away(game_name: str) -> tuple[Block, ...]:
    return (Text(f"The site’s host has put {game_name} away for now."),)


def _name_of(batch: Batch) -> str:
    recipe = batch.recipe
    return f"{recipe.game_name}, large print" if recipe.large else recipe.game_name


def _drawn(pages: list[Page], batch: Batch) -> list[Page]:
    return with_marks_drawn(pages, batch.recipe.title.looks)


def sharing(keys: Sequence[tuple[float, bool]]) -> list[list[int]]:
    """For each page, the places of its keys. A key is its share, and whether it is large."""
    pages: list[list[int]] = []
    for at, (share, large) in enumerate(keys):
        alike = (page for page in pages if keys[page[0]][1] == large)
        page = next((one for one in alike if share + sum(keys[n][0] for n in one) <= 1), None)
        if page is None:
            pages.append([at])
        else:
            page.append(at)
    return pages


def _report(report: Report, before: int, of: int, done: float) -> None:
    report((before + done) / of)


class Glimpse(NamedTuple):
    picture: str = ""
    fault: str = ""

    copies: tuple[int, ...] = ()
    """How many pages each has."""

    leaders: tuple[int, ...] = ()
    key_share: float = 0


def pages_in(glimpses: Sequence[Glimpse], two_sided: bool) -> int:
    """Of a bundle of these, all in one size of print."""
    keys = sharing([(one.key_share, False) for one in glimpses if one.key_share])
    parts = [
        *(pages for one in glimpses for pages in one.copies),
        *(pages for one in glimpses for pages in one.leaders),
        *[1] * len(keys),
    ]
    return sum(parts) + (sum(pages % 2 for pages in parts[:-1]) if two_sided else 0)


def glimpses(batches: list[Batch], report: Report) -> list[Glimpse]:
    """A worker's task: the first page of each, or why it cannot be printed."""
    found: list[Glimpse] = []
    pages, labels = list[Page](), list[str]()
    for batch in batches:
        give_way()
        try:
            first = batch.first()
            parts, share = batch.outline(*first), batch.key_share(*first)
        except CannotPrint as error:
            found.append(Glimpse(fault=str(error)))
        else:
            counts = tuple(map(len, parts[:-1] if share else parts))
            found.append(Glimpse("", "", counts[: batch.copies], counts[batch.copies :], share))
            pages += _drawn(parts[0][:1], batch)
            labels.append(f"The {batch.recipe.game_name} sheet")
    if not pages:
        return found
    pictures = iter(as_pictures(Document("", PAPERS[batches[0].recipe.paper], {}, pages), labels))
    return [one if one.fault else one._replace(picture=next(pictures)) for one in found]
