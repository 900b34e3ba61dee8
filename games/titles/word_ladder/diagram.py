"""A ladder with a word on each rung. The letter that changed is shaded."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape
from games.rules import Names
from games.titles.blocks import Block, Heading, Text
from games.titles.word_ladder.rules import LadderView
from games.titles.word_ladder.words import changes

_TIP, _EDGE = 0.25, 0.06
"""How far the rails reach past the end rungs, and the room for their thickness."""

_SIDE = 0.2

_MOST_IN_VIEW, _SHAPE = 7, 1.45
"""A match's picture is this much wider than it is tall, so that a phone has room for keys."""


class Rung(NamedTuple):
    word: str = ""
    note: str = ""
    changed: Sequence[int] = ()
    is_next: bool = False


def rungs_of(words: Sequence[str]) -> list[Rung]:
    """An empty word is a rung to fill in."""
    steps = pairwise(("", *words))
    return [Rung(word, "", changes(above, word) if above and word else ()) for above, word in steps]


def _shapes(rungs: Sequence[Rung], letters: int, left: float) -> Iterator[Shape]:
    right, bottom = left + letters, _TIP + len(rungs)
    rows = [(_TIP + number, rung) for number, rung in enumerate(rungs)]
    shaded = (Box(left + at, y, 1, 1) for y, rung in rows for at in rung.changed)
    waiting = (Box(left, y, letters, 1).inset(0.1) for y, rung in rows if rung.is_next)
    between = (paths.line((left + at, _TIP), (left + at, bottom)) for at in range(1, letters))
    rails = (paths.line((x, _EDGE), (x, bottom + _TIP - _EDGE)) for x in (left, right))
    treads = (paths.line((left, _TIP + n), (right, _TIP + n)) for n in range(len(rungs) + 1))
    yield Path(Role.GROUND, paths.rectangle(Box(left, _TIP, letters, len(rungs))))
    yield Path(Role.SHADED, "".join(map(paths.rectangle, shaded)))
    yield Path(Role.PICKED, "".join(map(paths.rectangle, waiting)), 1)
    yield Path(Role.GRID, "".join(between))
    yield Path(Role.FRAME, "".join((*rails, *treads)))
    for y, rung in rows:
        if rung.note:
            yield Label(rung.note, (left - 0.25, y + 0.5), 0.48, "end")
        for at, letter in enumerate(rung.word):
            yield Label(letter, (left + at + 0.5, y + 0.5), 0.68, strong=True)


def ladder_picture(words: Sequence[str]) -> Picture:
    letters = len(words[0])
    shapes = tuple(_shapes(rungs_of(words), letters, _SIDE))
    description = f"A ladder: {', '.join(word or 'an empty rung' for word in words)}."
    return Picture(letters + 2 * _SIDE, len(words) + 2 * _TIP, shapes, description, text_room=0.8)


def _in_play(view: LadderView) -> list[Rung]:
    """Empty rungs make up par, and there is always one until the goal is reached."""
    empty = [""] * max(1, view.par - len(view.rungs))
    words = view.rungs if view.rungs[-1] == view.goal else (*view.rungs, *empty, view.goal)
    notes = ("Start", *map(str, range(1, len(words) - 1)), "Goal")
    return [rung._replace(note=note) for rung, note in zip(rungs_of(words), notes, strict=True)]


def _in_view(rungs: list[Rung], next_up: int, room: int) -> list[Rung]:
    """The rung to fill and those just before it, over the goal. So the board never grows."""
    rungs = [rung._replace(is_next=number == next_up) for number, rung in enumerate(rungs)]
    first = max(0, next_up + 2 - room)
    return [*rungs[:-1][first : first + room - 1], rungs[-1]]


def diagram(view: LadderView, scene: Scene, names: Names) -> Picture:
    gave_up = bool(view.answer) and view.rungs[-1] != view.goal
    shown = replace(view, rungs=view.answer) if gave_up else view
    rungs, letters = _in_play(shown), len(view.goal)
    if scene.prompt:
        rungs = _in_view(rungs, len(view.rungs), min(view.par + 1, _MOST_IN_VIEW))
    height = len(rungs) + 2 * _TIP
    width = max(height * _SHAPE, letters + 4)
    left = (width - letters) / 2
    par = Label(f"Par {view.par}", (left + letters + 0.25, height - _TIP - 0.5), 0.48, "start")
    whose = "A par ladder" if gave_up else "Your ladder"
    description = f"{whose}: {', '.join(shown.rungs)}. The goal is {view.goal}. Par is {view.par}."
    return Picture(width, height, (*_shapes(rungs, letters, left), par), description)


def panel(view: LadderView, scene: Scene, names: Names) -> tuple[Block, ...]:
    blocks: list[Block] = [Heading("Your ladder"), Text(", ".join(view.rungs))]
    if view.answer:
        blocks += [Heading("A par ladder"), Text(", ".join(view.answer))]
    note = f"Par is {view.par} steps: the shortest ladder in common words."
    return (*blocks, Text(note, small=True))
