"""The tray, and each step of a round as the projector and the phones show it."""

import math
from collections.abc import Iterator, Sequence

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Path, Picture, Role, Scene, Shape
from games.rules import Names
from games.rules.wording import listed
from games.titles.blocks import Block, Figure, Heading, Text
from games.titles.families.objects.drawing import NAME_SIZE, named_picture
from games.titles.families.sealed.panel import progress, standings
from games.titles.families.sealed.rounds import Card, Phase, RoundView
from games.titles.memory_tray.objects import thing_for
from games.titles.memory_tray.recall import objects_in

_RIM = 0.06


def tray_picture(objects: Sequence[str], across: int, pointing_out: str = "") -> Picture:
    down = math.ceil(len(objects) / across)
    width, height = across + 2 * _RIM, down + 2 * _RIM
    rim = paths.rectangle(Box(0, 0, width, height).inset(_RIM / 2))
    shapes: list[Shape] = [Path(Role.GROUND, rim), Path(Role.GRID, rim)]
    things = list(map(thing_for, objects))
    for place, thing in enumerate(things):
        row, column = divmod(place, across)
        indent = max(0, across - len(objects[row * across :])) / 2
        square = Box(_RIM + indent + column, _RIM + row, 1, 1)
        if thing.name == pointing_out:
            shapes.append(Path(Role.HIGHLIGHT, paths.rectangle(square)))
        shapes += named_picture(thing, square)
    description = f"A tray of {len(objects)} objects: {listed(one.name for one in things)}."
    return Picture(width, height, tuple(shapes), description, text_room=NAME_SIZE)


def _on_screen(objects: Sequence[str], pointing_out: str = "") -> Figure:
    """No more than four rows, so that a projector shows them all without scrolling."""
    return Figure(tray_picture(objects, 4 if len(objects) <= 16 else 5, pointing_out), 16)


def panel(view: RoundView, scene: Scene, names: Names) -> tuple[Block, ...]:
    if view.phase is Phase.READY:
        return (
            Heading("Get ready to look"),
            Text("A tray of objects is about to appear. Remember as many as you can."),
        )
    if view.phase is Phase.OVER:
        return standings(view, names)
    if view.card is None:
        return (_on_screen(view.exhibit),)
    if view.phase is Phase.ANSWERING:
        left = (_on_screen(view.card.items),) if view.card.items else ()
        return (Heading(view.card.text), *left, *progress(view, names))
    found = (Heading(f"Missing: {view.answer}"),) if view.answer else ()
    return (*found, _on_screen(view.exhibit, view.answer), *_results(view, view.card, names))


def _results(view: RoundView, card: Card, names: Names) -> Iterator[Block]:
    """A player's own words stand beside what counted, so that the leader can be kinder."""
    on_the_tray = {thing_for(one).name for one in view.exhibit}
    for seat, words in view.answers.items():
        yield Text(f"{names[seat]}: {view.marks[seat]} out of {card.most_points}")
        if not words:
            continue
        right = [name for name in objects_in(words, card.edition) if name in on_the_tray]
        counted = "" if view.answer else f" Counted: {listed(right) or 'none'}."
        yield Text(f"Typed “{words.lower()}”.{counted}", small=True)
