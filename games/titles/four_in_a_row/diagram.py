"""Draws a Four in a row position."""

from functools import lru_cache

from games.drawing.chart import Chart
from games.drawing.picture import Picture, Scene, Spot
from games.rules import Names, Options, Referee, Setup
from games.rules.grid import Cell, column_name
from games.titles.families.lines import drawing
from games.titles.four_in_a_row.rules import RULES, Position

LETTERS = drawing.LETTERS


def diagram(position: Position, scene: Scene, names: Names) -> Picture:
    chart = Chart(position.grid, scene.coordinates)
    last, picked = position.last, None
    if scene.prompt and scene.prompt.move:
        picked = position.landing(RULES.parse(scene.prompt.move).column)
    shapes = drawing.board_shapes(chart, position.marks, position.lines, picked, scene)

    landings = [position.landing(column) for column in range(position.grid.columns)]

    def spot(cell: Cell) -> Spot:
        if cell in position.marks:
            holds = drawing.holder(position.marks, cell, names)
        else:
            landing = landings[cell.column]
            holds = "empty" if cell == landing else f"empty, falls to {landing}"
        recent = last is not None and last.column == cell.column
        return _spot(chart, cell, holds, recent, cell == landings[cell.column])

    description = drawing.describe(position.grid, position.marks, names)
    return chart.picture(shapes, description, chart.spots(spot))


@lru_cache(maxsize=2048)
def _spot(chart: Chart, cell: Cell, holds: str, recent: bool, lands: bool) -> Spot:
    press, label = column_name(cell.column), f"{cell}, {holds}"
    return Spot(str(cell), chart.box(cell), label, press, recent, shows="mark" if lands else "")


def blank(options: Options) -> Picture:
    return diagram(Referee.start(RULES, Setup(options=options)).state, Scene(), LETTERS)
