"""What can be seen of a picture, as areas that do not overlap, with mere shading merged away."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from tools.pictures.colours import difference, lightness
from tools.pictures.geometry import lines_of, polygons_of, widest_point
from tools.pictures.source import Piece

GAP = ""
"""The colour of a hole."""

_SLIVER = 2.6


@dataclass(frozen=True, eq=False)
class Face:
    shape: Polygon
    colour: str
    solid: bool = False

    @cached_property
    def radius(self) -> float:
        return widest_point(self.shape)[2]


Borders = dict[Face, float]
"""The length that a face shares with each of its neighbours."""


def faces_of(pieces: list[Piece]) -> list[Face]:
    edges = shapely.union_all([piece.shape.boundary for piece in pieces], grid_size=0.02)
    cells = polygons_of(shapely.polygonize([edges]))
    x, y = shapely.get_coordinates(shapely.point_on_surface(cells)).T
    colours = [GAP] * len(cells)
    for piece in pieces:
        for at in shapely.contains_xy(piece.shape, x, y).nonzero()[0]:
            colours[at] = piece.colour
    faces = joined(map(Face, cells, colours))
    faces = joined(absorbed(faces, _takes_a_sliver))
    faces = [face for face in faces if face.colour != GAP]
    faces = joined(absorbed(faces, _takes_a_rim))
    faces = [Face(one.shape, one.colour, _is_solid(one, borders(one, faces))) for one in faces]
    return joined(absorbed(faces, _takes_shading))


def joined(faces: Iterable[Face]) -> list[Face]:
    """Neighbours of one colour become one face."""
    alike = defaultdict(list)
    for face in faces:
        alike[face.colour, face.solid].append(face.shape)
    return [
        Face(part, colour, solid)
        for (colour, solid), shapes in alike.items()
        for part in polygons_of(shapely.union_all(shapes))
    ]


def borders(face: Face, faces: list[Face]) -> Borders:
    touching = shapely.intersects(face.shape, [other.shape for other in faces])
    edge = face.shape.boundary
    lengths = {
        other: edge.intersection(other.shape.boundary).length
        for other, touches in zip(faces, touching, strict=True)
        if touches and other is not face
    }
    return {other: length for other, length in lengths.items() if length > 0}


def absorbed(faces: list[Face], taker: Callable[[Face, Borders], Face | None]) -> list[Face]:
    """From the smallest up, each face joins the neighbour, if any, that `taker` names."""
    waiting = list(faces)
    done: list[Face] = []
    while waiting:
        face = min(waiting, key=lambda one: one.shape.area)
        waiting.remove(face)
        host = taker(face, borders(face, waiting + done))
        if host is None:
            done.append(face)
            continue
        home = waiting if host in waiting else done
        home.remove(host)
        for part in polygons_of(host.shape.union(face.shape)):
            home.append(Face(part, host.colour, host.solid))
    return done


def longest(neighbours: Borders) -> Face | None:
    return max(neighbours, key=neighbours.__getitem__, default=None)


def _takes_a_sliver(face: Face, neighbours: Borders) -> Face | None:
    return longest(neighbours) if face.radius < _SLIVER else None


def _takes_a_rim(face: Face, neighbours: Borders) -> Face | None:
    """White things are drawn with a grey edge, which would be a second outline."""
    host, length = longest(neighbours), face.shape.length
    if not host or face.shape.area > 12.5 * length or length < 700 or lightness(face.colour) < 50:
        return None
    is_an_edge = neighbours[host] > length / 5 and sum(neighbours.values()) < length * 0.8
    is_on_white = len(neighbours) > 1 and all(one.colour == host.colour for one in neighbours)
    return host if (is_an_edge or is_on_white) and lightness(host.colour) > 88 else None


def _is_solid(face: Face, neighbours: Borders) -> bool:
    """Eyes and drawn lines, whose two edges would run together."""
    light, area = lightness(face.colour), face.shape.area
    host = longest(neighbours)
    darker = lightness(host.colour) - light if host else 100
    is_stroke = face.shape.length > 16 * face.radius
    is_a_pupil = area < 7500 and face.shape.length < 8.5 * face.radius
    if light < 20 and darker > 8 and is_a_pupil:
        return True
    if light < 36 and darker > 60 and area / 14 < face.shape.length > 2500:
        return True
    if light < 36 and darker > 8:
        return area < 3600 or (face.radius < 12 and area < 12000)
    if darker > 14:
        return face.radius < (9.5 if is_stroke else 8) and area < 7000
    return face.radius < 6 and sum(neighbours.values()) < face.shape.length / 3


def _takes_shading(face: Face, neighbours: Borders) -> Face | None:
    if face.solid:
        return None
    hosts = {one: length for one, length in neighbours.items() if not one.solid}
    is_strip = face.shape.length > 18 * face.radius and face.radius < 11
    alike = {
        one: length
        for one, length in hosts.items()
        if length > face.shape.length / 5
        and difference(one.colour, face.colour) < (32 if is_strip else 4)
    }
    if alike or face.radius > 5.5:
        return longest(alike)
    return longest(hosts)


def outline_of(faces: Iterable[Face]) -> BaseGeometry:
    whole = shapely.union_all([face.shape for face in faces])
    return shapely.MultiPolygon(
        [
            Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole).area > 30])
            for part in polygons_of(whole)
            if part.area > 30
        ]
    )


def solids_of(faces: Iterable[Face]) -> BaseGeometry:
    return shapely.union_all([face.shape for face in faces if face.solid])


def inner_lines(faces: list[Face]) -> list[LineString]:
    """Each edge between two open faces, once."""
    edges = shapely.union_all([face.shape.boundary for face in faces if not face.solid])
    drawn = outline_of(faces).boundary.union(solids_of(faces).buffer(0.1))
    return lines_of(edges.difference(drawn.buffer(0.3, quad_segs=1)), 3)
