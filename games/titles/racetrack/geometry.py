"""Whether two lines touch. It is all in whole numbers, so a graze is never rounded away."""

Point = tuple[int, int]
"""Across and up."""


def touch(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the lines AB and CD share any point, ends included. Either may have no length."""
    for axis in (0, 1):
        if max(a[axis], b[axis]) < min(c[axis], d[axis]):
            return False
        if max(c[axis], d[axis]) < min(a[axis], b[axis]):
            return False
    return side(a, b, c) * side(a, b, d) <= 0 and side(c, d, a) * side(c, d, b) <= 0


def side(a: Point, b: Point, point: Point) -> int:
    """Positive if the point is to the left of the line from A to B, and 0 if it is in line."""
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def plus(point: Point, step: Point) -> Point:
    return point[0] + step[0], point[1] + step[1]
