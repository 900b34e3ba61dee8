"""Paper that is folded as it is passed on."""

from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape

_TYPE = 0.52
_LETTER = 0.29
_DASH = 0.25


class Band(NamedTuple):
    label: str
    height: float

    is_ruled: bool = False
    """Whether it has a line to write on."""


def size_of(strips: int) -> tuple[float, float]:
    """Width and height. A lone strip is short enough for large print on Letter paper."""
    return (9.6, 21) if strips > 1 else (15, 17.5)


def strip(bands: Sequence[Band], width: float) -> Picture:
    """With a line of dashes at each fold. A label's first line is bold, and long ones wrap."""
    shapes: list[Shape] = []
    top, folds, rules = 0.0, [], []
    for band in bands:
        if top:
            starts = (2 * _DASH * dash for dash in range(round(width / _DASH / 2)))
            folds += [paths.line((x + _DASH / 2, top), (x + 1.5 * _DASH, top)) for x in starts]
        rows = (
            (words, not line)
            for line, text in enumerate(band.label.split("\n"))
            for words in wrap(text, int((width - 0.5) / _LETTER))
        )
        for row, (words, is_first) in enumerate(rows):
            at = (0.3, top + 0.55 + 0.62 * row)
            shapes.append(Label(words, at, _TYPE, "start", strong=is_first))
        top += band.height
        rules += [paths.line((0.3, top - 0.4), (width - 0.3, top - 0.4))] * band.is_ruled
    lines = (
        Path(Role.FRAME, paths.rectangle(Box(0, 0, width, top).inset(0.03))),
        Path(Role.GRID, "".join(folds + rules)),
    )
    words = " ".join(" ".join(band.label for band in bands).split())
    return Picture(width, top, (*lines, *shapes), f"A strip to fold. {words}", text_room=_TYPE)
