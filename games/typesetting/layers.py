"""Takes figures apart, so that as little as possible of a page is new to WeasyPrint."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, takewhile
from typing import NamedTuple

from games.drawing.picture import Label, Path, Role, Shape
from games.titles.blocks import Figure
from games.typesetting.panels import Panel

_BACKDROP = (Role.GROUND, Role.GRID, Role.FRAME)
_MOST_IN_A_GRID = 60
"""With more shapes than its coordinates need, it is a puzzle's letters, and will not repeat."""

_ACROSS = {"start": 0.02, "middle": 0.5, "end": 0.98}


class Layer(NamedTuple):
    panel: Panel
    """At the origin, so that equal ones are rendered once."""

    x: float
    y: float


def in_layers(pages: Sequence[Sequence[Panel]]) -> list[list[Layer]]:
    """A panel is cut up in the same way in any document, so a reprint is the same to the dot."""
    labels: dict[tuple[object, ...], Panel] = {}
    layers = cache(lambda panel: list(_layers(panel, labels)))
    return [[layer for panel in page for layer in layers(panel)] for page in pages]


def _layers(placed: Panel, known: dict[tuple[object, ...], Panel]) -> Iterator[Layer]:
    """The empty grid, which many pages share, then each run of lines and each label."""
    panel, figure, (left, top, _, _) = placed.at_origin, placed.part, placed.box
    if not isinstance(figure, Figure):
        yield Layer(panel, left, top)
        return
    picture, mm = figure.picture, figure.square_mm
    grid = tuple(takewhile(_is_backdrop, picture.shapes))
    grid = grid if len(grid) < _MOST_IN_A_GRID else ()
    rest = picture.shapes[len(grid) :]
    # The description goes with the first lines that are not the grid's, since it may never repeat.
    description = picture.description
    if all(isinstance(one, Label) for one in rest):
        yield Layer(_showing(panel, grid, description), left, top)
    elif grid:
        yield Layer(_showing(panel, grid), left, top)
    for is_text, run in groupby(rest, lambda one: isinstance(one, Label)):
        if not is_text:
            yield Layer(_showing(panel, tuple(run), description), left, top)
            description = ""
        for label in (one for one in run if isinstance(one, Label)):
            x, y = picture.width * _ACROSS[label.anchor], picture.height / 2
            key = (label.text, label.size, label.anchor, label.strong, panel.box, panel.points, mm)
            if key not in known:
                known[key] = _showing(panel, (replace(label, at=(x, y)),))
            yield Layer(known[key], left + (label.at[0] - x) * mm, top + (label.at[1] - y) * mm)


def _is_backdrop(shape: Shape) -> bool:
    return isinstance(shape, Label) or (isinstance(shape, Path) and shape.role in _BACKDROP)


def _showing(panel: Panel, shapes: tuple[Shape, ...], description: str = "") -> Panel:
    assert isinstance(panel.part, Figure)
    picture = replace(panel.part.picture, shapes=shapes, description=description, spots=())
    return replace(panel, part=replace(panel.part, picture=picture))
