"""A plan as pages. This runs in a worker."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import count, islice
from typing import NamedTuple

from cachetools import LRUCache

from games.engines.protocol import Grade
from games.pacing import Report, each, give_way, unreported
from games.packs.booklets import front
from games.packs.booklets.answers import answer_pages
from games.packs.booklets.plan import DAYS, Leaf, Plan, Way
from games.rules.chance import Chance
from games.sheets.batch import bound, require_few
from games.sheets.codes import Code
from games.sheets.imprint import Imprint
from games.sheets.plan import Item, PrintPlan
from games.titles.blocks import CannotPrint, Sheet
from games.typesetting import (
    PAPERS,
    Bookmark,
    Document,
    Headings,
    Page,
    imposed,
    moved_to,
    numbered,
    paginate,
    sideways,
    with_marks_drawn,
)

_A_FOLDED_SHEET = 4
_ROOM_FOR_A_NAME = 8
"""A book with fewer pages for each reader needs them all for puzzles."""

_dealt: LRUCache[tuple[str, str], tuple[Sheet, Sheet]] = LRUCache(300)
"""Leafing through a book, changing it and printing it all ask for the same sheets."""


class Book(NamedTuple):
    pages: list[Page]

    starts: list[int]
    """Each leaf's page number."""

    marks: tuple[Bookmark, ...]

    used: int
    """How many pages it has, without those that only fill it out."""


def sheet_of(leaf: Leaf, with_rules: bool) -> Sheet:
    key = _key(leaf)
    _dealt[key] = _dealt.get(key) or _both_ways(leaf)
    return _dealt[key][with_rules]


def deal_ahead(leaves: Iterable[Leaf]) -> None:
    """On every idle worker. One that cannot be dealt says so when it is asked for."""
    new = [leaf for leaf in leaves if _key(leaf) not in _dealt]
    for leaf, sheets in zip(new, each(_if_it_can_be_dealt, new), strict=True):
        if sheets:
            _dealt[_key(leaf)] = sheets


def _starts(leaves: Iterable[Leaf], parts: list[list[Page]], page: int) -> tuple[list[int], int]:
    """Each leaf's page, and the next. Two pages that are needed together begin on a left one."""
    starts = []
    for leaf, part in zip(leaves, parts, strict=True):
        if part[1:] and page % 2 and sheet_of(leaf, False).faces_up:
            page += 1
        starts.append(page)
        page += len(part)
    return starts, page


def _key(leaf: Leaf) -> tuple[str, str]:
    return json.dumps([leaf.key, leaf.recipe.options]), leaf.seed


def _both_ways(leaf: Leaf) -> tuple[Sheet, Sheet]:
    """Without its rules, and with them."""
    return replace(leaf.recipe, steps=()).sheet(leaf.seed), leaf.recipe.sheet(leaf.seed)


def _if_it_can_be_dealt(leaf: Leaf) -> tuple[Sheet, Sheet] | None:
    try:
        return _both_ways(leaf)
    except CannotPrint:
        return None


@dataclass(frozen=True)
class Setting(PrintPlan):
    plan: Plan
    names: tuple[str, ...] = ()
    """One for each reader, and any may be empty."""

    imprint: Imprint = field(default_factory=Imprint)
    two_sided: bool = True

    @property
    def items(self) -> list[Item]:
        wish = self.plan.wish
        return [
            Item(leaf.recipe, leaf.key, leaf.seed, wish.readers[leaf.reader].copies)
            for book in self.plan.books
            for leaf in book
        ]

    @property
    def headings(self) -> Headings:
        return Headings(self.plan.wish.page, self.plan.wish.large, "", in_a_book=True)

    def document(self, report: Report = unreported) -> Document:
        wish, pages, marks = self.plan.wish, list[Page](), list[Bookmark]()
        paper = PAPERS[wish.paper]
        for number in range(len(self.plan.books)):
            book = self.book(number, lambda done: report((number + done) / len(self.plan.books)))  # noqa: B023
            own = imposed(book.pages, paper) if wish.folded else self._copies(number, book)
            pages = bound([pages, own], paper, wish.large, self.two_sided)
            whole = Bookmark(self.title_of(number), 0, book.marks)
            marks.append(moved_to(whole, len(pages) - len(own), len(book.pages) * wish.folded))
            require_few(len(pages))
        name = self.title_of(0) if len(marks) == 1 else "Puzzle books"
        paper = sideways(paper) if wish.folded else paper
        return Document(
            name, paper, {}, pages, bookmarks=tuple(marks) if marks[1:] else marks[0].inside
        )

    def _copies(self, number: int, book: Book) -> list[Page]:
        """A week has one set with its answers, and then the rest of each day's sheets together."""
        wish = self.plan.wish
        more = wish.readers[number].copies - 1 if wish.way == Way.WEEK else 0
        return [*book.pages, *(book.pages[start - 1] for start in book.starts for _ in range(more))]

    def title_of(self, number: int) -> str:
        wish = self.plan.wish
        if wish.way == Way.WEEK:
            return f"The {wish.readers[number].level} week"
        return f"Book {number + 1}" if self.plan.books[1:] else "Puzzle book"

    def _name(self, reader: int) -> str:
        return self.names[reader] if reader < len(self.names) else ""

    def pages_of(self, leaf: Leaf, with_rules: bool, day: str = "") -> list[Page]:
        """Raises CannotPrint."""
        wish, recipe, address = self.plan.wish, leaf.recipe, self.imprint.address
        sheet, code = sheet_of(leaf, with_rules), str(Code(leaf.key, leaf.seed))
        under = [day]
        if wish.together and recipe.kind.name_lines < 2:
            under.append(f"For {self._name(leaf.reader) or f'reader {leaf.reader + 1}'}")
        if with_rules and sheet == sheet_of(leaf, False) and not wish.large:
            # Its sheet has no place for the rules, so it has the first of them under its name.
            under += recipe.steps[:1]
        headings = replace(
            self.headings,
            heading=recipe.game_name,
            subheading=" · ".join(filter(None, under)),
            name_lines=1 if day else 2 * (recipe.kind.name_lines > 1),
            code=code,
            link=address and f"{address}/s/{code}/",
            title_key=recipe.title_key,
        )
        return with_marks_drawn(paginate(sheet, headings), recipe.title.looks)

    def fits(self, leaf: Leaf) -> bool:
        wish = self.plan.wish
        give_way()
        try:
            most = 1 + (wish.large and wish.way != Way.WEEK)
            return len(self.pages_of(leaf, True, "A day")) <= most
        except CannotPrint:
            return False

    def book(self, number: int, report: Report = unreported) -> Book:
        wish, leaves = self.plan.wish, self.plan.books[number]
        is_a_week = wish.way == Way.WEEK
        readers = wish.books[number]
        age, chance = (
            min(wish.readers[one].age for one in readers),
            Chance(f"{self.plan.seed}/{number}"),
        )
        deal_ahead(leaves)
        parts, seen = [], set[tuple[str, int]]()
        for at, leaf in enumerate(leaves):
            is_new = is_a_week or (leaf.kind, leaf.reader) not in seen
            parts.append(self.pages_of(leaf, is_new, DAYS[at] if is_a_week else ""))
            seen.add((leaf.kind, leaf.reader))
            report((at + 1) / len(leaves))
        opening: list[Page] = []
        to_trace = self._names_to_trace(number, age, chance)
        # The contents may take more pages than was foreseen, which moves every number in them.
        for _ in range(3):
            starts, back = _starts(leaves, parts, len(opening) + 1)
            if not is_a_week:
                names = [name for name in map(self._name, readers) if name]
                has_answers = any(map(self._is_answered, leaves))
                opening = [
                    front.cover(self.headings, names, self.plan.about, age, chance, leaves),
                    *front.contents(
                        self.headings, leaves, starts, back * has_answers, self.imprint.address
                    ),
                    *to_trace,
                ]
            if starts == _starts(leaves, parts, len(opening) + 1)[0]:
                break
        labels = DAYS if is_a_week else [f"Page {start}" for start in starts]
        answers = self.answers(zip(labels, leaves, strict=False))
        pictures = (
            front.to_colour(self.headings, age, chance, self.plan.about, leaves, n) for n in count()
        )
        pages = list(opening)
        for start, part in zip(starts, parts, strict=True):
            pages += [*islice(pictures, start - 1 - len(pages)), *part]
        pages += answers
        used = len(pages)
        spare = -len(pages) % _A_FOLDED_SHEET if wish.folded else max(0, wish.pages - len(pages))
        fill = 0 if is_a_week else spare if wish.folded or spare == 1 else 0
        pages += islice(pictures, fill)
        marks = [Bookmark("Cover", 0), Bookmark("Contents", 1)] * bool(opening)
        marks += [
            Bookmark(f"{label}: {leaf.recipe.game_name}", start - 1)
            for label, leaf, start in zip(labels, leaves, starts, strict=False)
        ]
        marks += [Bookmark("Answers", back - 1)] * bool(answers)
        if not is_a_week:
            pages[1:] = [numbered(page, at, self.headings) for at, page in enumerate(pages[1:], 2)]
        return Book(pages, starts, tuple(marks), used)

    def _names_to_trace(self, number: int, age: int, chance: Chance) -> list[Page]:
        """A page even with no name, since the plan is stored without one and must still fit."""
        plan, readers = self.plan, self.plan.wish.books[number]
        small = [one for one in readers if plan.wish.readers[one].is_under_five]
        has_room = plan.wish.pages >= _ROOM_FOR_A_NAME * len(readers)
        if not (small and has_room and plan.wish.way == Way.JOURNEY):
            return []
        pictures = front.pictures_for(plan.about, plan.books[number], age, chance)
        names = map(self._name, small)
        return [
            page for name in names for page in front.name_to_trace(self.headings, name, pictures)
        ]

    def _is_answered(self, leaf: Leaf) -> bool:
        wish = self.plan.wish
        is_plain = wish.way == Way.JOURNEY and wish.readers[leaf.reader].is_under_five
        return leaf.recipe.kind.has_key and not (is_plain and leaf.recipe.grade == Grade.EASY)

    def answers(self, leaves: Iterable[tuple[str, Leaf]]) -> list[Page]:
        labelled = [(label, leaf) for label, leaf in leaves if self._is_answered(leaf)]
        pages = answer_pages(
            self.headings, [(label, sheet_of(leaf, False)) for label, leaf in labelled]
        )
        return with_marks_drawn(pages, labelled[0][1].recipe.title.looks) if pages else []
