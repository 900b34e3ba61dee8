"""The one renderer. On screen the style sheet supplies colours; on paper they are literal.

WeasyPrint draws page CSS, `var()` and `currentColor` inside an SVG as black, so paper gets plain
presentation attributes.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import NamedTuple

from games.drawing.art import GRID, Art, Patch, Style, scale_in
from games.drawing.marks import Look, Looks, draw_marks
from games.drawing.paths import UNIT, units
from games.drawing.picture import Icon, Label, Marks, Path, Picture, Role

PRINT_FONTS = "Paperplay Sheet,Paperplay Wider,Paperplay Han"

ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
_DASHES = (UNIT // 10, UNIT // 8)
_HAIRLINE_MM = 0.1
_LARGEST_ASIDE = 1.75
"""On paper, small plain labels such as coordinates grow to this many times the smallest type."""

CAP_MIDDLE = 0.335
"""Half the height of a capital, as a share of the type size."""


class _Paint(NamedTuple):
    stroke: str = ""
    fill: str = ""
    width: float = 0
    """In squares, on screen."""
    width_mm: float = 0
    dashed: bool = False


_PAINTS = {
    Role.GROUND: _Paint(fill="ground"),
    Role.GRID: _Paint("grid", width=0.03, width_mm=0.15),
    Role.FRAME: _Paint("ink", width=0.06, width_mm=0.7),
    Role.INK: _Paint(fill="ink"),
    Role.BLOCKED: _Paint("ink", "block", width=0.04, width_mm=0.3),
    Role.SHADED: _Paint(fill="shade"),
    Role.PEN: _Paint("pen", width=0.1, width_mm=0.55),
    Role.FINE_PEN: _Paint("pen", width=0.05, width_mm=0.2),
    Role.SOLID: _Paint(fill="solid"),
    Role.TINT: _Paint(fill="tint"),
    Role.PICKED: _Paint("pen", "picked", width=0.07, width_mm=0.3, dashed=True),
    Role.DIMMED: _Paint(fill="dim"),
    Role.LAST_MOVE: _Paint(fill="wash"),
    Role.HIGHLIGHT: _Paint("ink", "wash", width=0.05, width_mm=0.3, dashed=True),
    Role.WINNING: _Paint("ink", width=0.08, width_mm=0.6),
    Role.ART_LINE: _Paint("art", width=0.052, width_mm=0.5),
    Role.BADGE: _Paint(fill="badge"),
}

# Anything else is left unpainted, to spare toner and to stay clear of pencil marks.
_PAPER_COLOURS = {
    "ink": "#000",
    "grid": "#000",
    "pen": "#000",
    "art": "#000",
    "solid": "#c8c8c8",
    "block": "#aaa",
    "shade": "#e6e6e6",
    "badge": "#fff",
}


@dataclass(frozen=True)
class Print:
    """The size that a picture is printed at."""

    square_mm: float
    smallest_type_mm: float

    ems: Callable[[str, bool], float]
    """The width of a text, bold or not. WeasyPrint's own centring cannot be stamped."""


def render(picture: Picture, looks: Looks, paper: Print | None = None) -> str:
    """An `<svg>` element. A picture with no description is hidden from screen readers."""
    size = f'viewBox="0 0 {units(picture.width)} {units(picture.height)}"'
    if paper:
        width, height = picture.width * paper.square_mm, picture.height * paper.square_mm
        size += f' width="{width:.2f}mm" height="{height:.2f}mm" font-family="{PRINT_FONTS}"'
    else:
        size += ' class="picture"'
    meaning = 'role="img"' if picture.description else 'aria-hidden="true"'
    title = f"<title>{escape(picture.description)}</title>" if picture.description else ""
    body = "".join(_element(shape, looks, paper) for shape in plain_shapes(picture, looks))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} {meaning} '
        f'stroke-linecap="round" stroke-linejoin="round">{title}{body}</svg>'
    )


def plain_shapes(picture: Picture, looks: Looks) -> Iterator[Path | Label | Icon | Art | Patch]:
    for shape in picture.shapes:
        if isinstance(shape, Marks):
            yield from draw_marks(shape, looks[shape.seat])
        else:
            yield shape


@lru_cache(maxsize=4096)
def _on_screen(label: Label, look: Look | None) -> str:
    """Coordinates and what was written in earlier moves, which are most of a board's elements."""
    return _label(label, {label.seat: look} if label.seat and look else {}, None)


def _element(shape: Path | Label | Icon | Art | Patch, looks: Looks, paper: Print | None) -> str:
    if isinstance(shape, Label):
        look = looks[shape.seat] if shape.seat and not paper else None
        return _label(shape, looks, paper) if paper else _on_screen(shape, look)
    if isinstance(shape, Art):
        return _art(shape, paper)
    if isinstance(shape, Patch):
        fill = shape.crayon.grey if paper else shape.crayon.colour
        return f'<path d="{shape.data}" fill="{fill}"/>'
    if isinstance(shape, Icon):
        x, y, side, _ = shape.box
        colours = 'fill="none" stroke="#000"' if paper else 'class="stroke-ink fill-none"'
        place = f"translate({units(x)} {units(y)}) scale({side * UNIT / 24:.3f})"
        return f'<path d="{shape.data}" transform="{place}" stroke-width="1.2" {colours}/>'
    return _path(shape, looks, paper)


def _pen(shape: Path | Label, looks: Looks) -> str:
    return f" pen-{looks[shape.seat].pen}" if shape.seat else ""


class Ink(NamedTuple):
    """How a path is printed. Colours are as SVG writes them, and lengths in its units."""

    stroke: str
    fill: str
    width: float
    dashes: tuple[int, ...]


def ink_of(path: Path | Patch, square_mm: float) -> Ink:
    if isinstance(path, Patch):
        return Ink("none", path.crayon.grey, 0, ())
    paint = _PAINTS[path.role]
    stroke, fill = (_PAPER_COLOURS.get(name, "none") for name in (paint.stroke, paint.fill))
    # Large squares have firmer lines. Among small ones, a line is no heavier than on a screen.
    wanted_mm = paint.width_mm * min(1.7, max(1, square_mm / 9))
    width = max(_HAIRLINE_MM / square_mm, min(paint.width, wanted_mm / square_mm))
    return Ink(stroke, fill, float(units(width)), _DASHES * paint.dashed)


def strokes_of(art: Art, square_mm: float) -> list[tuple[str, Ink]]:
    """How it is printed, in the artwork's own units."""
    unit_mm = scale_in(art.box) * square_mm
    # Fine enough for a stamp's details, and bold enough on a whole page to colour up to.
    width = round(min(0.9, 0.19 + unit_mm * GRID / 220) / unit_mm, 1)
    work = art.work
    if art.style is Style.SHADOW:
        return [(work.outline, Ink("#000", "#999", width, ()))]
    ground = "none" if art.style is Style.OVERLAY else "#fff"
    return [
        (work.outline, Ink("#000", ground, width, ())),
        (work.lines, Ink("#000", "none", width, ())),
        (work.solids, Ink("none", "#000", 0, ())),
    ]


def _art(art: Art, paper: Print | None) -> str:
    if paper:
        elements = [inked(data, ink) for data, ink in strokes_of(art, paper.square_mm)]
    else:
        elements = [f'<path d="{data}" {paint}/>' for data, paint in _coats(art) if data]
    matrix = " ".join(f"{round(number, 4):g}" for number in art.matrix)
    return f'<g transform="matrix({matrix})">{"".join(elements)}</g>'


def _coats(art: Art) -> list[tuple[str, str]]:
    """Each path on a screen, and the attribute that paints it."""
    work = art.work
    if art.style is Style.SHADOW:
        return [(work.outline, 'class="art-shadow"')]
    if art.style is Style.COLOUR:
        colours = ((data, f'fill="{colour}"') for colour, data in work.colours)
        return [(work.outline, 'class="art-edge"'), *colours]
    ground = "art-line" if art.style is Style.OVERLAY else "art-line art-ground"
    return [
        (work.outline if art.style is Style.LINE else "", 'class="art-halo"'),
        (work.outline, f'class="{ground}"'),
        (work.lines, 'class="art-line"'),
        (work.solids, 'class="art-ink"'),
    ]


def inked(data: str, ink: Ink) -> str:
    """A `<path>` element for paper."""
    if not data or ink.stroke == ink.fill == "none":
        return ""
    dashes = f' stroke-dasharray="{" ".join(map(str, ink.dashes))}"' if ink.dashes else ""
    return (
        f'<path d="{data}" fill="{ink.fill}" stroke="{ink.stroke}" '
        f'stroke-width="{ink.width:g}"{dashes}/>'
    )


def _path(path: Path, looks: Looks, paper: Print | None) -> str:
    if not path.data:
        return ""
    if paper:
        return inked(path.data, ink_of(path, paper.square_mm))
    paint = _PAINTS[path.role]
    classes = f"stroke-{paint.stroke or 'none'} fill-{paint.fill or 'none'}"
    classes += " winning" * (path.role is Role.WINNING) + f" pen-{path.colour}" * bool(path.colour)
    colours = f'class="{classes}{_pen(path, looks)}"'
    if paint.stroke:
        colours += f' stroke-width="{units(paint.width)}"'
    if paint.dashed:
        colours += ' stroke-dasharray="{} {}"'.format(*_DASHES)
    return f'<path d="{path.data}" {colours}/>'


def _label(label: Label, looks: Looks, paper: Print | None) -> str:
    (x, y), size = label.at, label.size
    if paper:
        smallest = paper.smallest_type_mm / paper.square_mm
        if not label.strong and size <= Label.size:
            size = min(size, smallest * _LARGEST_ASIDE)
        size = max(size, smallest)
        x -= paper.ems(label.text, label.strong) * size * ANCHORS[label.anchor]
        style = ""
    else:
        colour = "pen" if label.seat else "ink" if label.strong else "soft"
        classes = "art-ink" if label.on_white else f"fill-{colour}{_pen(label, looks)}"
        style = f' text-anchor="{label.anchor}" class="{classes}"'
    if label.strong:
        style += ' font-weight="700"'
    return (
        f'<text x="{units(x)}" y="{units(y + size * CAP_MIDDLE)}" font-size="{units(size)}"'
        f"{style}>{escape(label.text)}</text>"
    )
