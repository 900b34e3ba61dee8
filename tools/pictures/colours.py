"""How colours look: how light, how far apart, and which crayon is nearest."""

import colorsys
import math
from functools import cache

from games.drawing.art import Crayon


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


@cache
def _lab(colour: str) -> tuple[float, float, float]:
    red, green, blue = (channel**2.2 for channel in _channels(colour))
    x = math.cbrt(0.434 * red + 0.376 * green + 0.19 * blue)
    y = math.cbrt(0.213 * red + 0.715 * green + 0.072 * blue)
    z = math.cbrt(0.018 * red + 0.109 * green + 0.873 * blue)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def lightness(colour: str) -> float:
    """From 0 to 100."""
    return _lab(colour)[0]


def difference(one: str, other: str) -> float:
    return math.dist(_lab(one), _lab(other))


def crayon_for(colour: str) -> Crayon:
    """By hue, as people name colours. The nearest by measure would make a tan dog pink."""
    turn, strength, value = colorsys.rgb_to_hsv(*_channels(colour))
    hue = turn * 360
    # The illustrators use a deep violet for black.
    if value < 0.37 or (value < 0.45 and 240 < hue < 290):
        return Crayon.BLACK
    if strength < 0.17:
        return Crayon.WHITE if value > 0.89 else Crayon.GREY
    if hue < 12 or hue >= 345:
        if value < 0.7 and strength < 0.65:
            return Crayon.BROWN
        return Crayon.RED if strength > 0.6 else Crayon.PINK
    if hue < 40:
        if value < 0.86:
            return Crayon.BROWN
        return Crayon.YELLOW if hue > 30 and strength < 0.55 else Crayon.ORANGE
    if hue < 65:
        return Crayon.YELLOW
    if hue < 175:
        return Crayon.LIGHT_GREEN if hue < 100 and value > 0.8 else Crayon.GREEN
    if hue < 250:
        return Crayon.LIGHT_BLUE if strength < 0.7 and value > 0.85 else Crayon.BLUE
    if hue < 305:
        return Crayon.PURPLE if strength > 0.25 else Crayon.GREY
    if value < 0.65 and hue < 330:
        return Crayon.PURPLE
    return Crayon.RED if strength > 0.75 else Crayon.PINK
