"""A game's picture, small enough for a masthead. Its words become outlines, to shrink with it."""

from functools import cache
from typing import Any

from django.conf import settings

from games.drawing import curves, svg
from games.drawing.art import Art, Patch, scale_in
from games.drawing.marks import Looks
from games.drawing.paths import UNIT
from games.drawing.picture import Icon, Label, Path, Picture, Role
from games.typesetting import lettering
from games.typesetting.panels import Ornament

SIDE_MM = 19
_PEN_MM = 0.22


def emblem(picture: Picture, looks: Looks) -> tuple[Ornament, float, float]:
    """With its width and height in millimetres."""
    square = SIDE_MM / max(picture.width, picture.height)
    strokes: list[tuple[str, svg.Ink]] = []
    for shape in svg.plain_shapes(picture, looks):
        if isinstance(shape, Art):
            strokes += _placed(shape, square)
            continue
        path = shape if isinstance(shape, Path | Patch) else _outlined(shape)
        ink = svg.ink_of(path, square)
        if isinstance(path, Path) and path.role is not Role.GRID:
            ink = ink._replace(width=max(ink.width, round(_PEN_MM / square * UNIT, 1)))
        if strokes and strokes[-1][1] == ink:
            strokes[-1] = (strokes[-1][0] + path.data, ink)
        else:
            strokes.append((path.data, ink))
    return Ornament(tuple(strokes), square), picture.width * square, picture.height * square


def _placed(art: Art, square_mm: float) -> list[tuple[str, svg.Ink]]:
    scale = scale_in(art.box) * UNIT
    return [
        (curves.moved(data, art.matrix), ink._replace(width=round(ink.width * scale, 1)))
        for data, ink in svg.strokes_of(art, square_mm)
    ]


@cache
def _font() -> Any:
    # A device that plays offline imports this module, and has no fonts.
    from fontTools.ttLib import TTFont

    return TTFont(settings.FONTS_DIR / lettering.FONTS[True][0])


def _outlined(shape: Label | Icon) -> Path:
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.svgLib.path import parse_path

    glyphs, names = _font().getGlyphSet(), _font().getBestCmap()
    pen = SVGPathPen(glyphs, lambda number: f"{number:.0f}")
    if isinstance(shape, Icon):
        x, y, side, _ = (length * UNIT for length in shape.box)
        parse_path(shape.data, TransformPen(pen, (side / 24, 0, 0, side / 24, x, y)))
        return Path(Role.FINE_PEN, pen.getCommands())
    scale = shape.size * UNIT / _font()["head"].unitsPerEm
    before = lettering.ems(shape.text, True) * shape.size * svg.ANCHORS[shape.anchor]
    x, y = (shape.at[0] - before) * UNIT, (shape.at[1] + shape.size * svg.CAP_MIDDLE) * UNIT
    for glyph in (glyphs[names[ord(char)]] for char in shape.text if ord(char) in names):
        glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, x, y)))
        x += glyph.width * scale
    return Path(Role.INK, pen.getCommands())
