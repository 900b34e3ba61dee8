"""How much room words take in the bundled fonts, and which characters those fonts lack."""

import re
import unicodedata
from functools import cache, lru_cache

from django.conf import settings

from games.rules.wording import listed
from games.titles.blocks import CannotPrint

MM_A_POINT = 25.4 / 72
LEADING = 1.3

FONTS = {
    False: ("atkinson-regular.ttf", "noto-sans-regular.ttf", "noto-sans-sc-subset.otf"),
    True: ("atkinson-bold.ttf", "noto-sans-bold.ttf", "noto-sans-sc-subset.otf"),
}
"""Regular and bold, each in the order of the sheet's `font-family`."""

_SLACK = 1.01
"""So that no renderer's rounding makes a line break earlier than it does here."""

_WORD = re.compile(r"\S+(?:\xa0\S+)*")
"""A no-break space joins two."""


@cache
def _advances(bold: bool) -> dict[str, float]:
    # A device that plays offline imports this module, and has no fonts to measure.
    from fontTools.ttLib import TTFont

    advances = {}
    for name in reversed(FONTS[bold]):
        with TTFont(settings.FONTS_DIR / name, lazy=True) as font:
            em, widths = font["head"].unitsPerEm, font["hmtx"]
            for point, glyph in font.getBestCmap().items():
                advances[chr(point)] = widths[glyph][0] / em
    return advances


def composed(text: str) -> str:
    """With accents joined to their letters and odd spaces made plain, as the fonts want it."""
    lines = unicodedata.normalize("NFC", text).split("\n")
    return "\n".join(" ".join(_WORD.findall(line)) for line in lines)


def unprintable(text: str) -> list[str]:
    known = _advances(False)
    return [char for char in dict.fromkeys(composed(text)) if char not in known and char != "\n"]


def made_printable(text: str) -> str:
    """A letter that the fonts lack is a question mark. An emoji just goes."""
    lacking = {ord(char): "?" if char.isalnum() else "" for char in unprintable(text)}
    printable = composed(text).translate(lacking)
    return re.sub(r" +(?=[ .,]|$)", "", printable) if "" in lacking.values() else printable


def named(characters: list[str], joiner: str) -> str:
    """The first few, for a message."""
    shown = (f"“{char}”" if char.isprintable() else f"U+{ord(char):04X}" for char in characters[:5])
    return listed(shown, joiner)


def require_printable(text: str) -> None:
    if missing := unprintable(text):
        raise CannotPrint(
            f"The sheet’s fonts cannot draw {named(missing, 'or')}. "
            "They have the Latin, Greek and Cyrillic letters, with accents."
        )


@lru_cache(maxsize=8192)
def ems(text: str, bold: bool = False) -> float:
    advances = _advances(bold)
    return sum(advances.get(char, 1) for char in text)


def width(text: str, points: float, bold: bool = False) -> float:
    """In millimetres."""
    return ems(text, bold) * points * MM_A_POINT * _SLACK


@lru_cache(maxsize=1024)
def height(text: str, room: float, points: float, bold: bool = False) -> float:
    """Of the text wrapped to this width, in millimetres. Raises CannotPrint."""
    require_printable(text)
    space = width(" ", points, bold)
    lines = 0
    for paragraph in composed(text).split("\n"):
        lines += 1
        used = -space
        for word in _WORD.findall(paragraph):
            needed = width(word, points, bold)
            if used + space + needed <= room:
                used += space + needed
                continue
            lines += used > 0
            used = 0
            # A word that is longer than a line is broken anywhere.
            for letter in (width(char, points, bold) for char in word):
                if used + letter > room:
                    lines, used = lines + 1, 0
                used += letter
    return lines * points * MM_A_POINT * LEADING
