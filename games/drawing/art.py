"""An illustrator's picture as a shape, and the crayons that colour one in."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from games.drawing.curves import Matrix
from games.drawing.paths import UNIT, Box

GRID = 500
"""Artwork is drawn in a square of this side."""


class Artwork(NamedTuple):
    """Path data as `curves` reads it. Nothing here says what it shows, which may be an answer."""

    outline: str
    lines: str
    """The edges inside the outline."""

    solids: str
    """Eyes, and other parts that line art fills with black."""

    colours: tuple[tuple[str, str], ...] = ()
    """A colour and its path, from the back to the front."""


class Style(Enum):
    COLOUR = auto()
    """On paper it is line art."""
    LINE = auto()
    SHADOW = auto()
    OVERLAY = auto()
    """Line art with no white under it, to lie over patches of crayon."""


@dataclass(frozen=True)
class Art:
    work: Artwork
    box: Box
    """It fills the largest square in the middle of this."""

    style: Style = Style.COLOUR
    mirrored: bool = False

    turn: float = 0
    """In degrees clockwise, after any mirroring. Its corners may then leave the box."""

    @property
    def matrix(self) -> Matrix:
        return placing(self.box, self.mirrored, self.turn)


def scale_in(box: Box) -> float:
    """Squares to a unit of artwork."""
    return min(box.width, box.height) / GRID


def placing(box: Box, mirrored: bool = False, turn: float = 0) -> Matrix:
    """From artwork to a picture's SVG units."""
    scale, angle = scale_in(box) * UNIT, math.radians(turn)
    cos, sin = scale * math.cos(angle), scale * math.sin(angle)
    a, b = (-cos, -sin) if mirrored else (cos, sin)
    c, d = -sin, cos
    x, y = box.centre
    return a, b, c, d, x * UNIT - (a + c) * GRID / 2, y * UNIT - (b + d) * GRID / 2


class Crayon(Enum):
    """Each value is the name that a child is told."""

    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    LIGHT_GREEN = "light green"
    GREEN = "green"
    LIGHT_BLUE = "light blue"
    BLUE = "blue"
    PURPLE = "purple"
    PINK = "pink"
    BROWN = "brown"
    GREY = "grey"
    BLACK = "black"
    WHITE = "white"

    @property
    def colour(self) -> str:
        return _WAX[self][0]

    @property
    def grey(self) -> str:
        """Its tone on paper, light enough for lines and numbers to show."""
        return _WAX[self][1]


_WAX = {
    Crayon.RED: ("#ee3a36", "#aaa"),
    Crayon.ORANGE: ("#ff9230", "#ccc"),
    Crayon.YELLOW: ("#ffd93b", "#eee"),
    Crayon.LIGHT_GREEN: ("#a9e05a", "#ddd"),
    Crayon.GREEN: ("#2fa84f", "#bbb"),
    Crayon.LIGHT_BLUE: ("#98d8fa", "#e6e6e6"),
    Crayon.BLUE: ("#2b7fe0", "#b2b2b2"),
    Crayon.PURPLE: ("#9557cf", "#a2a2a2"),
    Crayon.PINK: ("#ff9cc0", "#d5d5d5"),
    Crayon.BROWN: ("#a2693f", "#999"),
    Crayon.GREY: ("#b0b0b5", "#c4c4c4"),
    Crayon.BLACK: ("#45434b", "#808080"),
    Crayon.WHITE: ("#fff", "#fff"),
}


@dataclass(frozen=True)
class Patch:
    """An area of one crayon, with no edge. On paper it is a grey."""

    data: str
    """Path data, as for a `Path`."""

    crayon: Crayon = Crayon.WHITE
