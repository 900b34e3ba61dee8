"""A document as a PDF.

Most of a class set repeats, and so does most of the next visitor's: the boards, the rules, the
grid under each example. So WeasyPrint renders each different panel once, on a page of its own, and
`stamping` builds the real pages from those cutouts.
"""

import gc
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cachetools import LRUCache
from django.template.loader import render_to_string

from games.titles.blocks import Figure
from games.typesetting.cutouts import Cutout, logo_cutout, qr_cutout, read_cutouts
from games.typesetting.layers import Layer, in_layers
from games.typesetting.lettering import MM_A_POINT
from games.typesetting.line_art import is_line_art, line_art
from games.typesetting.markup import context_of
from games.typesetting.panels import Document, Logo, Panel, Paper, QrCode, with_marks_drawn
from games.typesetting.renderer import render_html
from games.typesetting.stamping import Stamp, stamp
from games.web.pool import Report

_AT_A_TIME = 6000
"""Shapes, counting any other panel as 20. WeasyPrint holds about 25 KB for each until it ends."""

_kept: LRUCache[tuple[Paper, Panel], Cutout] = LRUCache(400)
"""Cutouts of recent first pages."""


def write_pdf(document: Document, report: Report) -> bytes:
    pages = in_layers(with_marks_drawn(document.pages, document.looks))
    cutouts = _cutouts(document, [layer.panel for page in pages for layer in page], report)
    if document.reusable:
        _kept.update({(document.paper, one.panel): cutouts[one.panel] for one in pages[0]})
    report(0.9)
    stamps = [[_stamp(layer, cutouts[layer.panel]) for layer in page] for page in pages]
    size = (document.paper.width / MM_A_POINT, document.paper.height / MM_A_POINT)
    return stamp(stamps, size, document.name, document.bookmarks)


def _cutouts(document: Document, panels: list[Panel], report: Report) -> dict[Panel, Cutout]:
    cutouts, new = {}, []
    for panel in dict.fromkeys(panels):
        if isinstance(panel.part, QrCode):
            cutouts[panel] = qr_cutout(panel.part, panel.box.width, document.paper.height)
        elif kept := _kept.get((document.paper, panel)):
            cutouts[panel] = kept
        elif is_line_art(panel.part):
            cutouts[panel] = line_art(panel, document.paper.height)
        elif isinstance(panel.part, Logo):
            cutouts[panel] = logo_cutout(panel.part, panel.box, document.paper.height)
        else:
            new.append(panel)
    done = 0
    for some in _helpings(new):
        if done:
            gc.collect()
        context = context_of(replace(document, pages=[[panel] for panel in some]))
        html = render_to_string("typesetting/pdf.html", context)
        rendered = render_html(html, partial(_report, report, done, len(new)))
        cutouts |= zip(some, read_cutouts(rendered), strict=True)
        done += len(some)
    return cutouts


def _report(report: Report, before: int, of: int, page: int) -> None:
    report(0.85 * (before + page) / of)


def _helpings(panels: list[Panel]) -> Iterator[list[Panel]]:
    some: list[Panel] = []
    weight = 0
    for panel in panels:
        some.append(panel)
        weight += 20 + (len(panel.part.picture.shapes) if isinstance(panel.part, Figure) else 0)
        if weight > _AT_A_TIME or panel is panels[-1]:
            yield some
            some, weight = [], 0


def _stamp(layer: Layer, cutout: Cutout) -> Stamp:
    panel = layer.panel
    is_decoration = isinstance(panel.part, Figure) and not panel.part.picture.description
    shown = replace(cutout, tags=()) if is_decoration else cutout
    return Stamp(shown, layer.x / MM_A_POINT, layer.y / MM_A_POINT)
