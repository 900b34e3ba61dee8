"""Draws the track and the cars. Points are too small to tap, so a pad stands on the island."""

from functools import lru_cache
from itertools import product

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Marks, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names
from games.titles.racetrack.geometry import Point, plus
from games.titles.racetrack.rules import CHANGES, RULES, STILL, Car, Race, in_words
from games.titles.racetrack.track import LANES, LINE_TOP, REACH, Track, finishes, steps_to_go

_MIDDLE = REACH + 0.6
_KEY = 2.55
_CAR = 1.2
_LOOK_AHEAD = 5


def diagram(race: Race, scene: Scene, names: Names) -> Picture:
    shapes = _track(race.track)
    outcome = RULES.outcome(race)
    is_steering = scene.coordinates and not outcome
    seats = sorted(range(1, len(race.cars) + 1), key=lambda seat: seat == race.mover)
    for seat in seats:
        shapes.append(Path(Role.PEN, _trace(tuple(race.cars[seat - 1].route)), seat))
    for seat in seats:
        at = _at(race.cars[seat - 1].at)
        disc = paths.circle(at, 0.62)
        shapes += [Path(Role.BADGE, disc), Path(Role.FINE_PEN, disc, seat)]
        shapes.append(Marks(seat, (_square(at, _CAR),)))
        if outcome and seat in outcome.winners:
            shapes.append(Path(Role.WINNING, paths.circle(at, 1)))
    if is_steering:
        shapes += [*_nine_points(race), *_pad(race)]
    spots = tuple(_spot(race, move) for move in CHANGES) if is_steering else ()
    return Picture(2 * _MIDDLE, 2 * _MIDDLE, tuple(shapes), _describe(race, names), spots)


def empty(track: Track) -> Picture:
    lanes = "".join(paths.circle(_at(lane), 0.24) for lane in LANES)
    rings = (Path(Role.BADGE, lanes), Path(Role.FRAME, lanes))
    words = "A track round an island. It starts at the bottom, and runs anticlockwise."
    return Picture(2 * _MIDDLE, 2 * _MIDDLE, (*_track(track), *rings), words)


def _at(point: tuple[float, float]) -> paths.Point:
    return _MIDDLE + point[0], _MIDDLE - point[1]


@lru_cache(maxsize=256)
def _trace(route: tuple[Point, ...]) -> str:
    """A move changes one car's, and every player is shown them all."""
    points = [_at(point) for point in route]
    return paths.line(*points) + "".join(map(_dot, dict.fromkeys(points)))


@lru_cache(maxsize=2048)
def _dot(at: paths.Point) -> str:
    return paths.circle(at, 0.1)


def _square(centre: paths.Point, side: float) -> Box:
    return Box(centre[0] - side / 2, centre[1] - side / 2, side, side)


def arrow(start: paths.Point, end: paths.Point, head: float) -> str:
    """The head's length is a share of the arrow's."""
    across, down = (head * (start[axis] - end[axis]) for axis in (0, 1))
    barbs = [(end[0] + across + way * down, end[1] + down - way * across) for way in (0.7, -0.7)]
    return paths.line(start, end) + paths.line(barbs[0], end, barbs[1])


def _track(track: Track) -> list[Shape]:
    island, fence = (paths.polygon(map(_at, ring)) for ring in (track.island, track.fence))
    sheet = paths.rounded(Box(0, 0, 2 * _MIDDLE, 2 * _MIDDLE), 0.5)
    # Dots, since a pencil line would be lost along a ruled one.
    dots = "".join(paths.circle(_at(point), 0.06) for point in sorted(steps_to_go(track)))
    top = _MIDDLE + LINE_TOP
    cheques = (
        paths.rectangle(Box(_MIDDLE - (column + 1) / 3, top + row / 3, 1 / 3, 1 / 3))
        for column, row in product(range(2), range(3 * (REACH - LINE_TOP)))
        if (column + row) % 2
    )
    line = paths.line((_MIDDLE, top), (_MIDDLE, _MIDDLE + REACH))
    return [
        Path(Role.DIMMED, sheet),
        Path(Role.GROUND, fence),
        Path(Role.DIMMED, island),
        Path(Role.INK, dots),
        Path(Role.SOLID, "".join(cheques)),
        Path(Role.FRAME, island + fence),
        Path(Role.FRAME, line + arrow(_at((-1.5, -5)), _at((1.5, -5)), 0.2)),
    ]


def _nine_points(race: Race) -> list[Shape]:
    """Those that a crash would keep the car from are crosses."""
    car, dots, crosses = race.car, "", ""
    for end in map(car.aim, CHANGES):
        if not race.track.stops(car.at, end):
            dots += paths.circle(_at(end), 0.34 if end == car.aim("SAME") else 0.24)
        elif max(map(abs, end)) <= REACH:
            crosses += paths.cross(_square(_at(end), 0.4))
    return [
        Path(Role.SOLID, dots, race.mover),
        Path(Role.FINE_PEN, dots, race.mover),
        Path(Role.FRAME, crosses),
    ]


def _key(move: str) -> Box:
    across, up = CHANGES[move]
    return _square(_at((across * _KEY, up * _KEY)), _KEY)


def _pad(race: Race) -> list[Shape]:
    keys = signs = crosses = ""
    for move, (across, up) in CHANGES.items():
        x, y = _key(move).centre
        keys += paths.rounded(_key(move).inset(0.1), 0.35)
        if race.track.stops(race.car.at, race.car.aim(move)):
            crosses += paths.cross(_square((x, y), 0.7))
        elif (across, up) == STILL:
            signs += paths.circle((x, y), 0.34)
        else:
            right, down = across * 0.55, up * -0.55
            signs += arrow((x - right, y - down), (x + right, y + down), 0.4)
    return [
        Path(Role.BADGE, keys),
        Path(Role.FINE_PEN, keys, race.mover),
        Path(Role.PEN, signs, race.mover),
        Path(Role.FRAME, crosses),
    ]


def _spot(race: Race, move: str) -> Spot:
    car, end = race.car, race.car.aim(move)
    if race.track.stops(car.at, end):
        fate = "crashes"
    elif finishes(car.at, end):
        fate = "finishes"
    else:
        fate = f"{steps_to_go(race.track)[end]} to go"
    step = in_words(plus(car.step, CHANGES[move]))
    return Spot(move, _key(move), f"{move.capitalize()}: go {step}, {fate}", move)


def _describe(race: Race, names: Names) -> str:
    sentences = ["A track round an island, driven anticlockwise."]
    for seat, car in enumerate(race.cars, 1):
        if car.home:
            sentences.append(f"{names[seat]}: finished.")
            continue
        to_go = steps_to_go(race.track)[car.at]
        going = "at rest" if car.step == STILL else f"going {in_words(car.step)}"
        sentences.append(f"{names[seat]}: {to_go} to go, {going}.")
    if RULES.to_act(race):
        sentences.append(f"The road ahead runs {in_words(_road_ahead(race.track, race.car))}.")
    return " ".join(sentences)


def _road_ahead(track: Track, car: Car) -> Point:
    """A few squares of the shortest way round, for someone who cannot see the bends."""
    to_go, at = steps_to_go(track), car.at
    for _ in range(min(_LOOK_AHEAD, to_go[at])):
        near = (plus(at, step) for step in sorted(CHANGES.values(), key=all))
        ways = {
            end: 0 if finishes(at, end) else to_go[end] for end in near if not track.stops(at, end)
        }
        at = min(ways, key=ways.__getitem__)
    return at[0] - car.at[0], at[1] - car.at[1]
