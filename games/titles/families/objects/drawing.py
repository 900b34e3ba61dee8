"""An object with its name beneath it, or alone and large."""

from games.drawing.paths import Box
from games.drawing.picture import Icon, Label, Picture, Shape
from games.pictures import library, shapes
from games.titles.families.objects.things import Thing

NAME_SIZE = 0.185
"""The longest name fits across one square in type of this size."""

_SIDE = 0.66


def named_picture(thing: Thing, square: Box) -> tuple[Shape, Label]:
    """For a square whose side is 1."""
    middle, _ = square.centre
    box = Box(middle - _SIDE / 2, square.y + 0.06, _SIDE, _SIDE)
    return (
        shapes.art(thing.picture, box) if thing.picture else Icon(thing.drawing, box),
        Label(thing.name, (middle, square.y + 0.83), NAME_SIZE, strong=True),
    )


def portrait(key: str, mirrored: bool = False) -> Picture:
    """One of the library's, for a finished puzzle to turn into."""
    drawn = shapes.art(key, Box(0.4, 0.4, 9.2, 9.2), mirrored=mirrored)
    return Picture(10, 10, (drawn,), f"A picture of {library.subject(key).with_article}.")
