"""What a book needs besides its sheets: a cover, page numbers, and an order to print it in."""

from collections.abc import Sequence

from games.drawing.paths import Box
from games.drawing.picture import Picture
from games.typesetting.layout import figure
from games.typesetting.masthead import Headings
from games.typesetting.measures import line_mm
from games.typesetting.panels import Bookmark, Footnote, Page, Panel, Paper, moved

_NUMBER_MM = 26
_BREATH = 3


def whole_page(picture: Picture, headings: Headings) -> Page:
    x, y, width, height = headings.paper.inside
    drawn = figure(picture, min(width / picture.width, height / picture.height), headings.type)
    return moved([drawn], x + (width - drawn.box.width) / 2, y + (height - drawn.box.height) / 2)


def spare_room(page: Page, headings: Headings) -> Box:
    """Between the last thing on it and its footer."""
    x, y, width, height = headings.paper.inside
    body = (panel.box for panel in page if not isinstance(panel.part, Footnote))
    top = max(box.y + box.height for box in body) + _BREATH
    foot = y + height - line_mm(max(11, headings.type.smallest)) - _BREATH
    return Box(x, top, width, max(0, foot - top))


def with_a_picture(page: Page, picture: Picture, room: Box, headings: Headings) -> Page:
    drawn = figure(picture, room.width / picture.width, headings.type)
    return [*page, *moved([drawn], room.x, room.y + (room.height - drawn.box.height) / 2)]


def numbered(page: Page, number: int, headings: Headings) -> Page:
    """At the foot, in place of a credit."""
    x, y, width, height = headings.paper.inside
    points = max(11, headings.type.smallest)
    box = Box(x + width - _NUMBER_MM, y + height - line_mm(points), _NUMBER_MM, line_mm(points))
    return [*page, Panel(Footnote(f"Page {number}", True), box, points)]


def sideways(paper: Paper) -> Paper:
    return Paper(f"{paper.key}-sideways", paper.label, paper.height, paper.width)


def _sides(count: int) -> list[tuple[int, int]]:
    """The left and right page of each side. The outermost sheet is first, and its outside first."""
    pairs = [(count - 1 - side, side) for side in range(count // 2)]
    return [pair[::-1] if side % 2 else pair for side, pair in enumerate(pairs)]


def imposed(pages: Sequence[Page], paper: Paper) -> list[Page]:
    """Two to a side of this paper, turned sideways. There must be a multiple of four."""
    half = paper.folded.width
    return [[*pages[left], *moved(pages[right], half, 0)] for left, right in _sides(len(pages))]


def moved_to(mark: Bookmark, start: int, imposed_among: int = 0) -> Bookmark:
    """For a book that begins at this page of a document, and is perhaps imposed."""
    sides = enumerate(_sides(imposed_among))
    page = next((side for side, pair in sides if mark.page in pair), mark.page)
    inside = tuple(moved_to(one, start, imposed_among) for one in mark.inside)
    return Bookmark(mark.title, start + page, inside)
