"""A host's accent colour, as they type it."""

from PIL import ImageColor

from games.catalogue.colours import LEAST_CONTRAST, LIGHT_PAPER, contrast, readable, written


class BadColour(ValueError):
    pass


def checked(typed: str) -> str:
    """As six hex digits. Raises BadColour."""
    text = typed.strip().replace(" ", "")
    try:
        colour = ImageColor.getrgb(text if text[0] == "#" or _is_named(text) else f"#{text}")[:3]
    except ValueError:
        raise BadColour("That is not a colour. Type one like #1c4fb8, or darkgreen.") from None
    if (found := contrast(colour, LIGHT_PAPER)) < LEAST_CONTRAST:
        raise BadColour(
            f"That colour is too pale to read on the site’s paper. Its contrast is {found:.1f}, "
            f"and it needs {LEAST_CONTRAST}. The nearest that will do is "
            f"{readable(colour, LIGHT_PAPER, towards=0)}."
        )
    return written(colour)


def _is_named(text: str) -> bool:
    return text.lower() in ImageColor.colormap
