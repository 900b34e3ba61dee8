"""Draws a bar of chocolate, and the bites that have been taken from it."""

from games.drawing import paths
from games.drawing.chart import Chart
from games.drawing.paths import Box, Point
from games.drawing.picture import Marks, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names, Options, Setup
from games.rules.grid import Cell
from games.rules.wording import counted, listed
from games.titles.chomp.rules import POISON, RULES, Bar, Position, squares


def diagram(position: Position, scene: Scene, names: Names) -> Picture:
    bar = position.board
    chart = Chart(bar.grid, scene.coordinates)
    eaters = {cell: 1 + turn % 2 for turn, bite in enumerate(bar.bites) for cell in bite}
    chunks = "".join(paths.rounded(box.inset(0.12), 0.1) for box in chart.boxes(squares(bar.rows)))
    shapes: list[Shape] = [*chart.paper(), Path(Role.DIMMED, chunks), Path(Role.GRID, chunks)]
    for seat in (1, 2):
        bites = bar.bites[seat - 1 :: 2]
        eaten = [cell for bite in bites for cell in bite]
        shapes.append(Path(Role.TINT, chart.fill(eaten), seat))
        shapes.append(Marks(seat, chart.boxes(eaten), scale=0.8))
        shapes.append(Path(Role.PEN, "".join(map(chart.outline, bites)), seat))
    if scene.prompt and scene.prompt.move:
        boxes = chart.boxes(bar.bite(RULES.parse(scene.prompt.move)))
        picked = "".join(paths.rounded(box.inset(0.12), 0.1) for box in boxes)
        shapes.append(Path(Role.PICKED, picked, scene.seat))
    shapes += _skull(chart.centre(POISON))
    if scene.numbered:
        for number, bite in enumerate(bar.bites, 1):
            shapes += chart.number(bite[0], number) if bite[0] != POISON else ()
    elif bar.bites and scene.mark_last:
        shapes.append(Path(Role.WINNING, chart.outline(bar.bites[-1])))

    def spot(cell: Cell) -> Spot:
        holds = "poisoned" if cell == POISON else f"eats {counted(len(bar.bite(cell)), 'square')}"
        if cell in eaters:
            holds = f"eaten by {names[eaters[cell]]}"
        return Spot(str(cell), chart.box(cell), f"{cell}, {holds}", press=str(cell))

    return chart.picture(shapes, _describe(bar), chart.spots(spot))


def blank(options: Options) -> Picture:
    return diagram(RULES.start(Setup(options=options)), Scene(), {})


def _skull(centre: Point) -> list[Shape]:
    x, y = centre
    jaw = paths.rounded(Box(x - 0.14, y, 0.28, 0.27), 0.04)
    eyes = "".join(paths.circle((x + side, y - 0.04), 0.065) for side in (-0.1, 0.1))
    nose = paths.polygon(((x, y + 0.03), (x + 0.035, y + 0.1), (x - 0.035, y + 0.1)))
    teeth = "".join(paths.rectangle(Box(x + at, y + 0.18, 0.03, 0.09)) for at in (-0.065, 0.035))
    return [
        Path(Role.BADGE, paths.circle(centre, 0.34)),
        Path(Role.INK, paths.circle((x, y - 0.05), 0.23) + jaw),
        Path(Role.BADGE, eyes + nose + teeth),
    ]


def _describe(bar: Bar) -> str:
    words = f"A bar of {bar.grid.columns} by {bar.grid.rows} squares. {POISON} is poisoned."
    if not bar.bites:
        return words
    left = listed(f"{length} in row {row}" for row, length in enumerate(bar.rows, 1) if length)
    return f"{words} Squares left: {left or 'none'}."
