"""Rendered panels, taken out of a tagged PDF so that they can be stamped onto any page."""

import io
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from pikepdf import Dictionary, Name, Pdf
from PIL import Image

from games.drawing.paths import Box
from games.drawing.qr import dark_runs
from games.typesetting.lettering import MM_A_POINT
from games.typesetting.panels import Logo, QrCode

RESOURCES = {b"Tf": "/Font", b"gs": "/ExtGState", b"Do": "/XObject"}
"""The only kinds that a cutout may use, by the operator that uses them."""

_WRAPPERS = ("/Div", "/Sect", "/NonStruct", "/Span")
"""Tags that say nothing. What they hold moves up to their parent."""


@dataclass(frozen=True)
class Tag:
    role: str
    kids: tuple["Tag | int", ...]
    """Tags, and the numbers of marked content."""

    alt: str = ""


@dataclass(frozen=True)
class Cutout:
    drawing: bytes
    """It draws in the top left corner of a page. Whatever no tag owns is decoration."""

    tags: tuple[Tag | int, ...]

    source: Pdf | None = None
    """Its root holds the resources, and nothing else of the document that they came from."""


def read_cutouts(rendered: bytes) -> list[Cutout]:
    """One for each page."""
    with Pdf.open(io.BytesIO(rendered)) as pdf:
        tags: dict[object, list[Tag | int]] = defaultdict(list)
        for element in pdf.Root.StructTreeRoot.K[0].K:
            tags[element.Pg.objgen] += _read(element)
        # WeasyPrint gives all its pages one dictionary of resources.
        shared = pdf.pages[0].Resources
        if any(len(shared.get(kind, ())) for kind in ("/XObject", "/Pattern", "/Shading")):
            raise ValueError("A sheet drew something that cannot be stamped.")
        source = Pdf.new()
        wanted = Dictionary({kind: shared.get(kind, Dictionary()) for kind in RESOURCES.values()})
        source.Root.Resources = source.copy_foreign(pdf.make_indirect(wanted))
        # Saving and opening again frees the copy from the original, and compresses it once.
        source.save(saved := io.BytesIO())
        source = Pdf.open(saved)
        return [
            Cutout(page.Contents.read_bytes(), tuple(tags[page.objgen]), source)
            for page in pdf.pages
        ]


def qr_cutout(code: QrCode, size_mm: float, page_height_mm: float) -> Cutout:
    """Drawn directly: WeasyPrint takes longer to read its path than the rest of a fresh page."""
    side, runs = dark_runs(code.address)
    scale, top = size_mm / MM_A_POINT / side, page_height_mm / MM_A_POINT
    bars = b" ".join(b"%d %d %d 1 re" % run for run in runs)
    place = b"%.4f 0 0 %.4f 0 %.3f cm" % (scale, -scale, top)
    drawing = b"/Figure <</MCID 0>> BDC %s 0 g %s f EMC" % (place, bars)
    return Cutout(drawing, (Tag("/Figure", (0,), code.description),))


def logo_cutout(logo: Logo, box: Box, page_height_mm: float) -> Cutout:
    """In greys, as it would look on white paper."""
    with Image.open(io.BytesIO(logo.png)) as opened:
        paper = Image.new("RGBA", opened.size, "white")
        greys = Image.alpha_composite(paper, opened.convert("RGBA")).convert("L")
    source = Pdf.new()
    image = source.make_stream(
        greys.tobytes(),
        Subtype=Name.Image,
        Width=greys.width,
        Height=greys.height,
        ColorSpace=Name.DeviceGray,
        BitsPerComponent=8,
    )
    source.Root.Resources = source.make_indirect(Dictionary(XObject=Dictionary(logo=image)))
    lengths = (box.width, box.height, page_height_mm - box.height)
    place = b"%.3f 0 0 %.3f 0 %.3f cm" % tuple(length / MM_A_POINT for length in lengths)
    return Cutout(b"/Artifact BMC %s\n/logo Do\nEMC" % place, (), source)


def _read(element: Any) -> list[Tag | int]:
    if isinstance(element, int):
        return [element]
    kids = [found for kid in element.K for found in _read(kid)]
    role = str(element.S)
    return kids if role in _WRAPPERS else [Tag(role, tuple(kids), str(element.get("/Alt", "")))]
