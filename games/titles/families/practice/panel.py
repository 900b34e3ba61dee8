"""What a practice screen has besides its question."""

import math
from collections.abc import Callable

from games.drawing import paths
from games.drawing.picture import Path, Picture, Role
from games.titles.blocks import Block, Figure, Heading, Items, Text
from games.titles.families.practice.rules import Item, PracticeView

_ACROSS = 20


def stars(view: PracticeView) -> Figure:
    """A star for each that was right first time, a ring for each miss, and a dot for the rest."""
    marks = view.marks
    rows = math.ceil(len(marks) / _ACROSS)
    across = math.ceil(len(marks) / rows)
    drawn: dict[bool | None, str] = {True: "", False: "", None: ""}
    for at, mark in enumerate(marks):
        centre = (_ACROSS - across + 1) / 2 + at % across, at // across + 0.5
        radius = 0.1 if mark is None else 0.26
        drawn[mark] += paths.star(centre, 0.48) if mark else paths.circle(centre, radius)
    shapes = (
        Path(Role.SOLID, drawn[True], 1),
        Path(Role.FRAME, drawn[False]),
        Path(Role.INK, drawn[None]),
    )
    tried = len(marks) - marks.count(None)
    words = f"{tried} of {len(marks)} tried, and {marks.count(True)} right first time."
    return Figure(Picture(_ACROSS, rows, shapes, words))


def ending(view: PracticeView, worked: Callable[[Item], str]) -> tuple[Block, ...]:
    score = Heading(f"{view.marks.count(True)} out of {len(view.marks)}")
    if not view.missed:
        return (stars(view), score, Text("Every one was right first time!"))
    to_learn = Items(tuple(map(worked, view.missed)), None)
    return (stars(view), score, Text("These are the ones to practise:"), to_learn)
