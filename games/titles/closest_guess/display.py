"""Closest guess on a screen and on its catalogue card."""

from games.drawing import paths
from games.drawing.picture import Label, Path, Picture, Role, Scene
from games.rules import Names
from games.titles.blocks import Block
from games.titles.families.sealed import estimates
from games.titles.families.sealed import panel as usual
from games.titles.families.sealed.rounds import Phase, RoundView

_RULER = 4.6
_GUESSES = ((2, 52, 3.3), (3, 80, 2.7), (4, 110, 3.3))
"""Each guess's seat, its number and the height of its label."""


def panel(view: RoundView, scene: Scene, names: Names) -> tuple[Block, ...]:
    if view.card and view.phase is Phase.REVEALED:
        return estimates.revealed(view, view.card, names, scene.live)
    return usual.panel(view, scene, names)


def cover() -> Picture:
    """Three guesses and the answer, on a number line."""

    def across(number: int) -> float:
        return 0.3 + (number - 40) * 0.08

    notches = (
        paths.line((across(n), _RULER - 0.15), (across(n), _RULER + 0.15))
        for n in range(40, 121, 10)
    )
    truth = across(88)
    pointer = paths.polygon(((truth, _RULER + 0.1), (truth - 0.3, 5.3), (truth + 0.3, 5.3)))
    shapes: list[Path | Label] = [
        Label("How many keys", (3.5, 0.6), 0.62, strong=True),
        Label("on a piano?", (3.5, 1.35), 0.62, strong=True),
        Path(Role.FRAME, paths.line((0.3, _RULER), (6.7, _RULER)) + "".join(notches)),
        Path(Role.INK, pointer),
        Label("88", (truth, 6), 1, strong=True),
        Path(Role.PEN, paths.circle((across(80), 2.7), 0.68), 3),
    ]
    for seat, guess, height in _GUESSES:
        top = height + (0.68 if guess == 80 else 0.45)
        shapes.append(Label(str(guess), (across(guess), height), 0.7, strong=True, seat=seat))
        shapes.append(Path(Role.PEN, paths.line((across(guess), top), (across(guess), 4.6)), seat))
    description = "Guesses of 52, 80 and 110 on a number line. The answer is 88, so 80 is circled."
    return Picture(7, 6.7, tuple(shapes), description, text_room=0.62)
