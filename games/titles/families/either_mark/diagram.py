"""Draws the letters. They are in ink, since they belong to nobody."""

from collections.abc import Iterable

from games.drawing import paths
from games.drawing.chart import Chart
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape, Spot
from games.rules.grid import Cell
from games.rules.wording import listed
from games.titles.families.either_mark.rules import Position


def icon(letter: str) -> Picture:
    return Picture(1, 1, (_written(letter, Box(0, 0, 1, 1), 0.9),), "")


def board_picture(
    chart: Chart, position: Position, scene: Scene, under: Iterable[Shape], news: str = ""
) -> Picture:
    """`under` is drawn between the paper and the letters."""
    letters, last = position.letters, position.last
    shapes = list(chart.paper())
    if last and scene.mark_last:
        shapes.append(Path(Role.LAST_MOVE, paths.rectangle(chart.box(last).inset(0.03))))
    shapes += under
    if scene.prompt and scene.prompt.move:
        box = chart.box(Cell.named(scene.prompt.picked[0]))
        shapes.append(Path(Role.PICKED, paths.rectangle(box.inset(0.08)), scene.seat))
        shapes.append(_written(scene.prompt.move[-1], box, seat=scene.seat))
    shapes += [_written(letter, chart.box(cell)) for cell, letter in letters.items()]

    def spot(cell: Cell) -> Spot:
        label = f"{cell}, {letters.get(cell, 'empty')}" + ", last move" * (cell == last)
        return Spot(str(cell), chart.box(cell), label, str(cell), cell == last)

    return chart.picture(shapes, f"{_describe(position)} {news}".strip(), chart.spots(spot))


def _written(letter: str, box: Box, size: float = 0.7, seat: int | None = None) -> Label:
    return Label(letter, box.centre, size, strong=True, seat=seat)


def _describe(position: Position) -> str:
    grid, letters = position.grid, position.letters
    sentences = [f"A board of {grid.columns} columns and {grid.rows} rows."]
    for letter in sorted(set(letters.values())):
        cells = sorted(cell for cell in letters if letters[cell] == letter)
        sentences.append(f"{letter} is in {listed(cells)}.")
    return " ".join(sentences)
