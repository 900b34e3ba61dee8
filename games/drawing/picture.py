"""What a picture is made of. A shape has a role; only the renderer knows what that looks like."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import takewhile
from typing import Literal

from games.drawing import paths
from games.drawing.art import Art, Patch
from games.drawing.paths import Box, Point
from games.rules import Prompt, Seat


class Role(Enum):
    GROUND = auto()
    """The paper under a board."""
    GRID = auto()
    FRAME = auto()
    INK = auto()
    """Small solid things that belong to nobody, such as dots."""
    BLOCKED = auto()
    SHADED = auto()
    """Not for writing in, and light enough to read a clue on."""
    PEN = auto()
    FINE_PEN = auto()
    SOLID = auto()
    TINT = auto()
    PICKED = auto()
    DIMMED = auto()
    LAST_MOVE = auto()
    HIGHLIGHT = auto()
    WINNING = auto()
    ART_LINE = auto()
    """A line on a `Patch` or on line art, which stay light when the screen is dark."""
    BADGE = auto()
    """A clear patch behind a number."""


@dataclass(frozen=True)
class Path:
    role: Role
    data: str
    """Made with `games.drawing.paths`. Join like shapes into one: printing pays by the element."""

    seat: Seat | None = None

    colour: int = field(default=0, repr=False)
    """A pen's number, for a line that has a colour of its own."""


@dataclass(frozen=True)
class Label:
    text: str
    at: Point
    """The middle of the text's height."""

    size: float = 0.42
    anchor: Literal["start", "middle", "end"] = "middle"
    strong: bool = False
    seat: Seat | None = None

    on_white: bool = field(default=False, repr=False)
    """Whether it lies on a `Patch` or on line art, which stay light when the screen is dark."""


@dataclass(frozen=True)
class Marks:
    """A seat's own mark, whichever its player chose, in each of these square boxes."""

    seat: Seat
    boxes: tuple[Box, ...]
    scale: float = 1
    """Shrinks a drawn mark. Colouring and hatching always fill the box."""


@dataclass(frozen=True)
class Icon:
    """A line drawing in a square box."""

    data: str
    """Path data on a grid of 24 by 24."""

    box: Box


Shape = Path | Label | Marks | Icon | Art | Patch


def _is_a_label(shape: Shape) -> bool:
    return isinstance(shape, Label)


@dataclass(frozen=True)
class Spot:
    """A named place in a picture. In a match, a real button lies over it."""

    name: str
    """Letters, digits and dashes."""

    box: Box
    label: str
    """What a screen reader says: "D3, empty"."""

    press: str = ""
    """What pressing it adds to the draft."""

    recent: bool = False
    """Whether a press here made the last move."""

    diamond: bool = False
    """Whether it can be pressed anywhere in the diamond around its box, as a grid's edge can."""

    shows: Literal["", "mark", "across", "up"] = ""
    """What to draw here as soon as its press is made, before the referee has answered: the mover's
    mark, or a line. Of spots with the same press, give it to the one where the move lands."""

    types: str = ""
    """See `Button.types`. A drag over several such spots spells a word, and sends it."""

    area: str = field(default="", repr=False)
    """On a child's screen, path data for all of it that can be tapped. Later ones lie on top."""


@dataclass(frozen=True)
class Picture:
    width: float
    height: float
    shapes: tuple[Shape, ...]
    description: str
    spots: tuple[Spot, ...] = field(default=(), hash=False)

    text_room: float | None = None
    """The largest type that every label has room for. Print sizes the picture to suit."""

    def ink(self) -> frozenset[object]:
        """What is drawn, in whatever order."""
        drawn: set[object] = set()
        for shape in self.shapes:
            if isinstance(shape, Path):
                drawn.update((shape.role, shape.seat, stroke) for stroke in shape.data.split("M"))
            elif isinstance(shape, Marks):
                drawn.update((shape.seat, box) for box in shape.boxes)
            else:
                drawn.add(shape)
        return frozenset(drawn)

    def pointing_out(self, names: Collection[str], crossed: Collection[str] = ()) -> "Picture":
        """The same picture with some spots highlighted and some crossed out."""
        boxes = {spot.name: spot.box for spot in self.spots}
        lit = "".join(paths.rectangle(boxes[name].inset(0.1)) for name in (*names, *crossed))
        crosses = "".join(paths.cross(boxes[name].inset(0.3)) for name in crossed)
        extra = (Path(Role.HIGHLIGHT, lit), Path(Role.FRAME, crosses))
        # Under the last run of words, which a wash would fade.
        at = len(self.shapes) - len(list(takewhile(_is_a_label, reversed(self.shapes))))
        return replace(self, shapes=(*self.shapes[:at], *extra, *self.shapes[at:]))


@dataclass(frozen=True)
class Scene:
    """How a position is to be shown."""

    prompt: Prompt | None = None
    """The half-made move of `seat`."""

    seat: Seat | None = None
    numbered: bool = False
    coordinates: bool = True
    mark_last: bool = True

    live: bool = False
    """Whether it is a match's own screen. Printed guides depend on what is shown without this."""

    unranked: bool = False
    """Whether to leave out every answer and score but the viewer's own."""

    refused: bool = False
    """Whether a move has just been refused, so that a verdict on the one before could mislead."""
