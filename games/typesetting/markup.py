"""Pages as what the sheet templates need: each panel's HTML, and a class that places it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.template.loader import get_template, render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.drawing import svg
from games.drawing.marks import Looks
from games.drawing.paths import units
from games.drawing.qr import qr_code
from games.titles.blocks import Figure, Heading
from games.typesetting.lettering import MM_A_POINT, ems
from games.typesetting.panels import Document, Ornament, PageTitle, Panel, QrCode

NONCE = mark_safe("<nonce>")
"""Nobody's own words can hold this, since they are escaped."""

_ROUNDING_ALLOWANCE = 1.002
"""An SVG's size is rounded twice, and its type must not end up a hair under the least size."""


@dataclass(frozen=True)
class Placed:
    place: int
    html: SafeString


def as_page(document: Document) -> str:
    """For a browser to print. Put the response's nonce in place of NONCE."""
    return render_to_string("typesetting/sheet.html", {**context_of(document), "nonce": NONCE})


def as_picture(document: Document, label: str) -> str:
    """Its first page, shrunk, to stand in another page. It has a NONCE too."""
    return as_pictures(replace(document, pages=document.pages[:1]), [label])[0]


def as_pictures(document: Document, labels: Sequence[str]) -> list[str]:
    """One for each page. They must stand in the same page, since the first has all their styles."""
    context: dict[str, Any] = {**context_of(document, is_a_picture=True), "nonce": NONCE}
    return [
        render_to_string(
            "typesetting/picture.html",
            {**context, "pages": [page], "label": label, "shares_styles": number > 0},
        )
        for number, (page, label) in enumerate(zip(context["pages"], labels, strict=True))
    ]


def context_of(document: Document, is_a_picture: bool = False) -> dict[str, Any]:
    """In a picture of a sheet, its headings are not headings of the page around it."""
    places: dict[tuple[object, ...], tuple[int, Panel]] = {}
    drawn: dict[Panel, SafeString] = {}
    pages = []
    for page in document.pages:
        placed = []
        for panel in page:
            columns = (getattr(panel.part, name, None) for name in ("widths", "heights"))
            place, _ = places.setdefault((panel.box, panel.points, *columns), (len(places), panel))
            if (cutout := panel.at_origin) not in drawn:
                drawn[cutout] = _html(cutout, document.looks, is_a_picture)
            placed.append(Placed(place, drawn[cutout]))
        pages.append(placed)
    return {"document": document, "pages": pages, "places": list(places.values())}


def _html(panel: Panel, looks: Looks, is_a_picture: bool) -> SafeString:
    match panel.part:
        case Figure(picture, square_mm):
            smallest = panel.points * MM_A_POINT * _ROUNDING_ALLOWANCE
            return mark_safe(svg.render(picture, looks, svg.Print(square_mm, smallest, ems)))
        case Ornament(strokes, square_mm):
            width, height = panel.box[2:]
            return mark_safe(
                '<svg xmlns="http://www.w3.org/2000/svg" aria-hidden="true" '
                f'viewBox="0 0 {units(width / square_mm)} {units(height / square_mm)}" '
                f'width="{width}mm" height="{height}mm" '
                'stroke-linecap="round" stroke-linejoin="round">'
                f"{''.join(svg.inked(*stroke) for stroke in strokes)}</svg>"
            )
        case QrCode(address):
            return mark_safe(qr_code(address, panel.part.description, panel.box.width))
    kind = "strong" if is_a_picture and isinstance(panel.part, PageTitle | Heading) else panel.kind
    return mark_safe(
        get_template(f"typesetting/panels/{kind}.html").render({"part": panel.part}).strip()
    )
