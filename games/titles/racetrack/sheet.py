"""The Racetrack sheet: a fresh track, the rules, and a picture of the nine points."""

from itertools import product

from games.drawing import paths
from games.drawing.picture import Path, Picture, Role
from games.titles.blocks import Dealt, Order, Sheet, SheetKind
from games.titles.examples import Example, with_example
from games.titles.racetrack.diagram import arrow, empty
from games.titles.racetrack.geometry import Point
from games.titles.racetrack.track import Track, drawn


def _deal(order: Order) -> list[list[Point]]:
    track = drawn(order.chance)
    return [list(track.island), list(track.fence)]


def _present(rings: list[list[Point]], order: Order) -> Sheet:
    island, fence = (tuple((x, y) for x, y in ring) for ring in rings)
    words = "After 3 right and 1 up, go to any ring."
    example = Example(_nine_points(), 6, words, "The nine points")
    return with_example(order, empty(Track(island, fence)), example)


def _nine_points() -> Picture:
    before, car, (x, y) = (0.5, 3.5), (3.5, 2.5), (6.5, 1.5)
    dots = (paths.circle((a + 0.5, b + 0.5), 0.06) for a, b in product(range(8), range(4)))
    rings = "".join(paths.circle((x + a, y + b), 0.22) for a, b in product((-1, 0, 1), repeat=2))
    shapes = (
        Path(Role.INK, "".join(dots)),
        Path(Role.FRAME, paths.line(before, car)),
        Path(Role.BADGE, rings),
        Path(Role.FINE_PEN, rings + arrow(car, (x, y), 0.15)),
        Path(Role.INK, paths.circle(before, 0.14) + paths.circle(car, 0.24)),
    )
    return Picture(8, 4, shapes, "A step is repeated, and nine points stand round its end.")


SHEETS = (
    SheetKind(
        "play",
        "Playing sheet",
        {1: Dealt(_deal, _present)},
        boards_a_page=(1,),
        fresh=True,
        open_deal=True,
    ),
)
