"""A hunt's list as a grid of pictures, each with a box to tick."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import isqrt
from textwrap import wrap

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Icon, Label, Path, Picture, Role, Scene, Shape, Spot
from games.pictures.shapes import art
from games.rules import Names, Seat
from games.rules.wording import listed
from games.titles.scavenger_hunt.rules import Lists, press_for
from games.titles.scavenger_hunt.things import Item, drawings

_WIDTH, _HEIGHT, _TYPE, _LETTERS = 2, 2.15, 0.3, 11


def _cell(at: int, count: int) -> Box:
    row, column = divmod(at, isqrt(count))
    return Box(column * _WIDTH, row * _HEIGHT, _WIDTH, _HEIGHT)


def _drawn(item: Item, box: Box) -> Shape:
    return art(item.picture, box) if item.picture else Icon(drawings()[item.name], box)


def grid(items: Sequence[Item], found: Collection[int] = (), seat: Seat = 1) -> Picture:
    shapes: list[Shape] = []
    for at, item in enumerate(items):
        box = _cell(at, len(items))
        x, y, edge = box.x, box.y, paths.rounded(box.inset(0.05), 0.16)
        lines = wrap(item.name, _LETTERS, break_long_words=False)
        shapes += (
            Path(Role.TINT, edge, seat) if at + 1 in found else Path(Role.GROUND, edge),
            Path(Role.GRID, edge + paths.rectangle(Box(x + 0.16, y + 0.16, 0.3, 0.3))),
            _drawn(item, Box(x + 0.48, y + 0.24, 1.08, 1.08)),
            *(
                Label(line, (x + 1, y + 1.83 + 0.32 * row - 0.16 * len(lines)), _TYPE, strong=True)
                for row, line in enumerate(lines)
            ),
        )
        if item.points > 1:
            shapes.append(Path(Role.INK, paths.star((x + 1.7, y + 0.32), 0.17)))
        if at + 1 in found:
            tick = paths.line((x + 0.16, y + 0.28), (x + 0.3, y + 0.48), (x + 0.58, y + 0.1))
            shapes.append(Path(Role.PEN, tick, seat))
    side, said = isqrt(len(items)), f"Things to find: {listed(item.name for item in items)}."
    return Picture(side * _WIDTH, side * _HEIGHT, tuple(shapes), said, text_room=_TYPE)


def diagram(view: Lists, scene: Scene, names: Names) -> Picture:
    """Whoever has no list of their own sees the one that is ahead."""
    seat = scene.seat or 1 + view.points.index(max(view.points))
    found = view.found[seat - 1]
    spots = (
        Spot(
            f"thing{number}",
            _cell(number - 1, len(view.items)),
            f"{number}, {item.name}{', 2 points' * (item.points > 1)}"
            + ", found" * (number in found),
            press_for(view, seat, number),
        )
        for number, item in enumerate(view.items, 1)
    )
    return replace(grid(view.items, found, seat), spots=tuple(spots))
