"""Two facing pages, for a booklet's page to show. This runs in a worker."""

from typing import NamedTuple

from games.pacing import Report
from games.packs.booklets.setting import Setting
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
