"""A host's accent colour, and whether it can be read on the site's paper."""

from PIL import ImageColor

Colour = tuple[int, ...]

LEAST_CONTRAST = 4.5
"""What WCAG asks of ordinary text."""

# Whichever of the backgrounds in static/css/ink.css is nearest to the ink.
_LIGHT_PAPER, _DARK_PAPER = (0xEF, 0xE7, 0xD4), (0x23, 0x26, 0x2E)


class BadColour(ValueError):
    pass


def checked(typed: str) -> str:
    """As six hex digits. Raises BadColour."""
    text = typed.strip().replace(" ", "")
    try:
        colour = ImageColor.getrgb(text if text[0] == "#" or _is_named(text) else f"#{text}")[:3]
    except ValueError:
        raise BadColour("That is not a colour. Type one like #1c4fb8, or darkgreen.") from None
    if (found := contrast(colour, _LIGHT_PAPER)) < LEAST_CONTRAST:
        raise BadColour(
            f"That colour is too pale to read on the site’s paper. Its contrast is {found:.1f}, "
            f"and it needs {LEAST_CONTRAST}. The nearest that will do is "
            f"{_readable(colour, _LIGHT_PAPER, towards=0)}."
        )
    return _written(colour)


def for_dark_paper(accent: str) -> str:
    return _readable(ImageColor.getrgb(accent), _DARK_PAPER, towards=255, least=7)


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _is_named(text: str) -> bool:
    return text.lower() in ImageColor.colormap


def _luminance(colour: Colour) -> float:
    shares = (part / 255 for part in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _readable(colour: Colour, paper: Colour, towards: int, least: float = LEAST_CONTRAST) -> str:
    mixes = (
        tuple(round(part + (towards - part) * step / 100) for part in colour) for step in range(101)
    )
    return _written(next(mix for mix in mixes if contrast(mix, paper) >= least))


def _written(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
