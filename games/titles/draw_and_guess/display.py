"""Draw and guess on a screen and on its catalogue card."""

from games.drawing.picture import Label, Picture, Scene, Shape
from games.rules import Names
from games.titles.blocks import Block, Figure, Heading, Text
from games.titles.families.parlour import doodles, prompts, strokes
from games.titles.families.parlour import panel as usual
from games.titles.families.parlour.party import PartyView

_LATEST = 4


def panel(view: PartyView, scene: Scene, names: Names) -> tuple[Block, ...]:
    if not view.show.pieces:
        return usual.panel(view, scene, names)
    drawn, *guesses = view.show.pieces
    above = prompts.above(view.show, names)
    said = (f"{names[one.by]}: {one.words}" for one in guesses[::-1][:_LATEST] if one.by)
    latest = Text(" · ".join(said) or "No guesses yet.", small=True)
    clue = [Text(f"Clue: {drawn.words}")] if drawn.words else []
    if scene.prompt and scene.seat == drawn.by:
        return (Heading(view.show.heading), *clue, latest)
    figure = [] if clue else [Figure(strokes.picture(f"{above}.", drawn.drawing))]
    return (Text(above, small=True), Heading(view.show.heading), *clue, *figure, latest)


def cover() -> Picture:
    guesses = (
        Label("Hat?", (2.6, 10.4), 1.5, strong=True, seat=2),
        Label("Boat!", (8.8, 10.4), 1.9, strong=True, seat=3),
    )
    shapes: tuple[Shape, ...] = (*strokes.shapes(doodles.BOAT), *guesses)
    return Picture(12, 11.6, shapes, "A drawing of a boat, and two guesses.")
