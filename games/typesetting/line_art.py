"""An ornament or a figure with no words, drawn straight into PDF. WeasyPrint is far slower."""

from functools import lru_cache
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from games.drawing import curves, svg
from games.drawing.art import Art, Patch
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
        return all(isinstance(shape, Path | Patch | Art) for shape in part.picture.shapes)
    return isinstance(part, Ornament)


def line_art(panel: Panel, page_height_mm: float) -> Cutout:
    part = panel.part
    assert isinstance(part, Figure | Ornament)
    tags: tuple[Tag, ...] = ()
    if isinstance(part, Ornament):
        drawn = [_painted(_operators(data), ink) for data, ink in part.strokes]
    else:
        shapes = (one for one in part.picture.shapes if isinstance(one, Path | Patch | Art))
        drawn = [_drawn(shape, part.square_mm) for shape in shapes]
        tags = (Tag("/Figure", (0,), part.picture.description),)
    scale, top = part.square_mm / MM_A_POINT / UNIT, page_height_mm / MM_A_POINT
    width, height = (length / part.square_mm * UNIT for length in panel.box[2:])
    lines = [
        f"/Figure <</MCID 0>> BDC {scale:.6f} 0 0 {-scale:.6f} 0 {top:.3f} cm",
        f"0 0 {width:.2f} {height:.2f} re W n 1 J 1 j",
        *drawn,
        "EMC",
    ]
    return Cutout("\n".join(lines).encode(), tags)


def _drawn(shape: Path | Patch | Art, square_mm: float) -> str:
    if not isinstance(shape, Art):
        return _painted(_operators(shape.data), svg.ink_of(shape, square_mm))
    matrix = " ".join(f"{number:.5f}" for number in shape.matrix)
    strokes = svg.strokes_of(shape, square_mm)
    painted = (_painted(_art_operators(data), ink) for data, ink in strokes)
    return "\n".join([f"q {matrix} cm", *painted, "Q"])


def _operators(data: str) -> str:
    parse_path(data, pen := _Operators())
    return "\n".join(pen.written)


@lru_cache(maxsize=1024)
def _art_operators(data: str) -> str:
    """Artwork has only whole numbers, lines and cubics, and so needs no general parser."""
    written = []
    for segments, closed in curves.read(data):
        written.append("{} {} m".format(*segments[0][0]))
        for _, *points in segments:
            written += [f"{x} {y}" for x, y in points]
            written.append("c" if len(points) == 3 else "l")
        if closed:
            written.append("h")
    return " ".join(written)


def _painted(operators: str, ink: svg.Ink) -> str:
    painting = _PAINTING.get((ink.stroke != "none", ink.fill != "none"))
    if not (painting and operators):
        return ""
    dashes = " ".join(map(str, ink.dashes))
    style = f"{_grey(ink.stroke):.3f} G {_grey(ink.fill):.3f} g {ink.width} w [{dashes}] 0 d"
    return "\n".join([style, operators, painting])


def _grey(colour: str) -> float:
    """Paper has only greys, such as "#aaa" and "#c8c8c8"."""
    return (
        0 if colour == "none" else int((colour[1:] if colour[4:] else colour[1] * 2)[:2], 16) / 255
    )
