"""A visitor's picture, re-encoded, so that only its pixels are kept."""

import io

from PIL import Image, ImageOps

from games.catalogue.logos import BadPicture, upright
from games.material.uploads import Encoded
from games.pacing import Report

_KEPT, _PRINTED = 1280, 560


def encoded(data: bytes, report: Report) -> Encoded | str:
    """A worker's task. It gives words if the file cannot be used."""
    try:
        picture = upright(io.BytesIO(data), _KEPT)
    except BadPicture as error:
        return str(error)
    picture.thumbnail((_KEPT, _KEPT))
    # A new picture has none of the old one's metadata.
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture)
    greys = ImageOps.autocontrast(flat.convert("L"), cutoff=0.5)
    greys.thumbnail((_PRINTED, _PRINTED))
    files = io.BytesIO(), io.BytesIO()
    for one, file in zip((flat, greys), files, strict=True):
        one.save(file, "JPEG", quality=80)
    return Encoded(files[0].getvalue(), files[1].getvalue(), flat.width, flat.height)
