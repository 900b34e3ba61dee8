"""Blocks in, pages and PDF out. Nothing outside this package imports its modules."""

from games.pacing import Report, unreported
from games.typesetting import lettering
from games.typesetting.books import (
    imposed,
    moved_to,
    numbered,
    sideways,
    spare_room,
    whole_page,
    with_a_picture,
)
from games.typesetting.errors import NoPango
from games.typesetting.markup import NONCE, as_page, as_picture, as_pictures
from games.typesetting.masthead import Headings
from games.typesetting.pages import how_many_fit, paginate, share_of_a_page, spacer
from games.typesetting.panels import PAPERS, Bookmark, Document, Logo, Page, Paper, with_marks_drawn

__all__ = [
    "NONCE",
    "PAPERS",
    "Bookmark",
    "Document",
    "Headings",
    "Logo",
    "NoPango",
    "Page",
    "Paper",
    "as_page",
    "as_pdf",
    "as_picture",
    "as_pictures",
    "how_many_fit",
    "imposed",
    "lettering",
    "moved_to",
    "numbered",
    "paginate",
    "share_of_a_page",
    "sideways",
    "spacer",
    "spare_room",
    "whole_page",
    "with_a_picture",
    "with_marks_drawn",
]


def as_pdf(document: Document, report: Report = unreported) -> bytes:
    # Imported here so that the web process never loads the PDF libraries.
    from games.typesetting.pdf import write_pdf

    return write_pdf(document, report)
