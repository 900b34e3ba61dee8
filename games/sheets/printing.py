"""The tasks that the printing workers run."""

import contextlib
from dataclasses import replace
from typing import NamedTuple

from games.pacing import Report
from games.sheets.batch import Batch
from games.sheets.plan import PrintPlan
from games.titles.blocks import CannotPrint
from games.typesetting import PAPERS, Document, NoPango, as_page, as_pdf, as_picture, spacer
from games.web import pool

_DRAWING_UP = 0.3
"""The share of a progress bar for making the pages, before any is rendered."""


class Preview(NamedTuple):
    picture: str
    pages: int


def pdf(wanted: PrintPlan, report: Report) -> bytes:
    document = wanted.document(lambda done: report(_DRAWING_UP * done))
    return as_pdf(document, lambda done: report(_DRAWING_UP + (1 - _DRAWING_UP) * done))


def html(wanted: PrintPlan, report: Report) -> str:
    return as_page(wanted.document(report))


def preview(batch: Batch, report: Report) -> Preview:
    document, pages = batch.preview()
    return Preview(as_picture(document, "A preview of the first page"), pages)


def first_page(wanted: PrintPlan, report: Report) -> str:
    document = wanted.document()
    return as_picture(replace(document, pages=document.pages[:1]), "A preview of the first page")


def first_seed(batch: Batch, report: Report) -> str:
    return batch.first()[0]


def printed_picture(batch: Batch, report: Report) -> str:
    return as_picture(batch.document(report), "The printed sheet")


def page_counts(batches: list[Batch], report: Report) -> list[int]:
    counts: list[int] = []
    for batch in batches:
        report(len(counts) / len(batches))
        try:
            counts.append(batch.preview()[1])
        except CannotPrint as error:
            raise CannotPrint(f"{batch.recipe.game_name}: {error}") from error
    return counts


def _trial(nothing: None, report: Report) -> None:
    as_pdf(Document("Trial", PAPERS["a4"], {}, [spacer(PAPERS["a4"], large=False)]))


def warm_up() -> None:
    """Start a worker and load its fonts, so that the first visitor does not wait for that."""
    with contextlib.suppress(NoPango, pool.Interrupted):
        pool.PRINTERS.run(_trial, None)
