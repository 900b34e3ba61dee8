"""A laid-out page: panels at fixed places, in millimetres from the top left corner."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from games.drawing.marks import Looks
from games.drawing.paths import Box
from games.drawing.svg import Ink, plain_shapes
from games.titles.blocks import Figure, Heading, Items, Text

MARGIN = 12


@dataclass(frozen=True)
class Paper:
    key: str
    label: str
    width: float
    height: float

    @property
    def inside(self) -> Box:
        # A hair more than the margin, for the half of a line that lies outside its box.
        return Box(0, 0, self.width, self.height).inset(MARGIN + 0.5)

    @property
    def folded(self) -> "Paper":
        """One page of a book that is made by folding this in half."""
        return Paper(f"half-{self.key}", f"half {self.label}", self.height / 2, self.width)


PAPERS = {
    paper.key: paper
    for paper in (Paper("a4", "A4", 210, 297), Paper("letter", "Letter", 215.9, 279.4))
}


@dataclass(frozen=True)
class PageTitle:
    text: str


@dataclass(frozen=True)
class Footnote:
    text: str
    right: bool = False


@dataclass(frozen=True)
class Ornament:
    """Frames, rules and the like, which may lie under other panels and which say nothing."""

    strokes: tuple[tuple[str, Ink], ...]
    square_mm: float = 1
    """The length that its path data counts as 1."""


class Cell(NamedTuple):
    text: str
    disc: str = ""
    """A number before the text, or in a table's head a letter after it."""

    centred: bool = False


@dataclass(frozen=True)
class Cells:
    """A table's words. Its lines are an ornament. Lengths are in millimetres."""

    head: tuple[Cell, ...]
    rows: tuple[tuple[Cell, ...], ...]
    widths: tuple[float, ...]
    heights: tuple[float, ...]
    """With the head's first."""


@dataclass(frozen=True)
class Logo:
    png: bytes
    address: str
    """Where a browser gets it."""

    width: int
    height: int


@dataclass(frozen=True)
class QrCode:
    address: str

    @property
    def description(self) -> str:
        return f"QR code for {self.address}"


Part = Heading | Text | Items | Cells | Figure | PageTitle | Footnote | Ornament | QrCode | Logo


@dataclass(frozen=True)
class Panel:
    part: Part
    box: Box
    points: float
    """The size of its type. For a figure, the smallest size."""

    is_a_filler: bool = False
    """Whether it is only there so that a corner is not empty."""

    @property
    def kind(self) -> str:
        return type(self.part).__name__.lower()

    @cached_property
    def at_origin(self) -> "Panel":
        return replace(self, box=Box(0, 0, round(self.box.width, 2), round(self.box.height, 2)))


Page = list[Panel]


class Bookmark(NamedTuple):
    title: str
    page: int
    """Counted from 0."""

    inside: "tuple[Bookmark, ...]" = ()


@dataclass(frozen=True)
class Document:
    name: str
    paper: Paper
    looks: Looks
    pages: list[Page]

    reusable: bool = False
    """Whether a worker may keep its panels for the next job. Not if they hold people's names."""

    bookmarks: tuple[Bookmark, ...] = ()


def moved(panels: Iterable[Panel], across: float, down: float) -> list[Panel]:
    return [
        Panel(one.part, Box(x + across, y + down, width, height), one.points, one.is_a_filler)
        for one in panels
        for x, y, width, height in [one.box]
    ]


def with_marks_drawn(pages: list[Page], looks: Looks) -> list[Page]:
    """Pages that no longer need their looks, and so can join another game's."""

    def drawn(panel: Panel) -> Panel:
        if not isinstance(panel.part, Figure):
            return panel
        picture = panel.part.picture
        plain = replace(picture, shapes=tuple(plain_shapes(picture, looks)))
        return replace(panel, part=replace(panel.part, picture=plain))

    return [list(map(drawn, page)) for page in pages]
