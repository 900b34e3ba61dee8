"""Whether a colour can be read on the site's paper."""

Colour = tuple[int, ...]

LEAST_CONTRAST = 4.5
"""What WCAG asks of ordinary text."""

# Whichever of the backgrounds in static/css/ink.css is nearest to the ink.
LIGHT_PAPER, _DARK_PAPER = (0xEF, 0xE7, 0xD4), (0x23, 0x26, 0x2E)


def for_dark_paper(accent: str) -> str:
    return readable(tuple(bytes.fromhex(accent[1:])), _DARK_PAPER, towards=255, least=7)


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    shares = (part / 255 for part in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def readable(colour: Colour, paper: Colour, towards: int, least: float = LEAST_CONTRAST) -> str:
    mixes = (
        tuple(round(part + (towards - part) * step / 100) for part in colour) for step in range(101)
    )
    return written(next(mix for mix in mixes if contrast(mix, paper) >= least))


def written(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
