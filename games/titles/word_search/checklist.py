"""The words to find, drawn under the grid so that both stay on a phone's screen together."""

import math
from dataclasses import replace

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.rules.wording import listed
from games.titles.word_search.view import SearchView

_TYPE = 0.043
"""As a share of the picture's width, so that the words are as large under any grid."""

_MOST_COLUMNS = 4

# In ems.
_LETTER = 0.66
_BOX_ROOM = 1.1
_GAP = 0.7
_LINE = 1.3


def with_checklist(picture: Picture, view: SearchView) -> Picture:
    size = picture.width * _TYPE
    widest = (max(map(len, view.words)) * _LETTER + _BOX_ROOM + _GAP) * size
    columns = max(1, min(_MOST_COLUMNS, int(picture.width / widest)))
    rows = math.ceil(len(view.words) / columns)
    to_find = view.to_find
    boxes, ticks = [], []
    labels: list[Shape] = []
    for number, word in enumerate(view.words):
        column, row = divmod(number, rows)
        x, y = column * picture.width / columns, picture.height + (row + 0.7) * _LINE * size
        box = Box(x + size * 0.1, y - size * 0.35, size * 0.7, size * 0.7)
        boxes.append(paths.rectangle(box))
        ticks.append("" if word in to_find else _tick(box))
        labels.append(
            Label(view.listed(word), (x + _BOX_ROOM * size, y), size, "start", word in to_find)
        )
    still = f" Still to find: {listed(to_find)}." if to_find else ""
    return replace(
        picture,
        height=picture.height + (rows + 0.3) * _LINE * size,
        shapes=(
            *picture.shapes,
            Path(Role.GRID, "".join(boxes)),
            Path(Role.PEN, "".join(ticks), 1),
            *labels,
        ),
        description=picture.description + still,
        text_room=size,
    )


def _tick(box: Box) -> str:
    x, y, side, _ = box
    return paths.line((x, y + side * 0.45), (x + side * 0.4, y + side * 0.9), (x + side * 1.1, y))
