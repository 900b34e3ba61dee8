"""A question's picture, from the words in its row that name it, such as "shadow cat".

Nothing that is drawn here says what it shows. The row's own description is its form in words.
"""

import base64
from collections.abc import Mapping

from games.drawing import paths
from games.drawing.art import Art, Style
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.pictures import countries, shapes
from games.rules import Content
from games.titles.blocks import Block, Figure, Photo, Text
from games.titles.families.quiz.close_ups import close_up

OWN, FLAG, OUTLINE, SHADOW, CLOSE_UP, SAYING = "own", "flag", "outline", "shadow", "close", "saying"

PHOTOS = "photos"
"""In a sheet's content: each upload, in greys. See `games.material.uploads`."""

ZOOMS = (3.6, 2.2, 1.4)
_ON_PAPER = 1
_WIDTH, _HEIGHT = 4, 3
_CELL_MM, _LARGE_CELL_MM = 13.4, 20.4


def steps_back(picture: str) -> int:
    return len(ZOOMS) - 1 if picture.startswith(CLOSE_UP) else 0


def on_screen(picture: str, described: str, step: int | None) -> Block:
    """`step` is how far a close-up has been pulled back, and None once it is revealed."""
    kind, _, name = picture.partition(" ")
    described = described or "A picture"
    if kind == OWN:
        return Photo(name, described)
    if kind == FLAG:
        return Photo(countries.flag_file(name), described, is_static=True)
    return Figure(_drawn(kind, name, described, step))


def on_paper(picture: str, described: str, content: Content, large: bool = False) -> Block:
    """A mono printer cannot show a flag, so that is put in words."""
    kind, _, name = picture.partition(" ")
    if kind not in (OWN, FLAG):
        return Figure(
            _drawn(kind, name, described, _ON_PAPER), _LARGE_CELL_MM if large else _CELL_MM
        )
    rows: Mapping[str, Mapping[str, str]] = {row["id"]: row for row in content.get(PHOTOS, ())}
    if kind == FLAG or name not in rows:
        return Text(f"{described}." if described else "This picture is not to be had.")
    row = rows[name]
    size = int(row["width"]), int(row["height"])
    return Photo(name, described, pixels=base64.b64decode(row["jpeg"]), size=size)


def _drawn(kind: str, name: str, described: str, step: int | None) -> Picture:
    whole = Box(0, 0, _WIDTH, _HEIGHT).inset(0.1)
    drawn: tuple[Shape, ...]
    if kind == OUTLINE:
        drawn = (Art(countries.outline(name), whole, Style.SHADOW),)
    elif kind == SAYING:
        drawn = _in_a_row(name.split())
    elif step is None:
        drawn = (shapes.art(name, whole),)
    elif kind == SHADOW:
        drawn = (shapes.art(name, whole, Style.SHADOW),)
    else:
        frame = Box(0, 0, _WIDTH, _HEIGHT)
        drawn = (close_up(name, ZOOMS[step], frame), Path(Role.FRAME, paths.rectangle(frame)))
    return Picture(_WIDTH, _HEIGHT, drawn, described)


def _in_a_row(keys: list[str]) -> tuple[Shape, ...]:
    pitch = _WIDTH / len(keys)
    boxes = (Box(at * pitch, 0, pitch, _HEIGHT).inset(0.13) for at in range(len(keys)))
    between = (
        Label("+", (at * pitch, _HEIGHT / 2), 0.3, strong=True) for at in range(1, len(keys))
    )
    return (*(shapes.art(key, box) for key, box in zip(keys, boxes, strict=True)), *between)
