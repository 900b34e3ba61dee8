"""The sky and the ground behind a scene, which are the same in both."""

from collections.abc import Iterator, Sequence

from games.drawing import paths
from games.drawing.art import Patch
from games.drawing.paths import Box, Point
from games.drawing.picture import Path, Role, Shape
from games.titles.families.looking.figures import WIDTH
from games.titles.spot_the_difference.layouts import HEIGHT
from games.titles.spot_the_difference.settings import Backdrop, Land

_EDGE = 0.04
_LEFT, _RIGHT = _EDGE, WIDTH - _EDGE
_CLEAR = 0.32
_APART = 1.5


def scenery(backdrop: Backdrop, taken: Sequence[Box], top: float, in_colour: bool) -> list[Shape]:
    """Paper gets only its lines."""
    frame = paths.rectangle(Box(0, top, WIDTH, HEIGHT).inset(_EDGE))
    skylines = [_skyline(land, top) for land in backdrop.lands]
    foot = top + HEIGHT - _EDGE
    down_and_back = f"V{paths.units(foot)}H{paths.units(_LEFT)}Z"
    patches = [Patch(frame, backdrop.sky)] + [
        Patch(line + down_and_back, land.crayon)
        for line, land in zip(skylines, backdrop.lands, strict=True)
    ]
    specks = (_speck(backdrop.specks, (x, top + y)) for x, y in _gaps(backdrop, taken))
    if in_colour:
        return [*patches, Path(Role.ART_LINE, "".join(specks)), Path(Role.FRAME, frame)]
    return [Path(Role.FINE_PEN, "".join((*skylines, *specks))), Path(Role.FRAME, frame)]


def _skyline(land: Land, top: float) -> str:
    step, level = (_RIGHT - _LEFT) / land.bends, top + land.top
    pulls = (
        (
            (_LEFT + (at + 0.5) * step, level + (land.swell if at % 2 else -land.swell)),
            (_LEFT + (at + 1) * step, level),
        )
        for at in range(land.bends)
    )
    return paths.bends((_LEFT, level), pulls)


def _gaps(backdrop: Backdrop, taken: Sequence[Box]) -> Iterator[Point]:
    """Clear of every picture in either scene, so that none is hidden in just one."""
    levels = (5.3,) if backdrop.specks == "dashes" else (6, 4.6, 5.3, 3.8)
    found: list[Point] = []
    for y in (one for one in levels if one > backdrop.lands[-1].top + 0.4):
        for x in (step / 4 for step in range(2, 4 * WIDTH - 1)):
            is_clear = all(
                max(abs(x - box.centre[0]), abs(y - box.centre[1])) > box.width / 2 + _CLEAR
                for box in taken
            )
            if is_clear and all(abs(x - one) + abs(y - other) > _APART for one, other in found):
                found.append((x, y))
                yield x, y


def _speck(kind: str, at: Point) -> str:
    x, y = at
    if kind == "tufts":
        blades = ((-0.07, -0.17, 0.08), (0, 0, 0.16), (0.07, 0.17, 0.08))
        return "".join(
            paths.line((x + root, y + 0.1), (x + tip, y - height)) for root, tip, height in blades
        )
    if kind == "dashes":
        return paths.line((x - 0.25, y), (x + 0.25, y))
    return paths.bends((x - 0.18, y + 0.05), [((x, y - 0.16), (x + 0.18, y + 0.05))])
