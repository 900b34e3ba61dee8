"""A close-up: a window on a picture's main body, with all that is outside it cut away."""

from functools import lru_cache
from itertools import pairwise, product

from games.drawing import curves
from games.drawing.art import GRID, Art, Artwork
from games.drawing.curves import Run
from games.drawing.paths import Box, Point
from games.pictures import shapes

_STEP = 20
"""Between the places that are tried, in the artwork's units."""

_NEAR = 3
"""How many steps the closest window reaches from its middle."""

_FULL_ENOUGH = 0.75
"""As a share of the fullest window. One with an edge in it is often the better clue."""


@lru_cache(maxsize=256)
def close_up(key: str, zoom: float, frame: Box) -> Art:
    """At a zoom of 1, the whole picture would be as tall as the frame."""
    side = frame.height * zoom
    across, down = (GRID * length / side / 2 for length in (frame.width, frame.height))
    x, y = focus(key)
    x, y = _within(x, across), _within(y, down)
    window = Box(x - across, y - down, 2 * across, 2 * down)
    work = shapes.art(key, frame).work
    colours = ((colour, _cut(data, window)) for colour, data in work.colours)
    seen = Artwork(
        _cut(work.outline, window),
        _cut(work.lines, window, filled=False),
        _cut(work.solids, window),
        tuple((colour, data) for colour, data in colours if data),
    )
    left, top = frame.centre[0] - x * side / GRID, frame.centre[1] - y * side / GRID
    return Art(seen, Box(left, top, side, side))


@lru_cache(maxsize=256)
def focus(key: str) -> Point:
    """Where its largest piece has most to see: not the moon over a tent, nor a flat colour."""
    work = shapes.art(key, Box(0, 0, 1, 1)).work
    body = _places_in(max(curves.polygons(work.outline), key=_area))
    runs = (run for data in (work.lines, work.solids) for run in curves.read(data))
    details = {_place_of(segment[-1]) for run in runs for segment in run.segments}
    reach = range(-_NEAR, _NEAR + 1)

    def near(place: tuple[int, int], among: set[tuple[int, int]]) -> int:
        return sum((place[0] + x, place[1] + y) in among for x, y in product(reach, reach))

    fullness = {place: near(place, body) for place in sorted(body)}
    least = _FULL_ENOUGH * max(fullness.values())
    full = (place for place in fullness if fullness[place] >= least)
    column, row = max(full, key=lambda place: (near(place, details), fullness[place]))
    return column * _STEP, row * _STEP


def _place_of(point: Point) -> tuple[int, int]:
    return round(point[0] / _STEP), round(point[1] / _STEP)


def _sides(polygon: list[Point]) -> list[tuple[Point, Point]]:
    return list(pairwise([*polygon, polygon[0]]))


def _area(polygon: list[Point]) -> float:
    return abs(sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in _sides(polygon))) / 2


def _places_in(polygon: list[Point]) -> set[tuple[int, int]]:
    places, sides = set(), _sides(polygon)
    for row in range(GRID // _STEP):
        level = row * _STEP
        crossings = [
            x + (to_x - x) * (level - y) / (to_y - y)
            for (x, y), (to_x, to_y) in sides
            if (y < level) != (to_y < level)
        ]
        for column in range(GRID // _STEP):
            if sum(crossing < column * _STEP for crossing in crossings) % 2:
                places.add((column, row))
    return places


def _within(middle: float, reach: float) -> float:
    return min(GRID - reach, max(reach, middle))


def _cut(data: str, window: Box, filled: bool = True) -> str:
    """It is cut, and not hidden, so that neither a page's source nor a printer has the rest."""
    for start, length in ((window.y, window.height), (window.x, window.width)):
        data = _transposed(data)
        for edge, is_the_far_one in ((start, False), (start + length, True)):
            runs = (_joined_up(run, filled) for run in curves.read(data))
            data = curves.beside(curves.written(runs), edge, is_the_far_one, filled)
    return data


def _joined_up(run: Run, filled: bool) -> Run:
    """With the side that closes it written out, since that may cross a cut too."""
    if not (filled or run.closed):
        return run
    return Run([*run.segments, (run.segments[-1][-1], run.segments[0][0])], run.closed)


def _transposed(data: str) -> str:
    """Only upright cuts can be made, so the level ones are made with x and y exchanged."""
    return curves.written(
        Run([tuple((y, x) for x, y in segment) for segment in segments], closed)
        for segments, closed in curves.read(data)
    )
