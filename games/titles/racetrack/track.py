"""A circuit round an island. Points count from its middle, and cars go anticlockwise."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product

from games.rules.chance import Chance
from games.titles.racetrack.geometry import Point, plus, side, touch

REACH = 12
"""From the middle to the edge of the paper."""

LINE_TOP = 6
"""The line runs straight down from the island, from this far below the middle."""

LANES = ((0, -9), (0, -10), (0, -8), (0, -11))
"""Where each car starts. None is hard by the island, which would often cost it a turn."""

_WIDTH = 4
SIDES = (
    *((8, 8, 8), (8, 5, 8), (8, 6, 4), (4, 6, 8), (4, 4, 4), (6, 8, 6), (8, 8, 6)),
    *((6, 8, 8), (8, 5, 6), (6, 5, 8), (6, 4, 6), (4, 4, 6), (6, 4, 4)),
)
"""How far out the island comes, at three places along one side. At least 4, to hold the pad."""


@dataclass(frozen=True)
class Track:
    island: tuple[Point, ...]
    fence: tuple[Point, ...]

    def stops(self, start: Point, end: Point) -> bool:
        """Whether this step touches an edge, or goes backwards over the line."""
        if start[0] >= 0 > end[0] and side(end, start, (0, 0)) > 0:
            return True
        west, east = sorted((start[0], end[0]))
        return any(touch(start, end, *edge) for edge in _edges_between(self, west, east))


def finishes(start: Point, end: Point) -> bool:
    """Whether a step that nothing stops reaches the line from behind."""
    return start[0] < 0 <= end[0] and side(start, end, (0, 0)) > 0


@lru_cache(maxsize=1024)
def _edges_between(track: Track, west: int, east: int) -> list[tuple[Point, Point]]:
    edges = (edge for ring in (track.island, track.fence) for edge in pairwise((*ring, ring[0])))
    return [(a, b) for a, b in edges if min(a[0], b[0]) <= east and max(a[0], b[0]) >= west]


@lru_cache(maxsize=64)
def steps_to_go(track: Track) -> dict[Point, int]:
    """From each point to the finish, for a car that creeps one square at a time."""
    last = [(-1, -down) for down in range(LINE_TOP + 1, REACH)]
    found = dict.fromkeys(last, 1)
    for point in last:
        for step in product((-1, 0, 1), (-1, 0, 1)):
            before = plus(point, step)
            if before not in found and not (finishes(before, point) or track.stops(before, point)):
                found[before] = found[point] + 1
                last.append(before)
    return found


def drawn(chance: Chance) -> Track:
    """Any choice of sides and corners leaves a way round. The tests try every bend."""
    sides = [chance.pick(SIDES, number) for number in range(3)]
    return built(sides, [chance.below(3, f"corner/{number}") for number in range(4)])


def built(sides: list[tuple[int, int, int]], corners: list[int]) -> Track:
    """From the right, top and left sides, and how square each corner is, from 0 to 2."""
    straight = (LINE_TOP,) * 3
    island: list[Point] = []
    fence: list[Point] = []
    for turns, (one, following) in enumerate(pairwise((straight, *sides, straight))):
        corner = max(4, (one[-1] + following[0]) // 2 - 2 + corners[turns])
        width = _WIDTH if turns else REACH - LINE_TOP
        for ring, wider, corner_wider in ((island, 0, 0), (fence, width, _WIDTH - 1)):
            first, middle, last = (reach + wider for reach in one)
            bend = corner + corner_wider
            points = ((-(first // 2), -first), (0, -middle), (last // 2, -last), (bend, -bend))
            ring += (_turned(point, turns) for point in points)
    return Track(tuple(island), tuple(fence))


def _turned(point: Point, quarters: int) -> Point:
    x, y = point
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarters]
