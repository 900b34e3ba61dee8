"""An ornament or a figure with no words, drawn straight into PDF. WeasyPrint is far slower."""

from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from games.drawing import svg
from games.drawing.paths import UNIT
from games.drawing.picture import Path
from games.titles.blocks import Figure
from games.typesetting.cutouts import Cutout, Tag
from games.typesetting.lettering import MM_A_POINT
from games.typesetting.panels import Ornament, Panel, Part

Point = tuple[float, float]

_PAINTING = {(True, True): "B", (True, False): "S", (False, True): "f"}
"""By whether there is a stroke, and a fill."""


class _Operators(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.written: list[str] = []

    def _write(self, operator: str, *points: Point) -> None:
        self.written.append(" ".join([*(f"{x:.2f} {y:.2f}" for x, y in points), operator]))

    def _moveTo(self, point: Point) -> None:
        self._write("m", point)

    def _lineTo(self, point: Point) -> None:
        self._write("l", point)

    def _curveToOne(self, *points: Any) -> None:
        self._write("c", *points)

    def _closePath(self) -> None:
        self._write("h")


def is_line_art(part: Part) -> bool:
    if isinstance(part, Figure):
        return all(isinstance(shape, Path) for shape in part.picture.shapes)
    return isinstance(part, Ornament)


def line_art(panel: Panel, page_height_mm: float) -> Cutout:
    part = panel.part
    assert isinstance(part, Figure | Ornament)
    tags: tuple[Tag, ...] = ()
    if isinstance(part, Ornament):
        strokes = part.strokes
    else:
        paths = (shape for shape in part.picture.shapes if isinstance(shape, Path))
        strokes = tuple((path.data, svg.ink_of(path, part.square_mm)) for path in paths)
        tags = (Tag("/Figure", (0,), part.picture.description),)
    scale, top = part.square_mm / MM_A_POINT / UNIT, page_height_mm / MM_A_POINT
    width, height = (length / part.square_mm * UNIT for length in panel.box[2:])
    lines = [
        f"/Figure <</MCID 0>> BDC {scale:.6f} 0 0 {-scale:.6f} 0 {top:.3f} cm",
        f"0 0 {width:.2f} {height:.2f} re W n 1 J 1 j",
        *(_painted(data, ink) for data, ink in strokes),
        "EMC",
    ]
    return Cutout("\n".join(lines).encode(), tags)


def _painted(data: str, ink: svg.Ink) -> str:
    painting = _PAINTING.get((ink.stroke != "none", ink.fill != "none"))
    if not (painting and data):
        return ""
    parse_path(data, pen := _Operators())
    dashes = " ".join(map(str, ink.dashes))
    style = f"{_grey(ink.stroke):.3f} G {_grey(ink.fill):.3f} g {ink.width} w [{dashes}] 0 d"
    return "\n".join([style, *pen.written, painting])


def _grey(colour: str) -> float:
    """Paper has only greys, such as "#aaa" and "#c8c8c8"."""
    return (
        0 if colour == "none" else int((colour[1:] if colour[4:] else colour[1] * 2)[:2], 16) / 255
    )
