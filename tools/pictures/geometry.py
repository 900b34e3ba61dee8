"""Small helps with shapely's shapes."""

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry


def polygons_of(shape: BaseGeometry) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def lines_of(shape: BaseGeometry, shortest: float = 0) -> list[LineString]:
    """Joined end to end wherever just two meet."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    lines = [part for part in parts if isinstance(part, LineString) and not part.is_empty]
    joined = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(lines)))
    return [line for line in joined if line.length > shortest]


def widest_point(shape: BaseGeometry) -> tuple[float, float, float]:
    """The point that is farthest from any edge, and how far that is."""
    radius = shapely.maximum_inscribed_circle(shape, 0.5)
    x, y = radius.coords[0]
    return x, y, radius.length


def opened(shape: BaseGeometry, radius: float) -> BaseGeometry:
    """Without whatever is too thin to hold a circle of this radius."""
    return shape.buffer(-radius, quad_segs=4).buffer(radius, quad_segs=4)


def closed(shape: BaseGeometry, radius: float) -> BaseGeometry:
    """With its narrow gaps filled."""
    return shape.buffer(radius, quad_segs=4).buffer(-radius, quad_segs=4)


def largest(shape: BaseGeometry) -> Polygon:
    return max(polygons_of(shape), key=lambda part: part.area, default=Polygon())
