"""Draws the pitch and the ball's path. Each goal holds the mark of whoever shoots at it."""

from dataclasses import replace
from itertools import groupby, pairwise

from games.drawing import paths
from games.drawing.chart import Chart
from games.drawing.paths import Box
from games.drawing.picture import Label, Marks, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names, Options, Setup
from games.rules.grid import Cell
from games.rules.wording import listed
from games.titles.paper_soccer.pitch import Pitch
from games.titles.paper_soccer.rules import ENDS, RULES, Position

_SQUAREST = 0.82
"""On a match's screen it has margins, up to this width for its height, to fit on a phone."""


class _CentredChart(Chart):
    @property
    def area(self) -> Box:
        margin = ((self.grid.rows + 0.8) * _SQUAREST - self.grid.columns) / 2
        return Box(max(0.9, margin), 0.08, self.grid.columns, self.grid.rows)


def diagram(position: Position, scene: Scene, names: Names) -> Picture:
    pitch = position.pitch
    chart = (_CentredChart if scene.live else Chart)(pitch.grid, scene.coordinates)
    ball = chart.centre(position.ball)
    aims = _aims(chart, pitch) if names else []
    shapes = [*_pitch(chart, pitch), *aims, *_path(chart, position, scene)]
    if scene.prompt:
        rings = (paths.circle(chart.centre(one), 0.17) for one in RULES.legal_moves(position))
        shapes.append(Path(Role.SOLID, "".join(rings), scene.seat))
    if position.ball in pitch.goals:
        shapes.append(Path(Role.WINNING, paths.circle(ball, 0.45)))
    shapes += [Path(role, paths.circle(ball, 0.24)) for role in (Role.BADGE, Role.FRAME)]
    shapes += [Path(Role.INK, paths.circle(ball, 0.1)), *chart.labels()]

    spots = chart.spots(lambda point: _spot(chart, position, point))
    on_the_pitch = tuple(spot for spot in spots if Cell.named(spot.name) in pitch.exits)
    picture = chart.picture(shapes, _describe(position, names), on_the_pitch)
    return replace(picture, width=2 * chart.area.centre[0]) if scene.live else picture


def blank(options: Options) -> Picture:
    return diagram(RULES.start(Setup(options=options)), Scene(coordinates=False), {})


def _pitch(chart: Chart, pitch: Pitch) -> list[Shape]:
    wall = paths.polygon(map(chart.centre, pitch.wall))
    # Dots, since a pencil line would be lost along a ruled one.
    dots = "".join(paths.circle(chart.centre(point), 0.065) for point in pitch.exits)
    return [Path(Role.GROUND, wall), Path(Role.INK, dots), Path(Role.FRAME, wall)]


def _aims(chart: Chart, pitch: Pitch) -> list[Shape]:
    shapes: list[Shape] = []
    for seat, row, inwards in ((1, pitch.grid.rows - 1, 0.5), (2, 0, -0.5)):
        x, y = chart.centre(Cell(pitch.centre.column, row))
        net = paths.rectangle(Box(x - 1, y + inwards - 0.5, 2, 1))
        boxes = tuple(Box(x + side, y + inwards - 0.4, 0.8, 0.8) for side in (-0.9, 0.1))
        shapes += [Path(Role.TINT, net, seat), Marks(seat, boxes, 0.8)]
    return shapes


def _path(chart: Chart, position: Position, scene: Scene) -> list[Shape]:
    points = map(chart.centre, (position.pitch.centre, *(point for _, point in position.kicks)))
    steps = list(zip((seat for seat, _ in position.kicks), pairwise(points), strict=True))
    shapes: list[Shape] = []
    if steps and scene.mark_last:
        _, turn = next(groupby(reversed(steps), lambda step: step[0]))
        shapes.append(Path(Role.LAST_MOVE, "".join(paths.capsule(*ends, 0.2) for _, ends in turn)))
    for seat in (1, 2):
        own = "".join(paths.line(*ends) for kicker, ends in steps if kicker == seat)
        shapes.append(Path(Role.PEN, own, seat))
    if scene.numbered:
        # Off the middle, where two slanting lines may cross.
        places = [(0.6 * a[0] + 0.4 * b[0], 0.6 * a[1] + 0.4 * b[1]) for _, (a, b) in steps]
        shapes.append(Path(Role.BADGE, "".join(paths.circle(at, 0.2) for at in places)))
        shapes += [Label(str(n), at, 0.3, strong=True) for n, at in enumerate(places, 1)]
    return shapes


def _spot(chart: Chart, position: Position, point: Cell) -> Spot:
    pitch, facts = position.pitch, [str(point)]
    if point == position.ball:
        facts.append("the ball")
    elif point in pitch.goals:
        facts.append(f"{ENDS[pitch.goals[point]]} goal")
    elif point in pitch.exits and pitch.bounces(point, position.lines):
        facts.append("wall" if point in pitch.solid else "visited")
    if point in RULES.legal_moves(position):
        facts.append("in reach")
    return Spot(str(point), chart.box(point), ", ".join(facts), str(point))


def _describe(position: Position, names: Names) -> str:
    sentences = ["A pitch of {} by {} squares.".format(*position.size)]
    sentences += [f"{names[seat]} shoots at the {ENDS[seat]} goal." for seat in ENDS if names]
    sentences.append(f"The ball is at {position.ball}.")
    if free := RULES.legal_moves(position):
        sentences.append(f"It can go to {listed(free, 'or')}.")
    return " ".join(sentences)
