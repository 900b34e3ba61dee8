"""Crayons: to tap on a screen, and as a key on paper."""

from collections.abc import Sequence
from math import ceil

from games.drawing import paths
from games.drawing.art import Crayon, Patch
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.titles.colour_by_number.raster import SIDE

_KEY_ROW = 0.8


def _crayon(box: Box) -> tuple[str, str]:
    """Lying down, with its point to the left: the whole of it, and its wrapper."""
    x, y, width, height = box
    neck, middle = x + min(0.7 * height, 0.22 * width), y + height / 2
    whole = paths.polygon(
        [(x, middle), (neck, y), (x + width, y), (x + width, y + height), (neck, y + height)]
    )
    wrapper = Box(neck + 0.08 * width, y + 0.14 * height, 0, 0.72 * height)
    return whole, paths.rounded(wrapper._replace(width=x + 0.92 * width - wrapper.x), 0.1)


def _on_the_wrapper(text: str, box: Box, largest: float) -> Label:
    neck = box.x + min(0.7 * box.height, 0.22 * box.width)
    room = box.x + 0.84 * box.width - neck
    at = (neck + 0.08 * box.width + room / 2, box.centre[1])
    return Label(text, at, min(largest, 1.75 * room / len(text)), strong=True, on_white=True)


def to_tap(crayon: Crayon, text: str, box: Box, is_held: bool) -> list[Shape]:
    body = Box(box.x + 0.16, box.y + 0.26, box.width - 0.34, box.height - 0.52)
    whole, wrapper = _crayon(body)
    return [
        Path(Role.PICKED, paths.rounded(box.inset(0.05), 0.3) if is_held else "", 1),
        Patch(whole, crayon),
        Path(Role.ART_LINE, whole),
        *([Patch(wrapper), _on_the_wrapper(text, body, 0.7)] if text else ()),
    ]


def key_on_paper(captions: Sequence[tuple[Crayon, str]], top: float) -> tuple[list[Shape], float]:
    """With its height. Each crayon is empty, for someone to colour for a child who cannot read."""
    is_long = any(len(text) > 2 for _, text in captions)
    most = 3 if is_long or any(" " in crayon.value for crayon, _ in captions) else 4
    across = ceil(len(captions) / ceil(len(captions) / most))
    width, lines, labels = SIDE / max(across, 3), "", list[Shape]()
    left = (SIDE - across * width) / 2
    for at, (crayon, text) in enumerate(captions):
        x, y = left + at % across * width, top + at // across * _KEY_ROW
        body = Box(x, y, 1.75 if is_long else 1.05, 0.6)
        lines += "".join(_crayon(body))
        name = Label(crayon.value, (x + body.width + 0.08, body.centre[1]), 0.27, "start", True)
        labels += [_on_the_wrapper(text, body, 0.4), name]
    return [Path(Role.ART_LINE, lines), *labels], 0.3 + ceil(len(captions) / across) * _KEY_ROW


def how_to_colour(has_numbers: bool) -> Picture:
    body = Box(0.1, 0.65, 2, 0.7)
    before, after = paths.star((3.3, 1.05), 0.95), paths.star((6.4, 1.05), 0.95)
    arrow = paths.line((4.45, 1), (5.25, 1)) + paths.line((4.95, 0.75), (5.25, 1), (4.95, 1.25))
    numbers = (_on_the_wrapper("1", body, 0.5), Label("1", (3.3, 1.05), 0.6, strong=True))
    shapes: tuple[Shape, ...] = (
        Patch(after, Crayon.RED),
        Path(Role.ART_LINE, "".join(_crayon(body)) + before + after + arrow),
        *(numbers if has_numbers else ()),
    )
    return Picture(7.4, 2, shapes, "A crayon, a star to colour, and the star coloured in.")
