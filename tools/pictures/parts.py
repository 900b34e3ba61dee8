"""Finds the parts that can be left out of a picture with no other change to it."""

from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from tools.pictures.faces import Face, inner_lines, outline_of, solids_of
from tools.pictures.geometry import largest, opened, polygons_of
from tools.pictures.source import Piece

_MOST = 4
_LEAST_AREA = 1500
_LEAST_LINE = 130
"""With less than these, a change is hard to see in a picture 25 mm across."""


class Part(NamedTuple):
    pieces: frozenset[int]
    seen: BaseGeometry

    rubbed: BaseGeometry
    """Where inner lines and solids go with it."""

    outline: BaseGeometry | None
    """The picture's without it, if that differs."""


def parts_of(pieces: list[Piece], faces: list[Face]) -> list[Part]:
    outline = outline_of(faces)
    ink = shapely.MultiLineString(inner_lines(faces)), solids_of(faces)
    found: list[Part] = []
    sized = [at for at, one in enumerate(pieces) if _LEAST_AREA < one.shape.area < outline.area / 4]
    for at in sorted(sized, key=lambda at: -pieces[at].shape.area)[:12]:
        part = _part(at, pieces, faces, outline)
        if not part or any(part.seen.distance(other.seen) < 4 for other in found):
            continue
        lines, solids = (one.intersection(part.rubbed) for one in ink)
        if part.outline or lines.length > _LEAST_LINE or solids.area > _LEAST_AREA:
            found.append(part)
    return found[:_MOST]


def _part(at: int, pieces: list[Piece], faces: list[Face], outline: BaseGeometry) -> Part | None:
    reach = shapely.Polygon(pieces[at].shape.exterior).buffer(2)
    own = {on for on in range(at, len(pieces)) if reach.contains(pieces[on].shape)}
    over = [pieces[on].shape for on in range(at, len(pieces)) if on not in own]
    seen = shapely.union_all([pieces[on].shape for on in own]).difference(shapely.union_all(over))
    seen = opened(seen, 1)
    if opened(seen, 11).area < _LEAST_AREA:
        return None
    beneath = [one for one in reversed(pieces[:at]) if one.shape.intersection(seen).area > 40]
    if not beneath:
        rest = opened(outline.difference(seen.buffer(0.5)), 1)
        falls_apart = len(polygons_of(rest)) > len(polygons_of(opened(outline, 1)))
        if falls_apart or seen.area > outline.area / 7:
            return None
        return Part(frozenset(own), seen, seen.buffer(2), rest)
    if seen.difference(beneath[0].shape).area > 40:
        return None
    hosts = [face.shape for face in faces if face.colour == beneath[0].colour and not face.solid]
    healed = largest(
        shapely.union_all([seen.buffer(1), *(one for one in hosts if one.distance(seen) < 1)])
    )
    if healed.area < 2 * seen.area:
        return None
    return Part(frozenset(own), seen, seen.buffer(2).intersection(healed.buffer(-2)), None)
