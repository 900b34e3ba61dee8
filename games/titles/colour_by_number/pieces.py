"""A picture as pieces to colour. Cutting the big ones up hides what it is until they are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from games.drawing import curves, paths
from games.drawing.art import Crayon
from games.drawing.paths import Box, Point
from games.pictures import files
from games.pictures.regions import Colouring, colouring
from games.titles.colour_by_number import raster
from games.titles.colour_by_number.raster import SIDE, Rings

FRAME = Box(0, 0, SIDE, SIDE)

WAYS = ((1, 0), (3, 1), (1, 1), (1, 3), (0, 1), (-1, 3), (-1, 1), (-3, 1))
"""The directions of a cut. Whole numbers give every machine the same pieces."""

Cut = Sequence[int]
"""A piece's number, a point in tenths of a square, and the number of a way."""


@dataclass(frozen=True)
class Piece:
    crayon: Crayon | None
    """None for the background."""

    data: str
    rings: Rings
    bits: int
    label_at: Point
    room: float


def picture_of(key: str, has_a_background: bool) -> Colouring:
    return colouring(key, FRAME.inset(0.55 if has_a_background else 0.1))


@lru_cache(maxsize=64)
def uncut(key: str, has_a_background: bool) -> tuple[Piece, ...]:
    picture = picture_of(key, has_a_background)
    pieces = tuple(
        Piece(
            one.crayon, one.data, one.polygons, raster.covered(one.polygons), one.label_at, one.room
        )
        for one in picture.regions
    )
    if not has_a_background:
        return pieces
    rings, (open_ground, *_) = _background(picture)
    return (_piece(None, rings, open_ground), *pieces)


def pockets(picture: Colouring) -> list[tuple[Point, float]]:
    """The middle of each bit of background that the picture shuts in, and the room there."""
    middles = map(raster.middle, _background(picture)[1][1:])
    return [(at, room) for at, room in middles if room > 0.2]


@lru_cache(maxsize=64)
def _background(picture: Colouring) -> tuple[Rings, list[int]]:
    outline = [
        [files.point_in(picture.ground.box, *point) for point in ring]
        for ring in curves.polygons(picture.ground.work.outline)
    ]
    rings: Rings = [[(0, 0), (SIDE, 0), (SIDE, SIDE), (0, SIDE)], *outline]
    return rings, raster.apart(raster.covered(rings))


def halves(piece: Piece, cut: Cut) -> tuple[Piece, Piece] | None:
    """None unless each side is in one piece, since a scrap would have no number."""
    _, x, y, way = cut
    at, (across, down) = (x / 10, y / 10), WAYS[way]
    sides = [[_clipped(ring, at, (n * across, n * down)) for ring in piece.rings] for n in (1, -1)]
    square = _clipped([(0, 0), (SIDE, 0), (SIDE, SIDE), (0, SIDE)], at, (across, down))
    first = piece.bits & raster.covered([square]) if square else 0
    parts = first, piece.bits ^ first
    if not all(bits and raster.is_one_piece(bits) for bits in parts):
        return None
    one, other = (
        _piece(piece.crayon, list(filter(None, rings)), bits)
        for rings, bits in zip(sides, parts, strict=True)
    )
    return one, other


def line_of(piece: Piece, cut: Cut) -> str:
    """Path data for as much of a cut as lies in its piece."""
    _, x, y, way = cut
    at, (across, down) = (x / 10, y / 10), WAYS[way]
    met = sorted(
        (point for ring in piece.rings for point in _meetings(ring, at, (across, down))),
        key=lambda point: point[0] * across + point[1] * down,
    )
    return "".join(
        paths.line(one, other)
        for one, other in zip(met[::2], met[1::2], strict=True)
        if raster.holds(piece.bits, ((one[0] + other[0]) / 2, (one[1] + other[1]) / 2))
    )


def _piece(crayon: Crayon | None, rings: Rings, bits: int) -> Piece:
    # The background lies under the picture, so it needs no hole, and stays small on a phone.
    data = "".join(map(paths.polygon, map(_thinned, rings if crayon else rings[:1])))
    return Piece(crayon, data, rings, bits, *raster.middle(bits))


def _thinned(ring: Sequence[Point]) -> list[Point]:
    """Without points too near the last to be seen."""
    kept = [ring[0]]
    for x, y in ring[1:]:
        if abs(x - kept[-1][0]) + abs(y - kept[-1][1]) > 0.04:
            kept.append((round(x, 2), round(y, 2)))
    return kept


def _side(point: Point, at: Point, way: Point) -> float:
    return (point[0] - at[0]) * way[1] - (point[1] - at[1]) * way[0]


def _between(one: Point, other: Point, at: Point, way: Point) -> Point | None:
    here, there = _side(one, at, way), _side(other, at, way)
    if (here > 0) == (there > 0):
        return None
    share = here / (here - there)
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def _meetings(ring: Sequence[Point], at: Point, way: Point) -> Iterator[Point]:
    edges = pairwise((*ring, ring[0]))
    return filter(None, (_between(one, other, at, way) for one, other in edges))


def _clipped(ring: Sequence[Point], at: Point, way: Point) -> list[Point]:
    """What lies to one side of a line."""
    kept: list[Point] = []
    for one, other in pairwise((*ring, ring[0])):
        if _side(one, at, way) > 0:
            kept.append(one)
        if met := _between(one, other, at, way):
            kept.append(met)
    return kept
