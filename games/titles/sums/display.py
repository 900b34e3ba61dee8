"""Sums on a screen and on its catalogue card."""

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape
from games.rules import Names
from games.titles.blocks import Block, Heading, Text
from games.titles.families.practice.panel import ending, stars
from games.titles.families.practice.rules import PracticeView
from games.titles.sums.hints import hint_for
from games.titles.sums.rules import RULES


def panel(view: PracticeView, scene: Scene, names: Names) -> tuple[Block, ...]:
    if view.item is None:
        return ending(view, RULES.worked)
    return (stars(view), Heading(view.item.asked), Text(_under_it(view, view.item.asked)))


def _under_it(view: PracticeView, asked: str) -> str:
    """Always one line or two, so that the number pad keeps still."""
    if view.is_helped:
        return hint_for(asked)
    if view.last is None:
        return "Tap the answer, and then Check."
    item, tried = view.last
    if tried.is_right:
        onward = "Here is one that came before." if view.is_again else "Now this one."
        return f"Yes, {RULES.worked(item)}! {onward}"
    return f"The last one was {RULES.worked(item)}, not {tried.wrote}."


def cover() -> Picture:
    """It heads the sheets, so it answers no sum."""
    lines = ("3 + 4 =", "6 × 7 =", "9 – 5 =")
    boxes = [Box(4.5, 0.3 + 2.1 * row, 2.1, 1.7) for row in range(len(lines))]
    frames = "".join(paths.rounded(box, 0.25) for box in boxes)
    shapes: list[Shape] = [Path(Role.GROUND, frames), Path(Role.FRAME, frames)]
    for asked, box in zip(lines, boxes, strict=True):
        shapes.append(Label(asked, (4.2, box.centre[1]), 1.15, "end", strong=True))
        shapes.append(Label("?", box.centre, 1.15, strong=True, seat=1))
    return Picture(6.9, 6.5, tuple(shapes), "Three sums to answer.", text_room=1.15)
