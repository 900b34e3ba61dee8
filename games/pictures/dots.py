"""A picture as dots to join, with the rest of it drawn beforehand."""

from dataclasses import dataclass
from typing import Literal

from games.drawing import curves
from games.drawing.art import placing
from games.drawing.paths import Box, Point
from games.drawing.picture import Path, Role
from games.pictures import files
from games.pictures.library import Use

Ring = Literal["easy", "medium", "hard"]

USES: dict[Ring, Use] = {"easy": Use.DOTS_EASY, "medium": Use.DOTS, "hard": Use.DOTS_HARD}


@dataclass(frozen=True)
class DotToDot:
    dots: tuple[Point, ...]
    """Clockwise from the top. The last is joined to the first."""

    details: tuple[Path, ...]


def dot_to_dot(key: str, box: Box, ring: Ring = "medium") -> DotToDot:
    held = files.read(key, USES[ring])["dots"]
    chosen, matrix = held["rings"][ring], placing(box)
    return DotToDot(
        tuple(files.point_in(box, x, y) for x, y in chosen["dots"]),
        (
            Path(Role.PEN, curves.moved(chosen["lines"], matrix)),
            Path(Role.INK, curves.moved(chosen["solids"], matrix)),
        ),
    )
