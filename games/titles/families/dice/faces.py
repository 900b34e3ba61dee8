"""A die, seen from above."""

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Path, Picture, Role

_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")
"""By face: places in a square of nine, counted along its rows."""


def die(face: int, box: Box) -> tuple[Path, ...]:
    """A face of 0 is blank."""
    (x, y), step = box.centre, box.width * 0.26
    places = (divmod(int(pip), 3) for pip in _PIPS[face])
    pips = (paths.circle((x + (c - 1) * step, y + (r - 1) * step), step / 3) for r, c in places)
    edge = paths.rounded(box, box.width / 6)
    return Path(Role.BADGE, edge), Path(Role.FRAME, edge), Path(Role.INK, "".join(pips))


def icon(face: str) -> Picture:
    return Picture(1, 1, die(int(face), Box(0, 0, 1, 1).inset(0.06)), "")
