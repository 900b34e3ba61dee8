"""A page of each kind, as one picture."""

import math
from collections.abc import Sequence
from enum import Enum, auto

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Picture, Shape
from games.pictures import library, shapes
from games.pictures.library import Use
from games.rules.wording import listed
from games.titles.families.handwriting import letters
from games.titles.families.handwriting.letters import BASE, MIDDLE, TAIL, TOP, Stroke
from games.titles.tracing import lines
from games.titles.tracing.dealing import DIGITS, NAME, PATHS, SHAPES, Deal, Item
from games.titles.tracing.pencil import Guides, length_of

WIDTH, HEIGHT = 9, 9.4

_SPACING, _START, _ARROW = 0.15, 0.1, 0.1
_FRIEZE = 1.5
_BIG_NAME = 3.4
_HEADROOM = 0.6
"""Over a line of writing, in small letters' heights, for accents and the strokes' numbers."""

_NO_NAME = "My name is"
_FACING_RIGHT = ("airplane", "rocket", "telescope", "guitar", "kite", "satellite", "roller-skate")
"""Most of the library's pictures face left, and are turned round to set out along a path."""


class Help(Enum):
    MODEL = auto()
    ARROWS = auto()
    DOTS = auto()
    STARTS = auto()


def page(deal: Deal) -> Picture:
    if deal.trace == PATHS:
        return paths_page(deal.items)
    return _shapes_page(deal.items) if deal.trace == SHAPES else _writing_page(deal)


def paths_page(items: Sequence[Item], width: float = WIDTH, height: float = HEIGHT) -> Picture:
    guides, pitch = Guides(), height / len(items)
    side = min(1.65, pitch - 0.2)
    for row, item in enumerate(items):
        middle, (who, goal) = (row + 0.5) * pitch, item.pictures
        tall = min(1.3, 0.62 * pitch)
        room = Box(side + 0.25, middle - tall / 2, width - 2 * side - 0.5, tall)
        stroke = lines.path_in(item.traced, room)
        _to_follow(guides, stroke)
        guides.arrow(stroke, length_of(stroke) - 0.05, _ARROW)
        turned = Use.MIRROR in library.subject(who).uses and who not in _FACING_RIGHT
        guides.others += (
            shapes.art(who, Box(0, middle - side / 2, side, side), mirrored=turned),
            shapes.art(goal, Box(width - side, middle - side / 2, side, side)),
        )
    ends = ([library.subject(key).with_article for key in item.pictures] for item in items)
    said = listed(f"from {who} to {goal}" for who, goal in ends)
    return Picture(width, height, guides.shapes, f"Dotted paths, {said}.")


def _to_follow(guides: Guides, stroke: Stroke) -> None:
    guides.dotted([stroke], _SPACING)
    guides.start(stroke, _START)
    guides.arrow(stroke, 0.42, _ARROW)


def _shapes_page(items: Sequence[Item]) -> Picture:
    guides, across = Guides(), math.isqrt(len(items))
    width, height = WIDTH / across, HEIGHT / across
    radius = 0.43 * width
    for at, item in enumerate(items):
        x, y = (at % across + 0.5) * width, (at // across + 0.5) * height
        stroke, room = lines.OUTLINES[item.traced]
        _to_follow(guides, letters.moved(stroke, (x, y), radius))
        side = room.width * radius
        box = Box(x + room.x * radius, y + room.y * radius, side, side)
        guides.others.append(shapes.art(item.pictures[0], box))
    said = listed(item.traced for item in items)
    return Picture(WIDTH, HEIGHT, guides.shapes, f"Dotted shapes, each round a picture: {said}.")


def _writing_page(deal: Deal) -> Picture:
    guides, rows = Guides(), len(deal.items)
    room = Box(0.05, 0, WIDTH - 0.1, HEIGHT - (_FRIEZE + 0.1 if deal.frieze else 0))
    if deal.trace == NAME:
        _name_rows(guides, deal.items[0].traced, room, rows)
    else:
        for item, box in zip(deal.items, _in_rows(room, rows), strict=True):
            _item_row(guides, item, box, deal.trace)
    for at, key in enumerate(deal.frieze):
        width = WIDTH / len(deal.frieze)
        guides.others.append(shapes.art(key, Box(at * width, HEIGHT - _FRIEZE, width, _FRIEZE)))
    said = listed(dict.fromkeys(item.traced or _NO_NAME for item in deal.items))
    return Picture(WIDTH, HEIGHT, guides.shapes, f"In dots, to trace: {said}.")


def _in_rows(room: Box, count: int) -> list[Box]:
    pitch = room.height / count
    return [room._replace(y=room.y + row * pitch, height=pitch) for row in range(count)]


def _item_row(guides: Guides, item: Item, box: Box, trace: str) -> None:
    if item.pictures:
        side = min(2, box.height - 0.15)
        _beside(guides, item, Box(0, box.centre[1] - side / 2, side, side), trace)
        box = box._replace(x=side + 0.2, width=WIDTH - side - 0.25)
    _row(guides, item.traced, box)


def one_row(text: str, rows: int) -> Picture:
    """For a list that runs over the page."""
    guides, pitch = Guides(), (HEIGHT - _FRIEZE) / rows
    _row(guides, text, Box(0.05, 0, WIDTH - 0.1, pitch))
    return Picture(WIDTH, pitch, guides.shapes, f"In dots, to trace: {text}.")


def _beside(guides: Guides, item: Item, box: Box, trace: str) -> None:
    """As many pictures as a digit says, or a letter's picture and its name."""
    if trace == DIGITS:
        guides.ruled += paths.rounded(box.inset(0.02), 0.15)
        guides.others += _counted(item.pictures[0], int(item.traced), box.inset(0.1))
        return
    guides.others.append(shapes.art(item.pictures[0], box._replace(height=box.height - 0.42)))
    size = min(0.13, 0.95 * box.width / letters.width_of(item.caption))
    below = Box(box.x, box.y + box.height - 0.36, box.width, 0.36)
    guides.fine += letters.centred(item.caption, below, size)


def _counted(key: str, count: int, box: Box) -> list[Shape]:
    across = max(1, math.ceil(math.sqrt(count)))
    side, rows = box.width / across, math.ceil(count / across)
    x, y = box.centre
    found: list[Shape] = []
    for row in range(rows):
        in_it = min(across, count - row * across)
        corners = (
            (x + (at - in_it / 2) * side, y + (row - rows / 2) * side) for at in range(in_it)
        )
        found += (shapes.art(key, Box(*corner, side, side).inset(0.02)) for corner in corners)
    return found


def _name_rows(guides: Guides, name: str, room: Box, rows: int) -> None:
    """Once, as large as it will go, and then with less help on each line.

    With no name, the lines are for an adult to write it on.
    """
    if not name:
        for row, box in enumerate(_in_rows(room, rows)):
            _row(guides, _NO_NAME, box, [] if row else [Help.ARROWS])
        return
    big = room._replace(
        height=min(_BIG_NAME, (_HEADROOM + TAIL) * room.width / letters.width_of(name))
    )
    _row(guides, name, big, [Help.ARROWS], most=1)
    rest = room._replace(y=big.height, height=room.height - big.height)
    helps = [Help.MODEL, Help.DOTS, *[Help.DOTS] * (rows - 5), Help.STARTS]
    for help, box in zip(helps, _in_rows(rest, len(helps)), strict=True):
        _row(guides, name, box, [help])


def _row(
    guides: Guides, text: str, box: Box, helps: Sequence[Help] | None = None, most: int = 0
) -> None:
    """The text as often as it fits. Unless `helps` says otherwise, each has less help."""
    has_tails = not (text.isdigit() or (len(text) == 1 and text.isupper()))
    tall = _HEADROOM + (TAIL if has_tails else BASE + _HEADROOM)
    width = letters.width_of(text)
    size = min(box.height / tall, (box.width - 0.3) / (width + 0.5))
    top = box.centre[1] - (tall / 2 - _HEADROOM) * size
    _rule(guides, box._replace(y=top), size)
    slot = max(width + (1 if len(text) == 1 else 1.4), 1.7) * size
    count = most or max(1, int(box.width / slot))
    for at, help in enumerate(_fading(count) if helps is None else [*helps] * count):
        x = box.x + (at + 0.5) * box.width / count - width * size / 2
        for strokes in letters.placed(text, (x, top), size):
            _letter(guides, strokes, size, help)


def _fading(count: int) -> list[Help]:
    if count < 3:
        return [Help.ARROWS, Help.DOTS][:count]
    rest = [*[Help.DOTS] * (count - 3), Help.STARTS] if count > 3 else [Help.DOTS]
    return [Help.MODEL, Help.ARROWS, *rest]


def _rule(guides: Guides, box: Box, size: float) -> None:
    for level in (TOP, BASE):
        y = box.y + level * size
        guides.ruled += paths.line((box.x, y), (box.x + box.width, y))
    dashes, y = round(box.width / 0.3), box.y + MIDDLE * size
    for x in (box.x + box.width * (dash + 0.25) / dashes for dash in range(dashes)):
        guides.ruled += paths.line((x, y), (x + 0.12, y))


def _letter(guides: Guides, strokes: Sequence[Stroke], size: float, help: Help) -> None:
    mark = min(0.085, 0.14 * size)
    if help is Help.MODEL:
        guides.firm += letters.drawn(strokes, 0.02)
        guides.numbered(strokes, 0.13 * size)
    elif help is not Help.STARTS:
        guides.dotted(strokes, min(_SPACING, max(0.1, 0.22 * size)))
    if help in (Help.MODEL, Help.ARROWS):
        guides.arrows(strokes, 0.5 * size, mark * (1.2 if help is Help.MODEL else 1))
    guides.start(strokes[0], mark)


def how_to_trace() -> Picture:
    """A pencil that is half way along its dots."""
    guides, stroke = Guides(), lines.path_in("waves 2", Box(0.15, 0.65, 3, 0.35))
    half = len(stroke) * 3 // 8
    guides.firm += paths.line(*stroke[:half])
    guides.dotted([stroke[half:]], 0.17)
    guides.start(stroke, _START)
    x, y = stroke[half]
    barrel = ((0, 0), (0.09, -0.26), (0.66, -0.83), (0.83, -0.66), (0.26, -0.09))
    guides.ruled += paths.polygon(letters.moved(barrel, (x, y)))
    guides.ruled += paths.line(*letters.moved((barrel[1], barrel[-1]), (x, y)))
    guides.solid += paths.polygon(letters.moved((barrel[0], barrel[1], barrel[-1]), (x, y), 0.45))
    return Picture(3.3, 1.15, guides.shapes, "A pencil follows the dots, from the big one.")
