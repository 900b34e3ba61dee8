"""The library's pictures as calls: on the caller's screen, on a phone, and in the script."""

from collections.abc import Sequence

from games.drawing.paths import Box
from games.drawing.picture import Label, Picture, Shape
from games.pictures import shapes
from games.rules.wording import listed
from games.titles.bingo.cards import CardSet
from games.titles.bingo.lettering import fitted
from games.titles.blocks import Figure

_EARLIER = 3
_SCRIPT_MM = 182
_MM_A_POINT = 25.4 / 72


def called(card_set: CardSet, calls: Sequence[str]) -> Picture:
    """The latest, large enough for the back of a room, with the few before it at its side."""
    latest, *earlier = reversed(calls[-1 - _EARLIER :])
    drawn: list[Shape] = [
        shapes.art(card_set.picture_of(latest), Box(1.15, 0.05, 3.7, 3.7)),
        *fitted(latest, Box(0.1, 3.85, 5.8, 0.8), 0.68, 0.4),
    ]
    for at, item in enumerate(earlier):
        drawn.append(shapes.art(card_set.picture_of(item), Box(0, 0.4 + at * 1.05, 0.85, 0.85)))
    return Picture(6, 4.7, tuple(drawn), latest, text_room=0.4)


def in_the_script(card_set: CardSet, calls: Sequence[str], large: bool) -> list[Figure]:
    """A row at a time, so that they can run over the page."""
    across = 5 if large else 8
    square_mm = _SCRIPT_MM / across
    size = (16.1 if large else 8.1) * _MM_A_POINT / square_mm
    figures = []
    for start in range(0, len(calls), across):
        row, drawn = calls[start : start + across], list[Shape]()
        for at, item in enumerate(row):
            drawn += (
                shapes.art(card_set.picture_of(item), Box(at + 0.26, 0.02, 0.6, 0.6)),
                Label(str(start + at + 1), (at + 0.22, 0.12), size, "end"),
                *fitted(item, Box(at, 0.64, 1, 2.4 * size), size, size),
            )
        said = f"From call {start + 1}: {listed(row)}."
        picture = Picture(across, 0.66 + 2.4 * size, tuple(drawn), said, text_room=size)
        figures.append(Figure(picture, square_mm))
    return figures
