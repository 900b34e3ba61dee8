"""Spelling practice on a screen and on its catalogue card."""

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Scene
from games.rules import Names
from games.titles.blocks import Block, Heading, Text
from games.titles.families.practice.panel import ending, stars
from games.titles.families.practice.rules import PracticeView
from games.titles.spelling_practice.rules import COVER, RULES


def panel(view: PracticeView, scene: Scene, names: Names) -> tuple[Block, ...]:
    if view.item is None:
        return ending(view, RULES.worked)
    word, _, clue = view.item
    if view.is_showing:
        return (stars(view), Heading(word), Text(_on_the_last(view) or "Look, and say it."))
    if view.last_move == COVER:
        return (stars(view), Heading("Now spell it"), Text(clue or "Can you remember it?"))
    under = " ".join(filter(None, (_on_the_last(view), clue)))
    return (stars(view), Heading("Listen"), Text(under or "Spell the word that you hear."))


def _on_the_last(view: PracticeView) -> str:
    if view.last is None or view.last_move:
        return ""
    item, tried = view.last
    if tried.is_right:
        return f"“{item.answer}” was right!"
    if tried.wrote.casefold() == item.answer.casefold():
        return f"Nearly! “{item.answer}” needs its capital."
    return f"The last word is spelt “{item.answer}”. You wrote “{tried.wrote}”."


def cover() -> Picture:
    """It heads the sheets, so it spells no word."""
    card = paths.rounded(Box(0.2, 0.2, 6.6, 2), 0.25)
    lines = "".join(paths.line((0.3, y), (6.7, y)) for y in (4.3, 6.3))
    shapes = (
        Path(Role.GROUND, card),
        Path(Role.FRAME, card + lines),
        Label("a b c", (3.5, 1.2), 1.3, strong=True),
        Label("a b c", (0.6, 3.55), 1.3, "start", seat=1),
        Path(Role.PEN, paths.line((5.3, 3.5), (5.7, 3.95), (6.5, 2.9)), 1),
        Label("a", (0.6, 5.55), 1.3, "start", seat=1),
    )
    return Picture(7, 6.6, shapes, "Three letters, copied out and ticked.", text_room=1.3)
