"""A picture as a shape for a `Picture`: whole, with a part left out, or one half."""

from functools import lru_cache
from typing import Literal

from games.drawing import curves
from games.drawing.art import GRID, Art, Artwork, Style, scale_in
from games.drawing.paths import Box
from games.pictures import files
from games.pictures.library import Use, subject

Half = Literal["", "left", "right"]


def art(
    key: str,
    box: Box,
    style: Style = Style.COLOUR,
    *,
    mirrored: bool = False,
    turn: float = 0,
    without: int | None = None,
    half: Half = "",
) -> Art:
    """`without` is a place in `parts`. A half is cut first, and stays where it lay in the whole."""
    return Art(_artwork(key, without, half), box, style, mirrored, turn)


def parts(key: str, box: Box) -> tuple[Box, ...]:
    """Where each part that can be left out lies, if the picture is neither mirrored nor turned."""
    if Use.PARTS not in subject(key).uses:
        return ()
    scale = scale_in(box)
    return tuple(
        Box(*files.point_in(box, x, y), width * scale, height * scale)
        for x, y, width, height in (part["box"] for part in files.read(key)["parts"])
    )


@lru_cache(maxsize=512)
def _artwork(key: str, without: int | None, half: Half) -> Artwork:
    if half:
        return _halved(_artwork(key, without, ""), half == "left")
    held = files.read(key)
    kept, outline = list(held["parts"]), held["outline"]
    if without is not None:
        outline = kept.pop(without)["outline"] or outline
    return Artwork(
        outline,
        lines="".join(one["lines"] for one in (held, *kept)),
        solids="".join(one["solids"] for one in (held, *kept)),
        # The file counts parts from 1, so that 0 is no part.
        colours=tuple(
            (colour, data)
            for colour, data, part in held["colours"]
            if without is None or part != without + 1
        ),
    )


def _halved(work: Artwork, left: bool) -> Artwork:
    def cut(data: str, filled: bool = True) -> str:
        return curves.beside(data, GRID / 2, left, filled)

    colours = tuple((colour, cut(data)) for colour, data in work.colours)
    return Artwork(cut(work.outline), cut(work.lines, filled=False), cut(work.solids), colours)
