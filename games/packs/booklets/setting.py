"""A plan as pages. This runs in a worker."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from games.engines.protocol import Grade
from games.pacing import Report, give_way, unreported
from games.packs.booklets import front, together
from games.packs.booklets.answers import answer_pages
from games.packs.booklets.covers import Artist
from games.packs.booklets.dealt import deal_ahead, key_of, sheet_of
from games.packs.booklets.plan import A_FOLDED_SHEET, Leaf, Plan, Way
from games.sheets.batch import bound, require_few
from games.sheets.codes import SHORT_KEY, Code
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

_ROOM_FOR_A_NAME = 8
"""A book with fewer pages for each reader needs them all for puzzles."""

_LEAVES_FOR_CONTENTS, _READS = 10, 6

_laid: LRUCache[tuple[object, ...], list[Page]] = LRUCache(200)
"""Filling a book measures it many times over."""


class Book(NamedTuple):
    pages: list[Page]

    starts: list[int]
    """Each leaf's page number."""

    marks: tuple[Bookmark, ...]

    pictures: Sequence[str]
    """Those on its covers and round its puzzles."""


class _Inside(NamedTuple):
    """All but the pages that are only pictures."""

    parts: list[list[Page]]
    starts: list[int]
    end: int
    """The number of the page after the last puzzle."""

    labels: Sequence[str]
    answers: list[Page]

    used: int
    """The fewest pages that the book can have."""


def _starts(
    leaves: Iterable[Leaf], parts: list[list[Page]], page: int, is_bound: bool
) -> tuple[list[int], int]:
    """Each leaf's page, and the next. Two pages that are needed together begin on a left one."""
    starts = []
    for leaf, part in zip(leaves, parts, strict=True):
        if is_bound and part[1:] and page % 2 and sheet_of(leaf).faces_up:
            page += 1
        starts.append(page)
        page += len(part)
    return starts, page


@dataclass(frozen=True)
class Setting(PrintPlan):
    plan: Plan
    names: tuple[str, ...] = ()
    """One for each reader, and any may be empty."""

    imprint: Imprint = field(default_factory=Imprint)
    title: str = ""

    @property
    def items(self) -> list[Item]:
        wish = self.plan.wish
        return [
            Item(leaf.recipe, leaf.key, leaf.seed, wish.readers[leaf.reader].copies)
            for book in self.plan.books
            for leaf in book
            if not leaf.is_put_away
        ]

    @property
    def headings(self) -> Headings:
        return Headings(self.plan.wish.page, self.plan.wish.large, "", in_a_book=True)

    def document(self, report: Report = unreported) -> Document:
        wish, pages, marks = self.plan.wish, list[Page](), list[Bookmark]()
        paper, books = PAPERS[wish.paper], len(self.plan.books)
        for number in range(books):
            book = self.book(number, partial(_report, report, number, books))
            book = self._with_copies(number, book)
            own = imposed(book.pages, paper) if wish.folded else book.pages
            pages = bound([pages, own], paper, wish.large, two_sided=wish.way != Way.WEEK)
            whole = Bookmark(self.title_of(number), 0, book.marks)
            marks.append(moved_to(whole, len(pages) - len(own), len(book.pages) * wish.folded))
            require_few(len(pages))
        name = self.title_of(0) if len(marks) == 1 else "Puzzle books"
        paper = sideways(paper) if wish.folded else paper
        return Document(
            name, paper, {}, pages, bookmarks=tuple(marks) if marks[1:] else marks[0].inside
        )

    def _with_copies(self, number: int, book: Book) -> Book:
        """One set with its answers, and then the rest of each day's sheets together."""
        wish = self.plan.wish
        if not wish.is_by_the_day or not (more := wish.readers[number].copies - 1):
            return book
        sides = 2 if wish.month else 1
        days = [book.pages[start - 1 : start - 1 + sides] * more for start in book.starts]
        pages = bound([book.pages, *days], wish.page, wish.large, two_sided=sides == 2)
        return book._replace(pages=pages)

    @property
    def pages_of_copies(self) -> int:
        """Of a month, besides the leader's own set."""
        return 2 * len(self.plan.days) * (self.plan.wish.readers[0].copies - 1)

    def title_of(self, number: int) -> str:
        wish = self.plan.wish
        if wish.way == Way.WEEK:
            return f"The {wish.readers[number].level} week"
        return f"Book {number + 1}" if self.plan.books[1:] else self.title or "Puzzle book"

    def _name(self, reader: int) -> str:
        return self.names[reader] if reader < len(self.names) else ""

    def pages_of(self, leaf: Leaf, with_rules: bool, day: str = "") -> list[Page]:
        """Raises CannotPrint."""
        wish, recipe, address = self.plan.wish, leaf.recipe, self.imprint.address
        sheet, code = sheet_of(leaf, with_rules), str(Code(leaf.key or "3" * SHORT_KEY, leaf.seed))
        under = [day, recipe.heading]
        if wish.together and recipe.kind.name_lines < 2:
            under.append(f"For {self._name(leaf.reader) or f'reader {leaf.reader + 1}'}")
        if with_rules and sheet == sheet_of(leaf) and not (wish.large or recipe.heading):
            # Its sheet has no place for the rules, so it has the first of them under its name.
            under += recipe.steps[:1]
        headings = replace(
            self.headings,
            heading=recipe.game_name,
            subheading=" · ".join(filter(None, under)),
            name_lines=1 if wish.way == Way.WEEK else 2 * (recipe.kind.name_lines > 1),
            code=code,
            link=address and f"{address}/s/{code}/",
            title_key=recipe.title_key,
        )
        if (key := (key_of(leaf), with_rules, headings)) not in _laid:
            _laid[key] = with_marks_drawn(paginate(sheet, headings), recipe.title.looks)
        pages = _laid[key]
        return front.put_away(self.headings, leaf) * len(pages) if leaf.is_put_away else pages

    def fits(self, leaf: Leaf) -> bool:
        """Only large print may take two pages, for a newspaper's grid that faces its clues."""
        wish = self.plan.wish
        give_way()
        try:
            most = 1 + (wish.large and bool(sheet_of(leaf).sparing) and not wish.is_by_the_day)
            day = "Wednesday 30 September" if wish.is_by_the_day else ""
            return len(self.pages_of(leaf, True, day)) <= most
        except CannotPrint:
            return False

    def used(self, number: int) -> int:
        """How many pages a book needs, without those that only fill it out."""
        return self._inside(number).used

    def _inside(self, number: int, report: Report = unreported) -> _Inside:
        plan, leaves = self.plan, self.plan.books[number]
        deal_ahead(leaves)
        parts, seen = [], set[tuple[object, ...]]()
        for at, leaf in enumerate(leaves):
            sort = (leaf.kind, leaf.reader)
            is_read_to = plan.edition > 1 and plan.wish.readers[leaf.reader].age < _READS
            if plan.days:
                day = plan.days[at]
                parts.append(
                    self.pages_of(leaf, True, day.label) + together.pages(self.headings, day)
                )
            else:
                parts.append(self.pages_of(leaf, is_read_to or sort not in seen))
            seen.add(sort)
            report((at + 1) / len(leaves))
        # The contents may take more pages than was foreseen, which moves every number in them.
        before = 0
        for _ in range(3):
            starts, end = _starts(leaves, parts, before + 1, is_bound=not plan.days)
            if before == (before := self._pages_before(number, starts, end)):
                break
        labels = [day.label for day in plan.days[: len(leaves)]] or [
            f"Page {start}" for start in starts
        ]
        answers = self._answers(labels, leaves)
        has_a_back = plan.edition > 1 and not plan.days
        return _Inside(parts, starts, end, labels, answers, end - 1 + len(answers) + has_a_back)

    def _pages_before(self, number: int, starts: Sequence[int], answers: int) -> int:
        if self.plan.wish.way == Way.WEEK:
            return 0
        return 1 + len(self._contents(number, starts, answers)) + len(self._tracers(number))

    def _contents(self, number: int, starts: Sequence[int], answers: int) -> list[Page]:
        plan, leaves = self.plan, self.plan.books[number]
        if plan.wish.month:
            return together.programme(self.headings, plan.days, leaves)
        is_wanted = len(leaves) >= _LEAVES_FOR_CONTENTS and self._age(number) >= _READS
        if not (is_wanted or plan.edition == 1):
            return []
        answers *= any(map(self._is_answered, leaves))
        return front.contents(self.headings, leaves, starts, answers, self.imprint.address)

    def _tracers(self, number: int) -> list[int]:
        """The readers who get their name to trace. The plan has no names, and must still fit."""
        plan, readers = self.plan, self.plan.wish.books[number]
        pages = plan.wish.pages if plan.edition == 1 else len(plan.books[number]) + 3
        if plan.wish.way != Way.JOURNEY or pages < _ROOM_FOR_A_NAME * len(readers):
            return []
        return [one for one in readers if plan.wish.readers[one].is_under_five]

    def _age(self, number: int) -> int:
        return min(self.plan.wish.readers[one].age for one in self.plan.wish.books[number])

    def book(self, number: int, report: Report = unreported) -> Book:
        plan, wish, leaves = self.plan, self.plan.wish, self.plan.books[number]
        inside = self._inside(number, report)
        artist = Artist(plan, number, self._age(number), self.headings)
        spare = 0 if plan.days else max(wish.pages, wish.rounded(inside.used)) - inside.used
        if plan.edition == 1 and not plan.days:
            spare = -inside.used % A_FOLDED_SHEET if wish.folded else int(spare == 1)
        answers_at = inside.end + spare * (plan.edition > 1)
        pages, marks = list[Page](), list[Bookmark]()
        if wish.way != Way.WEEK:
            names = [name for name in map(self._name, wish.books[number]) if name]
            contents = self._contents(number, inside.starts, answers_at)
            pages += [artist.cover(self.title, names), *map(artist.with_the_room_filled, contents)]
            for reader in self._tracers(number):
                pages += front.name_to_trace(self.headings, self._name(reader), artist.take(4))
            marks += [Bookmark("Cover", 0), *([Bookmark("Contents", 1)] if contents else [])]
        for label, leaf, start, part in zip(
            inside.labels, leaves, inside.starts, inside.parts, strict=True
        ):
            pages += artist.to_colour(start - 1 - len(pages))
            pages += map(artist.with_the_room_filled, part)
            marks.append(Bookmark(f"{label}: {leaf.recipe.game_name}", start - 1))
        pages += [*artist.to_colour(answers_at - 1 - len(pages)), *inside.answers]
        if inside.answers and not plan.days:
            pages[-1] = artist.with_the_room_filled(pages[-1])
        marks += [Bookmark("Answers", answers_at - 1)] if inside.answers else []
        if plan.edition == 1:
            pages += artist.to_colour(spare)
        if wish.way != Way.WEEK:
            pages[1:] = [numbered(page, at, self.headings) for at, page in enumerate(pages[1:], 2)]
        if plan.edition > 1 and not plan.days:
            pages.append(artist.back())
        return Book(pages, inside.starts, tuple(marks), artist.taken)

    def _is_answered(self, leaf: Leaf) -> bool:
        wish = self.plan.wish
        is_plain = wish.way == Way.JOURNEY and wish.readers[leaf.reader].is_under_five
        return leaf.recipe.kind.has_key and not (is_plain and leaf.recipe.grade == Grade.EASY)

    def _answers(self, labels: Sequence[str], leaves: Sequence[Leaf]) -> list[Page]:
        """As many pages as there would be if no game were put away."""
        heading = "Answers, for the leader" if self.plan.wish.month else "Answers"
        headings = replace(self.headings, heading=heading)
        sheets: list[tuple[str, Sheet, bool]] = []
        for at, (label, leaf) in enumerate(zip(labels, leaves, strict=True)):
            if self._is_answered(leaf):
                sheets.append((label, sheet_of(leaf), leaf.is_put_away))
            if self.plan.days and (part := self.plan.days[at].together) and part.answers:
                sheets.append((label, Sheet((), ("\n".join(part.answers),)), False))
        pages = answer_pages(headings, [(label, sheet) for label, sheet, _ in sheets])
        if gone := next((leaf for leaf in leaves if leaf.is_put_away), None):
            shown = answer_pages(headings, [one[:2] for one in sheets if not one[2]])
            pages = shown + front.put_away(self.headings, gone) * (len(pages) - len(shown))
        return with_marks_drawn(pages, leaves[0].recipe.title.looks) if pages else []


def _report(report: Report, before: int, of: int, done: float) -> None:
    report((before + done) / of)
