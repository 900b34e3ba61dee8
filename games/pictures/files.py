"""Each picture's own file, which `scripts/prepare-pictures` writes."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from games.drawing.art import GRID, scale_in
from games.drawing.paths import Box, Point
from games.pictures import library
from games.pictures.library import Use


def file_of(key: str) -> Path:
    return library.FOLDER / "art" / f"{key}.json"


@lru_cache(maxsize=256)
def read(key: str, use: Use = Use.LINE) -> dict[str, Any]:
    """Raises KeyError unless the index has the picture, for this use."""
    if use not in library.subject(key).uses:
        raise KeyError(f"The picture {key} is not fit for {use}.")
    held: dict[str, Any] = json.loads(file_of(key).read_bytes())
    return held


def point_in(box: Box, x: float, y: float) -> Point:
    """Where a point of the artwork falls."""
    (across, down), scale = box.centre, scale_in(box)
    return across + (x - GRID / 2) * scale, down + (y - GRID / 2) * scale
