"""What the workers do for a booklet's page: choose what fits, and draw two facing pages."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.pacing import Report
from games.packs.booklets.plan import DAYS, Leaf, Plan, Way
from games.packs.booklets.setting import Setting, deal_ahead, sheet_of
from games.puzzles.wear import Wear
from games.titles.blocks import CannotPrint
from games.typesetting import Document, as_pictures


class Spread(NamedTuple):
    pictures: list[str]
    numbers: list[int]

    pages: int
    """In the whole book."""

    starts: list[int]


def spread(asked: tuple[Setting, int, int | None, int], report: Report) -> Spread:
    """Of this book: where this leaf is, or else this page. The cover faces the contents."""
    setting, number, leaf, page = asked
    book = setting.book(number)
    if leaf is not None:
        page = book.starts[min(leaf, len(book.starts) - 1)]
    page = max(1, min(page, len(book.pages)))
    left = page - page % 2
    numbers = [one for one in ((left, left + 1) if left else (1, 2)) if one <= len(book.pages)]
    document = Document("", setting.plan.wish.page, {}, [book.pages[one - 1] for one in numbers])
    pictures = as_pictures(document, [f"Page {one}" for one in numbers])
    return Spread(pictures, numbers, len(book.pages), book.starts)


def first_that_fits(asked: tuple[Setting, list[Leaf]], report: Report) -> Leaf | None:
    setting, leaves = asked
    return next(filter(setting.fits, leaves), None)


def fitted(setting: Setting, report: Report) -> Plan:
    """Of each book's leaves, those that fit the paper, and as many as its pages will hold."""
    plan = setting.plan
    books = [_fitted(setting, number) for number in range(len(plan.books))]
    return replace(plan, books=tuple(books))


def _fitted(setting: Setting, number: int) -> tuple[Leaf, ...]:
    plan, kept = setting.plan, list[Leaf]()
    wish = plan.wish
    offered = iter(plan.books[number])

    def take() -> bool:
        leaf = next((one for one in offered if _may_follow(kept, one, setting)), None)
        kept.extend([leaf] if leaf else [])
        return leaf is not None

    first = len(DAYS) if wish.way == Way.WEEK else max(1, (wish.pages - 2) // 2)
    deal_ahead(plan.books[number][:first])
    while len(kept) < first and take():
        pass
    if not kept:
        raise CannotPrint("None of those puzzles fits a page of that size. Try loose pages.")
    while wish.way != Way.WEEK and (spare := wish.pages - _used(setting, number, kept)) > 0:
        if not all(take() for _ in range(max(1, spare * 2 // 3))):
            break
    while wish.way != Way.WEEK and kept[1:] and _used(setting, number, kept) > wish.pages:
        kept.pop()
    return tuple(kept)


def _may_follow(kept: Sequence[Leaf], leaf: Leaf, setting: Setting) -> bool:
    """No puzzle or picture comes twice, and no kind twice running unless it is the only one."""
    kinds = {one.kind for book in setting.plan.books for one in book}
    if (kept and kept[-1].kind == leaf.kind and len(kinds) > 1) or not setting.fits(leaf):
        return False
    wear = Wear(sheet_of(one, False).sparing for one in kept if one.kind == leaf.kind)
    if not wear.allows(sheet_of(leaf, False).sparing):
        return False
    had = {name for one in kept if one.kind == leaf.kind for name in _subjects(one)}
    return len(kinds) == 1 or had.isdisjoint(_subjects(leaf))


def _subjects(leaf: Leaf) -> tuple[str, ...]:
    sheet = sheet_of(leaf, False)
    return (*sheet.once, *sheet.pictured)


def _used(setting: Setting, number: int, leaves: Sequence[Leaf]) -> int:
    books = tuple(tuple(leaves) for _ in setting.plan.books)
    return replace(setting, plan=replace(setting.plan, books=books)).book(number).used
