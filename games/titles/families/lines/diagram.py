"""Draws a position in which a mark may go on any empty square."""

from collections.abc import Iterable
from dataclasses import replace

from games.drawing.chart import Chart
from games.drawing.paths import Box
from games.drawing.picture import Label, Picture, Scene, Shape, Spot
from games.rules import Names, Options, Referee, Setup
from games.rules.grid import Cell, column_name
from games.titles.families.lines.drawing import LETTERS, board_shapes, describe, holder
from games.titles.families.lines.rules import InARow, Position

_FEW_SQUARES = 16
_GUTTER = 0.34
_TYPE = 0.2


class _SmallChart(Chart):
    """A few squares are drawn so large that the usual coordinates would tower over the page."""

    @property
    def area(self) -> Box:
        return super().area._replace(x=_GUTTER)

    def labels(self) -> list[Label]:
        x, y, _, height = self.area
        letters = [
            Label(column_name(column), (x + column + 0.5, y + height + _GUTTER * 0.6), _TYPE)
            for column in range(self.grid.columns)
        ]
        numbers = [
            Label(str(row + 1), (_GUTTER * 0.4, y + height - row - 0.5), _TYPE)
            for row in range(self.grid.rows)
        ]
        return letters + numbers

    def picture(
        self, shapes: Iterable[Shape], description: str, spots: tuple[Spot, ...] = ()
    ) -> Picture:
        usual = super().picture(shapes, description, spots)
        return replace(usual, height=self.area.y + self.area.height + _GUTTER, text_room=0.36)


def diagram(position: Position, scene: Scene, names: Names) -> Picture:
    grid, marks, last = position.grid, position.marks, position.last
    small = scene.coordinates and len(grid) <= _FEW_SQUARES
    chart = _SmallChart(grid) if small else Chart(grid, scene.coordinates)
    picked = Cell.named(scene.prompt.move) if scene.prompt and scene.prompt.move else None

    def spot(cell: Cell) -> Spot:
        label = f"{cell}, {holder(marks, cell, names)}"
        return Spot(str(cell), chart.box(cell), label, str(cell), cell == last, shows="mark")

    shapes = board_shapes(chart, marks, position.lines, picked, scene)
    return chart.picture(shapes, describe(grid, marks, names), chart.spots(spot))


def blank(rules: InARow, options: Options) -> Picture:
    return diagram(Referee.start(rules, Setup(options=options)).state, Scene(), LETTERS)
