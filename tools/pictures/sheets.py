"""Contact sheets, drawn from the library's own files as a game would draw them."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from pathlib import Path as File

import resvg_py

from games.drawing import paths, svg
from games.drawing.art import Style
from games.drawing.paths import Box
from games.drawing.picture import Path, Picture, Role, Shape
from games.pictures import dots, library, masks, regions, shapes
from games.pictures.library import Subject, Use

Views = list[list[Shape]]
"""Drawings of one picture, to stand side by side."""

_BOX = Box(0, 0, 10, 10)
_FONT = File(__file__).parents[2] / "static" / "fonts" / "atkinson-regular.ttf"
_STYLE = """
.art-edge, .art-line, .stroke-pen { fill: none; stroke: #000; stroke-width: 6 }
.stroke-pen { stroke-width: 10 }
.art-halo { fill: none }
.art-ground { fill: #fff }
.art-shadow { fill: #555 }
"""
_WIDTH = 1150
_BLIND_A_SHEET = 30


def _line(key: str) -> Views:
    return [[shapes.art(key, _BOX)], [shapes.art(key, _BOX, Style.LINE)]]


def _regions(key: str) -> Views:
    found = regions.colouring(key, _BOX)
    spots = "".join(paths.circle(region.label_at, 0.12) for region in found.regions)
    patches = (region.patch(region.crayon) for region in found.regions)
    return [[*patches, found.lines, Path(Role.INK, spots)]]


def _dots(key: str, ring: dots.Ring) -> Views:
    found = dots.dot_to_dot(key, _BOX, ring)
    spots = "".join(paths.circle(dot, 0.11) for dot in found.dots)
    return [[*found.details, Path(Role.PEN, paths.polygon(found.dots)), Path(Role.INK, spots)]]


def _squares(rows: masks.Rows) -> list[Shape]:
    side = _BOX.width / len(rows)
    squares = (
        paths.rectangle(Box(x * side, y * side, side, side))
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark == "#"
    )
    return [Path(Role.INK, "".join(squares))]


def _nonogram(key: str, size: int) -> Views:
    return [_squares(masks.nonogram(key, size))]


def _parts(key: str) -> Views:
    left_out = (None, *range(len(shapes.parts(key, _BOX))))
    return [[shapes.art(key, _BOX, Style.LINE, without=part)] for part in left_out]


def _halves(key: str) -> Views:
    left = shapes.art(key, _BOX._replace(x=-0.4), Style.LINE, half="left")
    return [[left, shapes.art(key, _BOX._replace(x=0.4), half="right")]]


_VIEWS: dict[Use, Callable[[str], Views]] = {
    Use.LINE: _line,
    Use.REGIONS: _regions,
    Use.SHADOW: lambda key: [[shapes.art(key, _BOX, Style.SHADOW)]],
    **{use: partial(_dots, ring=ring) for ring, use in dots.USES.items()},
    Use.MAZE: lambda key: [_squares(masks.maze_mask(key, across)) for across in (14, 26)],
    **{Use(f"nonogram-{size}"): partial(_nonogram, size=size) for size in (10, 15, 20)},
    Use.PARTS: _parts,
    Use.MIRROR: lambda key: [[shapes.art(key, _BOX, Style.LINE, mirrored=True)]],
    Use.HALVES: _halves,
}


def write_named(folder: File) -> None:
    for use, views in _VIEWS.items():
        cells = [(one.key, view) for one in library.subjects(use) for view in views(one.key)]
        for number, first in enumerate(range(0, len(cells), 154), 1):
            _write(folder / f"{use}-{number}.png", cells[first : first + 154], columns=14)


def write_blind(folder: File, keys: File) -> None:
    """Shuffled, since the index keeps like things together."""
    for use in (Use.DOTS, Use.NONOGRAM_10, Use.NONOGRAM_15, Use.NONOGRAM_20):
        subjects = list(library.subjects(use))
        random.Random(use.value).shuffle(subjects)
        cells = [(str(at), _VIEWS[use](one.key)[0]) for at, one in enumerate(subjects, 1)]
        for number, first in enumerate(range(0, len(cells), _BLIND_A_SHEET), 1):
            _write(folder / f"{use}-{number}.png", cells[first : first + _BLIND_A_SHEET], columns=6)
        lines = (f"{at}\t{one.key}\t{_names(one)}\n" for at, one in enumerate(subjects, 1))
        (keys / f"{use}.tsv").write_text("".join(lines), encoding="utf-8")


def _names(subject: Subject) -> str:
    return "; ".join((subject.name, *subject.also))


def _write(file: File, cells: Sequence[tuple[str, list[Shape]]], columns: int) -> None:
    across = _WIDTH / columns
    side, down = across * 0.86, across * 0.86 + 22
    drawn = []
    for at, (caption, view) in enumerate(cells):
        row, column = divmod(at, columns)
        picture = svg.render(Picture(10, 10, tuple(view), ""), {})
        sized = picture.replace("<svg", f'<svg width="{side}" height="{side}" overflow="visible"')
        drawn.append(
            f'<g transform="translate({column * across + 6} {row * down + 6})">{sized}'
            f'<text y="{side + 12}" font-size="{11 if columns > 6 else 16}" fill="#b00">'
            f"{escape(caption[:15])}</text></g>"
        )
    height = -(-len(cells) // columns) * down + 8
    png = resvg_py.svg_to_bytes(
        svg_string=f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}">'
        f"<style>{_STYLE}</style>{''.join(drawn)}</svg>",
        background="#fff",
        font_files=[str(_FONT)],
        font_family="Atkinson Hyperlegible Next",
        skip_system_fonts=True,
    )
    file.write_bytes(bytes(png))
