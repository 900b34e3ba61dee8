"""Draws one side's waters: the shots that fell there, and the ships that may be seen."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from games.drawing import paths
from games.drawing.chart import Chart
from games.drawing.inset import Inset
from games.drawing.picture import Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names, Options, Seat
from games.rules.grid import Cell
from games.rules.wording import listed
from games.titles.blocks import Beside, Block, Figure, Stack, Text
from games.titles.grid_fleet_search.fleets import Ship, Waters, ship_name
from games.titles.grid_fleet_search.prompts import ships_in
from games.titles.grid_fleet_search.view import SeaView, Shot


def waters_picture(
    chart: Chart,
    ships: Iterable[Ship],
    shots: Mapping[Cell, Shot],
    owner: Seat | None,
    under: Iterable[Shape] = (),
) -> Picture:
    ships = sorted({*ships, *(shot.sank for shot in shots.values() if shot.sank)})
    afloat = {cell for ship in ships for cell in ship}
    sunk = {cell for shot in shots.values() for cell in shot.sank}
    hulls = "".join(_hull(chart, ship) for ship in ships)
    hits = [cell for cell, shot in shots.items() if shot.hit]
    misses = [cell for cell, shot in shots.items() if not shot.hit]
    splashes, crosses = _marks_of_shots(chart)
    shapes = (
        *chart.paper(),
        *under,
        Path(Role.SOLID, hulls, owner),
        Path(Role.FINE_PEN, hulls, owner),
        Path(Role.INK, "".join(splashes[cell] for cell in misses)),
        Path(Role.WINNING, "".join(crosses[cell] for cell in hits)),
    )

    def spot(cell: Cell) -> Spot:
        holds = "sunk" if cell in sunk else shots[cell].word if cell in shots else "not called"
        if cell in afloat and cell not in shots:
            holds = "ship"
        return Spot(str(cell), chart.box(cell), f"{cell}, {holds}", press=str(cell))

    facts = (("Ships", map(ship_name, ships)), ("Hits", sorted(hits)), ("Misses", sorted(misses)))
    sentences = [f"{label}: {words}." for label, items in facts if (words := listed(items))]
    description = " ".join([f"A grid of {chart.grid.columns} by {chart.grid.rows}.", *sentences])
    return chart.picture(shapes, description, chart.spots(spot))


@lru_cache(maxsize=32)
def _marks_of_shots(chart: Chart) -> tuple[dict[Cell, str], dict[Cell, str]]:
    """A miss and a hit for each square, since every page shows all the shots again."""
    return (
        {cell: paths.circle(chart.centre(cell), 0.1) for cell in chart.grid},
        {cell: paths.cross(chart.box(cell).inset(0.28)) for cell in chart.grid},
    )


@lru_cache(maxsize=1024)
def _hull(chart: Chart, ship: Ship) -> str:
    return paths.capsule(chart.centre(ship[0]), chart.centre(ship[-1]), 0.38)


def _shooter(view: SeaView, scene: Scene) -> Seat:
    """Whose shots the board shows: the viewer's, or else those of whoever is next or has won."""
    if view.viewer or scene.seat:
        return view.viewer or scene.seat or 1
    return view.shots[-1].seat if view.over and view.shots else len(view.shots) % 2 + 1


def _seen_by(view: SeaView, shooter: Seat, scene: Scene, under: Iterable[Shape] = ()) -> Picture:
    chart = Chart(view.waters.grid, scene.coordinates)
    shots = view.shots_by(shooter)
    last = [Path(Role.LAST_MOVE, chart.fill(list(shots)[-1:]))] if scene.mark_last else []
    return waters_picture(
        chart, view.fleets.get(3 - shooter, ()), shots, 3 - shooter, [*last, *under]
    )


def diagram(view: SeaView, scene: Scene, names: Names) -> Picture:
    chart, prompt = Chart(view.waters.grid, scene.coordinates), scene.prompt
    if len(view.placed) == 2:
        aimed = chart.boxes(map(Cell.named, prompt.picked if prompt else ()))
        aim = "".join(paths.rectangle(box.inset(0.08)) for box in aimed)
        return _seen_by(view, _shooter(view, scene), scene, [Path(Role.PICKED, aim, scene.seat)])
    if prompt is None:
        return waters_picture(chart, view.fleets.get(view.viewer or 0, ()), {}, view.viewer)
    ships, start = ships_in(prompt.draft)
    ends = [start, *map(Cell.named, sorted(prompt.pickable))] if start else []
    under = (
        Path(Role.LAST_MOVE, chart.fill(ends[1:])),
        Path(Role.PICKED, chart.fill(ends[:1]), scene.seat),
    )
    return waters_picture(chart, ships, {}, scene.seat, under)


def panel(view: SeaView, scene: Scene, names: Names) -> tuple[Block, ...]:
    """The other grid, small, and what is still afloat."""
    if len(view.placed) < 2:
        return ()
    shooter = _shooter(view, scene)
    other = 3 - shooter
    left = view.waters.missing(view.sunk_by(shooter))
    found = f"Ships still to find: {listed(left)} squares long." if left else "They are all sunk."
    whose = "Your own fleet" if view.viewer else f"{names[shooter]}’s waters"
    words = Stack(
        (
            Text(f"The big grid is {names[other]}’s waters. {found}", small=True),
            Text(f"The small one: {whose}, with {names[other]}’s shots.", small=True),
        )
    )
    if scene.live:
        return Figure(Inset.of(_seen_by(view, other, replace(scene, coordinates=False)))), words
    return (Beside((Figure(_seen_by(view, other, scene), 4.5), words)),)


def blank(options: Options) -> Picture:
    return waters_picture(Chart(Waters.of(options).grid), (), {}, None)
