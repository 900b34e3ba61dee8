"""A drawing, as strokes on a grid. Stored matches depend on this, and pad.js writes the same.

A stroke is a digit for its colour, and then three digits in base 36 for each point, counting along
the rows. Full stops stand between strokes. A change to a drawing is `~OLD/NEW`: strokes to rub out,
and strokes to add. It leaves everyone else's strokes alone, and does no more if it is made twice.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from string import ascii_uppercase, digits
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Path, Picture, Role
from games.rules import BadNotation, IllegalMove

ACROSS, DOWN = 240, 180
LONGEST = 60_000
"""Characters, which is over five minutes of scribbling without a stop."""

SIZE = Box(0, 0, 12, 9)

Drawing = tuple[str, ...]

_DIGITS = digits + ascii_uppercase
_STROKE = re.compile("[0-5](?:[0-9A-Z]{3})+")
_CHANGE = re.compile("~([^/]*)/([^/]*)")
_A_SQUARE = ACROSS / SIZE.width


def read(text: str) -> Drawing:
    drawing = tuple(text.split(".")) if text else ()
    if not all(_STROKE.fullmatch(one) and max(_places(one)) < ACROSS * DOWN for one in drawing):
        raise BadNotation("That drawing is damaged. Reload the page, and try again.")
    return drawing


def write(drawing: Drawing) -> str:
    return ".".join(drawing)


class Change(NamedTuple):
    rubbed_out: Drawing
    added: Drawing

    def __str__(self) -> str:
        return f"~{write(self.rubbed_out)}/{write(self.added)}"

    def made_to(self, drawing: Drawing) -> Drawing:
        gone = set(self.rubbed_out)
        kept = (one for one in drawing if one not in gone)
        return tuple(dict.fromkeys((*kept, *self.added)))


def read_change(text: str) -> Change | None:
    found = _CHANGE.fullmatch(text)
    return Change(read(found[1]), read(found[2])) if found else None


def require_ink(drawing: Drawing) -> None:
    if len(write(drawing)) > LONGEST:
        raise IllegalMove("There is no ink left. Undo a line, to make room for another.")


def stroke(*points: tuple[int, int], colour: int = 0) -> str:
    """A point that is given twice is a sharp corner."""
    places = (y * ACROSS + x for x, y in points)
    return str(colour) + "".join(_DIGITS[one // 36**n % 36] for one in places for n in (2, 1, 0))


def _places(text: str) -> Iterable[int]:
    return (int(text[at : at + 3], 36) for at in range(1, len(text), 3))


@lru_cache(maxsize=2048)
def _curve(text: str, top: float) -> str:
    points: Sequence[Point] = [
        (one % ACROSS / _A_SQUARE, top + one // ACROSS / _A_SQUARE) for one in _places(text)
    ]
    middles = [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in pairwise(points)]
    return paths.bends(points[0], zip(points, [*middles, points[-1]], strict=True))


def shapes(drawing: Drawing, top: float = 0) -> list[Path]:
    return [Path(Role.PEN, _curve(one, top), colour=int(one[0])) for one in drawing]


def picture(description: str, *drawings: Drawing) -> Picture:
    """Several stand one below another, in one frame."""
    height = SIZE.height * len(drawings)
    edge = paths.rounded(Box(0, 0, SIZE.width, height).inset(0.03), 0.3)
    drawn = (shape for at, one in enumerate(drawings) for shape in shapes(one, at * SIZE.height))
    frame = (Path(Role.GROUND, edge), Path(Role.GRID, edge))
    return Picture(SIZE.width, height, (*frame, *drawn), description)
