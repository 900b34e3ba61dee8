"""Takes figures apart, so that as little as possible of a page is new to WeasyPrint."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from games.drawing.picture import Label, Shape
from games.titles.blocks import Figure
from games.typesetting.panels import Panel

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
    """Each run of lines, which is drawn directly, and each label, which many pages share."""
    panel, figure, (left, top, _, _) = placed.at_origin, placed.part, placed.box
    if not isinstance(figure, Figure):
        yield Layer(panel, left, top)
        return
    picture, mm = figure.picture, figure.square_mm
    # The description goes with the first lines, even if there are none.
    description = picture.description
    if all(isinstance(one, Label) for one in picture.shapes):
        yield Layer(_showing(panel, (), description), left, top)
    for is_text, run in groupby(picture.shapes, lambda one: isinstance(one, Label)):
        if not is_text:
            yield Layer(_showing(panel, tuple(run), description), left, top)
            description = ""
        for label in (one for one in run if isinstance(one, Label)):
            x, y = picture.width * _ACROSS[label.anchor], picture.height / 2
            key = (label.text, label.size, label.anchor, label.strong, panel.box, panel.points, mm)
            if key not in known:
                known[key] = _showing(panel, (replace(label, at=(x, y)),))
            yield Layer(known[key], left + (label.at[0] - x) * mm, top + (label.at[1] - y) * mm)


def _showing(panel: Panel, shapes: tuple[Shape, ...], description: str = "") -> Panel:
    assert isinstance(panel.part, Figure)
    picture = replace(panel.part.picture, shapes=shapes, description=description, spots=())
    return replace(panel, part=replace(panel.part, picture=picture))
