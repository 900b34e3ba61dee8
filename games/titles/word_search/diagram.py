"""Draws the letters with a loop round each word found."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from games.drawing import paths
from games.drawing.chart import Chart
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names
from games.rules.grid import Cell
from games.rules.wording import listed
from games.titles.blocks import Block, Figure, Text
from games.titles.word_search.checklist import with_checklist
from games.titles.word_search.puzzle import Hidden
from games.titles.word_search.view import SearchView

_TEXT_ROOM = 0.7
_NOTHING = Picture(10, 0, (), "The words.")


def _loops(chart: Chart, words: Iterable[Hidden], among: Sequence[Hidden]) -> str:
    def loop(one: Hidden) -> str:
        nested = any(set(one.run) < set(other.run) for other in among)
        ends = chart.centre(one.run[0]), chart.centre(one.run[-1])
        return paths.capsule(*ends, 0.34 if nested else 0.43)

    return "".join(map(loop, words))


def letters(view: SearchView, scene: Scene) -> Picture:
    chart, circled = Chart(view.grid, scene.coordinates), (*view.found, *view.missed)
    picked = map(Cell.named, scene.prompt.picked if scene.prompt else ())
    found = _loops(chart, view.found, circled)
    last = view.found[-1:] if scene.mark_last and not view.missed else ()
    shapes: list[Shape] = [
        Path(Role.GROUND, paths.rectangle(chart.area)),
        Path(Role.FRAME, paths.rectangle(chart.area)),
        *chart.labels(),
        Path(Role.HIGHLIGHT, _loops(chart, view.missed, circled)),
        Path(Role.LAST_MOVE, _loops(chart, last, circled)),
        Path(Role.TINT, found, 1),
        Path(Role.FINE_PEN, found, 1),
        Path(Role.PICKED, "".join(paths.circle(chart.centre(cell), 0.46) for cell in picked), 1),
    ]
    in_words: dict[Cell, list[str]] = {}
    for one in circled:
        for cell in one.run:
            in_words.setdefault(cell, []).append(one.word)

    def spot(cell: Cell) -> Spot:
        inside = f", in {listed(in_words[cell])}" if cell in in_words else ""
        return Spot(str(cell), chart.box(cell), f"{view.letter(cell)}, {cell}{inside}", str(cell))

    spots = chart.spots(spot)
    shapes += [
        Label(view.shown(view.letter(Cell.named(one.name))), one.box.centre, 0.62, strong=True)
        for one in spots
    ]
    places = "".join(f" {one.word} is circled, {one.run[0]} to {one.run[-1]}." for one in circled)
    description = f"A grid of letters, {view.grid.columns} by {view.grid.rows}.{places}"
    return replace(chart.picture(shapes, description, spots), text_room=_TEXT_ROOM)


def diagram(view: SearchView, scene: Scene, names: Names) -> Picture:
    """A match has its list as a panel, which a wide screen can put beside the grid."""
    grid = letters(view, scene)
    return grid if scene.live else with_checklist(grid, view)


def panel(view: SearchView, scene: Scene, names: Names) -> tuple[Block, ...]:
    notes = Text(" ".join(view.notes), small=True)
    return (Figure(with_checklist(_NOTHING, view)), notes) if scene.live else (notes,)
