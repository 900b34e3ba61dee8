"""A picture to colour in: rings of petals round a flower."""

from collections.abc import Iterator
from itertools import pairwise

from games.drawing import paths
from games.drawing.paths import Point
from games.drawing.picture import Path, Role
from games.rules.chance import Chance


def rosette(centre: Point, radius: float, chance: Chance) -> Path:
    edges = (1, 0.8, 0.68, 0.44, 0.34, 0.1)
    petals = chance.pick((12, 14, 16), "petals")
    lines = [paths.circle(centre, radius * edge) for edge in edges[1:]]
    for ring, (outer, inner) in enumerate(pairwise(edges)):
        count = petals if inner > 0.3 else petals // 2
        draw = _beads if ring % 2 else _petals
        lines += draw(centre, radius * inner, radius * outer, count, chance.branch(ring))
    return Path(Role.FRAME, "".join(lines))


def _petals(centre: Point, inner: float, outer: float, count: int, chance: Chance) -> Iterator[str]:
    bulge = chance.pick((0.15, 0.3, 0.45), "bulge")
    for petal in range(count):
        for share in (1, 0.55):
            height, half = (outer - inner) * share, 0.5 * share
            edge = ((-half, 0), (-half, 0.5), (-half * bulge * 2, 0.8), (0, 1))
            points = [
                paths.around(centre, inner + up * height, (petal + side * across) / count)
                for side, way in ((1, edge), (-1, edge[-2::-1]))
                for across, up in way
            ]
            yield paths.curves(points[0], points[1:4], points[4:]).removesuffix("Z")


def _beads(centre: Point, inner: float, outer: float, count: int, chance: Chance) -> Iterator[str]:
    radius, has_stars = (outer - inner) * 0.36, chance.below(2, "stars")
    for bead in range(count):
        at = paths.around(centre, (inner + outer) / 2, (bead + 0.5) / count)
        yield paths.star(at, radius * 1.15) if has_stars and bead % 2 else paths.circle(at, radius)
