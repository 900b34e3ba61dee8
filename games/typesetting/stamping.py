"""Builds a tagged PDF by stamping cutouts onto its pages."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, Pdf

from games.pacing import give_way
from games.typesetting.cutouts import RESOURCES, Cutout, Tag
from games.typesetting.panels import Bookmark

_MARKED = re.compile(rb"(/\w+)\s*<<\s*/MCID (\d+)\s*>>\s*BDC")
_USES = re.compile(rb"^/(\S+)(?= (?:\S+ Tf|gs|Do)$)", re.MULTILINE)


@dataclass(frozen=True)
class Stamp:
    cutout: Cutout
    across: float
    down: float


def stamp(
    pages: Sequence[Sequence[Stamp]],
    size: tuple[float, float],
    title: str,
    bookmarks: Sequence[Bookmark] = (),
) -> bytes:
    """Lengths are in points."""
    with Pdf.new() as pdf:
        resources = _Resources(pdf)
        root = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        document = pdf.make_indirect(Dictionary(Type=Name.StructElem, S=Name.Document, P=root))
        top_tags, owners_by_page = [], []
        for number, stamps in enumerate(pages):
            give_way()
            page = _Page(pdf, size, resources, number)
            for one in stamps:
                top_tags += page.add(one, document)
            page.finish()
            owners_by_page += [number, Array(page.owners)]

        document.K = Array(top_tags)
        root.K = Array([document])
        root.ParentTree = pdf.make_indirect(Dictionary(Nums=Array(owners_by_page)))
        pdf.Root.StructTreeRoot = root
        pdf.Root.MarkInfo = Dictionary(Marked=True)
        pdf.Root.Lang = "en-GB"
        pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True, PrintScaling=Name("/None"))
        pdf.docinfo.Title = title
        pdf.docinfo.Producer = "Paperplay, with WeasyPrint"
        if bookmarks:
            with pdf.open_outline() as outline:
                outline.root.extend(map(_outline_item, bookmarks))
        out = io.BytesIO()
        pdf.save(out, min_version="1.7", object_stream_mode=pikepdf.ObjectStreamMode.generate)
        return out.getvalue()


def _outline_item(bookmark: Bookmark) -> pikepdf.OutlineItem:
    item = pikepdf.OutlineItem(bookmark.title, bookmark.page)
    item.children.extend(map(_outline_item, bookmark.inside))
    return item


class _Resources:
    """Each source has its own subsets of the fonts, under the same names. So each gets a prefix."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._prefixes: dict[int, str] = {}
        self.shared = pdf.make_indirect(Dictionary({k: Dictionary() for k in RESOURCES.values()}))

    def drawing_of(self, cutout: Cutout) -> bytes:
        if cutout.source is None:
            return cutout.drawing
        if id(cutout.source) not in self._prefixes:
            prefix = self._prefixes[id(cutout.source)] = f"s{len(self._prefixes)}"
            for kind, named in self._pdf.copy_foreign(cutout.source.Root.Resources).items():
                for name, resource in named.items():
                    self.shared[kind][f"/{prefix}{name[1:]}"] = resource
                    if kind == "/Font":
                        _retag(resource, len(self._prefixes))
        return _USES.sub(rf"/{self._prefixes[id(cutout.source)]}\g<1>".encode(), cutout.drawing)


def _retag(font: Any, source: int) -> None:
    """A printer may take two subsets with one tag for the same font, and so lose letters."""
    tag = "".join(chr(ord("A") + int(digit)) for digit in f"{source:03}")[-3:]
    descendant = font.DescendantFonts[0]
    name = Name(f"/{tag}{str(font.BaseFont)[4:]}")
    font.BaseFont = descendant.BaseFont = descendant.FontDescriptor.FontName = name


class _Page:
    def __init__(
        self, pdf: Pdf, size: tuple[float, float], resources: _Resources, number: int
    ) -> None:
        self.pdf, self.resources = pdf, resources
        self.page = pdf.add_blank_page(page_size=size).obj
        self.page.Resources, self.page.StructParents, self.page.Tabs = (
            resources.shared,
            number,
            Name.S,
        )
        self.content: list[bytes] = []
        self.owners: list[Any] = []
        """The tag of each marked content on the page, by its number."""

    def add(self, stamp: Stamp, parent: Any) -> list[Any]:
        numbers: dict[int, int] = {}
        tags = [tag for tag in stamp.cutout.tags if isinstance(tag, Tag)]
        written = [self._write(tag, parent, numbers) for tag in tags]

        def renumbered(found: re.Match[bytes]) -> bytes:
            number = numbers.get(int(found[2]))
            if number is None:
                return b"/Artifact BMC"
            return b"%s <</MCID %d>> BDC" % (found[1], number)

        place = b"q 1 0 0 1 %.3f %.3f cm" % (stamp.across, -stamp.down)
        self.content += [
            place,
            _MARKED.sub(renumbered, self.resources.drawing_of(stamp.cutout)),
            b"Q",
        ]
        return written

    def _write(self, tag: Tag, parent: Any, numbers: dict[int, int]) -> Any:
        element = self.pdf.make_indirect(Dictionary(S=Name(tag.role), P=parent, Pg=self.page))
        kids = []
        for kid in tag.kids:
            if isinstance(kid, int):
                numbers[kid] = len(self.owners)
                self.owners.append(element)
                kids.append(numbers[kid])
            else:
                kids.append(self._write(kid, element, numbers))
        element.K = Array(kids)
        if tag.alt:
            element.Alt = tag.alt
        if tag.role == "/TH":
            element.A = Dictionary(O=Name.Table, Scope=Name.Column)
        return element

    def finish(self) -> None:
        self.page.Contents = self.pdf.make_stream(b"\n".join(self.content))
