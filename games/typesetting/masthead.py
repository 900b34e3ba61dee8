"""What surrounds a sheet's own content: its masthead and its footer."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from games.drawing import paths
from games.drawing.paths import Box
from games.engines.protocol import Grade
from games.titles.blocks import Heading, Text
from games.titles.registry import TITLES
from games.typesetting import lettering, ornaments
from games.typesetting.emblem import SIDE_MM, emblem
from games.typesetting.layout import lay
from games.typesetting.measures import GUTTER, LARGE, Laid, Type, alone, line_mm, ordinary, stacked
from games.typesetting.panels import Footnote, Logo, PageTitle, Panel, Paper, QrCode, moved

_QR_MM = 17
_WIDEST_LOGO_MM = 30


@dataclass(frozen=True)
class Headings:
    paper: Paper
    large: bool
    heading: str
    subheading: str = ""
    name_lines: int = 0
    name: str = ""
    """Whose copy it is, in place of a line to write on."""

    code: str = ""
    link: str = ""
    credit: str = ""

    hook: str = ""
    """Large print gives its room to the board."""

    title_key: str = ""
    """Whose picture it has."""

    logo: Logo | None = None

    read_as: Literal["", "script", "key", "back"] = ""
    """These are read and not played on, so they have no notes. Only the back of a book is small."""

    in_a_book: bool = False
    """Its pages are then numbered by the book."""

    @property
    def type(self) -> Type:
        return LARGE if self.large else ordinary(11)


def masthead(headings: Headings, grade: Grade | None = None) -> Laid:
    full = headings.paper.inside.width
    picture, right = _emblem(headings.title_key), _at_the_right(headings)
    left = picture.box.width + GUTTER if picture else 0
    width = min((panel.box.x - GUTTER for panel in right), default=full) - left
    words = _words(headings, width)
    height = max(words.height, *(panel.box.height for panel in (picture, *right) if panel), 0)
    panels = [
        *moved(words.panels, left, (height - words.height) / 2),
        *(moved([picture], 0, (height - picture.box.height) / 2) if picture else []),
        *right,
    ]
    rule = ornaments.ornament(
        Box(0, 0, full, 1), (paths.rounded(Box(0, 0, full, 1), 0.5), ornaments.SOLID)
    )
    parts = [Laid(height + 1.5, panels), Laid(1, [rule])]
    if headings.name_lines or grade:
        parts += [Laid(3, []), _names_and_grade(headings, grade, full)]
    return stacked(parts, 0)


def footer(headings: Headings, number: int, of: int) -> list[Panel]:
    inside, points = headings.paper.inside, headings.type.smallest
    height = line_mm(points)
    y = inside.y + inside.height - height
    left = [f"Sheet {headings.code}"] if headings.code else []
    words = " · ".join(
        [*left, *([f"Page {number} of {of}"] if of > 1 and not headings.in_a_book else [])]
    )
    # Codes differ in width, and a batch is quicker if what stands beside them does not.
    widest = "".join("W" if char.isupper() or char.isdigit() else char for char in words)
    split = lettering.width(widest, points) + GUTTER
    panels = [Panel(Footnote(words), Box(inside.x, y, split, height), points)] if words else []
    room = inside.width - split
    credit = headings.credit
    if credit and not lettering.unprintable(credit) and lettering.width(credit, points) <= room:
        panels.append(Panel(Footnote(credit, True), Box(inside.x + split, y, room, height), points))
    return panels


@lru_cache(maxsize=128)
def _emblem(title_key: str) -> Panel | None:
    title = TITLES.get(title_key)
    if title is None or (picture := title.card_picture({})) is None:
        return None
    drawn, width, height = emblem(picture, title.looks)
    return Panel(drawn, Box(0, 0, width, height), 0)


def _at_the_right(headings: Headings) -> list[Panel]:
    edge, panels = headings.paper.inside.width, []
    if headings.link:
        edge -= _QR_MM
        panels.append(Panel(QrCode(headings.link), Box(edge, 0, _QR_MM, _QR_MM), 0))
        edge -= GUTTER
    if logo := headings.logo:
        scale = min(_WIDEST_LOGO_MM / logo.width, _QR_MM / logo.height)
        width, height = logo.width * scale, logo.height * scale
        panels.append(Panel(logo, Box(edge - width, (_QR_MM - height) / 2, width, height), 0))
    return panels


def _words(headings: Headings, width: float) -> Laid:
    hook = "" if headings.large or lettering.unprintable(headings.hook) else headings.hook
    under = " · ".join(filter(None, (headings.subheading, hook)))
    lines = [lay(Text(under, small=True), width, headings.type)] if under else []
    sizes = (28, 24, 20, 18) if headings.large else (28, 24, 20, 17, 14)
    room = SIDE_MM + 0.5 - sum(line.height for line in lines)
    fitting = (
        size
        for size in sizes
        if lettering.width(headings.heading, size, True) <= width
        and (line_mm(size) <= room or size <= 20)
    )
    points = next(fitting, sizes[-1])
    height = lettering.height(headings.heading, width, points, True)
    return stacked([alone(PageTitle(headings.heading), width, height, points), *lines], 0)


def _names_and_grade(headings: Headings, grade: Grade | None, width: float) -> Laid:
    names, type = headings.name_lines, headings.type
    panels, height = [], line_mm(type.body)
    if grade:
        label = grade.capitalize()
        wide = lettering.width(label, type.body) + 0.1
        panels += moved(lay(Text(label), wide, type).panels, width - wide, 0)
        width -= wide + 3 * height + 1
        stars = [paths.star(((n + 0.5) * height, height * 0.52), height * 0.43) for n in range(3)]
        earned = stars[: list(Grade).index(grade) + 1]
        box = Box(width, 0, 3 * height, height)
        panels.append(ornaments.ornament(box, (earned, ornaments.SOLID), (stars, ornaments.PLAIN)))
        width -= GUTTER
    if headings.name and not lettering.unprintable(headings.name):
        # As tall as the line that it replaces, so that a named sheet fits as any other does.
        panels = alone(Heading(headings.name), width, height, type.body).panels + panels
    elif names:
        words = "Names {0} and {0}" if names > 1 else "Name {0}"
        left = width - lettering.width(words.format(""), type.body) - 1
        line = "_" * int(left / 2 / lettering.width("_", type.body))
        panels = lay(Text(words.format(line)), width, type).panels + panels
    return Laid(height, panels)
