"""A document as a PDF.

Most of a class set repeats, and so does most of the next visitor's: the boards, the rules, the
grid under each example. So WeasyPrint renders each different panel once, on a page of its own, and
`stamping` builds the real pages from those cutouts.
"""

from collections.abc import Iterator
from dataclasses import replace

from cachetools import LRUCache
from django.template.loader import render_to_string

from games.pacing import Report, each, give_way
from games.titles.blocks import Figure
from games.typesetting.cutouts import Cutout, logo_cutout, qr_cutout, read_cutouts
from games.typesetting.layers import Layer, in_layers
from games.typesetting.lettering import MM_A_POINT
from games.typesetting.line_art import is_line_art, line_art
from games.typesetting.markup import context_of
from games.typesetting.panels import Document, Logo, Panel, Paper, QrCode, with_marks_drawn
from games.typesetting.renderer import render_html
from games.typesetting.stamping import Stamp, stamp

_AT_A_TIME = 1500
"""Shapes, counting any other panel as 20. WeasyPrint cannot pause, and these take it a second."""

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
        give_way()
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
    helpings = list(_helpings(new))
    parts = (replace(document, pages=[[panel] for panel in some]) for some in helpings)
    for at, (some, rendered) in enumerate(zip(helpings, each(_rendered, parts), strict=True), 1):
        cutouts |= zip(some, read_cutouts(rendered), strict=True)
        report(0.85 * at / len(helpings))
    return cutouts


def _rendered(document: Document) -> bytes:
    return render_html(render_to_string("typesetting/pdf.html", context_of(document)))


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
