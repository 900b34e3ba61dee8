"""Takes in a picture, such as a host's logo. Only its pixels are kept."""

import hashlib
import io
from typing import IO

from PIL import Image, ImageOps

from games.catalogue.models import StoredPicture

LARGEST_FILE = 10_000_000
MOST_PIXELS = 25_000_000

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_KEPT = (360, 200)
"""Enough for 300 dots an inch on a sheet."""


class BadPicture(ValueError):
    pass


def upright(file: IO[bytes], side: int) -> Image.Image:
    """No larger than it need be, to be shrunk to this side. Raises BadPicture."""
    try:
        with Image.open(file, formats=_FORMATS) as opened:
            # A JPEG can be read at an eighth of its size.
            opened.draft(None, (side, side))
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            return ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        limit = MOST_PIXELS // 1_000_000
        raise BadPicture(f"That picture has over {limit} million dots. Make it smaller.") from None
    except (OSError, SyntaxError, ValueError):
        raise BadPicture(
            "That is not a whole PNG, JPEG, GIF or WebP picture. Save it as one of those."
        ) from None


def store(file: IO[bytes]) -> StoredPicture:
    """Raises BadPicture."""
    picture = upright(file, max(_KEPT))
    if not (inked := picture.getbbox()):
        raise BadPicture("That picture is blank.")
    picture = picture.crop(inked)
    picture.thumbnail(_KEPT)
    picture.info.clear()
    picture.quantize(64).save(png := io.BytesIO(), "PNG", optimize=True)
    size = {"png": png.getvalue(), "width": picture.width, "height": picture.height}
    digest = hashlib.sha256(png.getvalue()).hexdigest()[:16]
    return StoredPicture.objects.get_or_create(pk=digest, defaults=size)[0]
