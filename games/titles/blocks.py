"""What a sheet or a screen says, as blocks. Where they go is for whoever shows them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from games.drawing.picture import Picture
from games.engines.protocol import Grade
from games.rules import Options
from games.rules.chance import Chance

MIXED = "mixed"

Blank = Literal["", "line", "ring", "star"]


class CannotPrint(Exception):
    """This sheet cannot be made as asked. The message says why, and what to change."""


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Text:
    """A paragraph. A line break is kept."""

    text: str
    small: bool = False

    look: Literal["", "total", "ticks", "choice"] = ""
    """On paper, a total stands out at the right, and with ticks each line has a box to tick. On a
    screen, a choice has a frame."""


@dataclass(frozen=True)
class Items:
    items: tuple[str, ...]
    first: int | None = 1
    """The first item's number, or None for bullets."""

    steps: bool = False
    """Whether they are the rules. On paper, they and their heading get a frame and larger type."""


@dataclass(frozen=True)
class Table:
    """Empty cells are for writing in."""

    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    shares: tuple[float, ...] = ()
    """The columns' relative widths. They are equal without it."""

    row_mm: float = 0
    """Room to write. It gives and takes a little, so that a sheet fills its page."""

    blanks: tuple[Blank, ...] = ()
    """For each column, what stands in its empty cells on paper, in place of a ruled grid."""

    bars: tuple[float, ...] = ()
    """On a screen, each row's first cell has a bar this share of its width."""

    podium: bool = False
    """On a screen, its first rows stand on steps. Its columns are a place, a name and a score."""


@dataclass(frozen=True)
class Figure:
    picture: Picture
    square_mm: float = 4.5
    """It is drawn larger where its labels need that."""


@dataclass(frozen=True)
class Photo:
    """A picture that is a file: a visitor's upload by its id, or else a static file."""

    name: str
    description: str
    is_static: bool = False

    pixels: bytes = b""
    """For paper, with their width and height."""

    size: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Boards:
    """Pictures whose squares are of one size, and that share all the room left on the page."""

    pictures: tuple[Picture, ...]
    captions: tuple[str, ...] = ()

    widest_mm: float = 0
    """A limit, for a board that would otherwise dwarf its words."""

    cut_apart: bool = False
    """Whether there are lines to cut along between them."""

    may_stand_alone: bool = False
    """Whether large print may give it a page to itself, so that ordinary print need not keep it
    small enough to share one."""

    when_too_small: str = ""
    """Why they cannot be printed and what to choose, for pictures that have no squares."""


@dataclass(frozen=True)
class Beside:
    """Figures take the width that they need, and other blocks share the rest."""

    blocks: tuple["Block", ...]


@dataclass(frozen=True)
class Stack:
    blocks: tuple["Block", ...]
    framed: bool = False


Block = Heading | Text | Items | Table | Figure | Photo | Boards | Beside | Stack


@dataclass(frozen=True)
class Sheet:
    blocks: tuple[Block, ...]
    answers: tuple[str | Block, ...] = ()
    """These go on the key, never on the sheet."""

    columns: int = 1

    script: tuple[Block, ...] = ()
    """The leader's pages. A batch has the first sheet's, once, on leaves before the key."""

    grade: Grade | None = None
    """For the masthead."""

    once: tuple[str, ...] = ()
    """Names what must be on no other sheet of a batch, such as each of several bingo cards."""

    pictured: tuple[str, ...] = ()
    """What its puzzles turn out to show, so that a book need not have one picture twice."""

    words: tuple[str, ...] = ()
    """Those that it hides or has clues for, which a book need not have twice either."""

    sparing: tuple[str, ...] = ()
    """Its words from a bank, which a batch or a book must not wear out. See `Wear`."""

    asks: tuple[str, ...] = ()
    """Names its questions, as `Rules.used` would."""

    faces_up: bool = False
    """Whether its pages are needed side by side, so that none may be on the back of another."""


@dataclass(frozen=True)
class Order:
    """Everything that a sheet may depend on. Large print may rearrange it, but not change it."""

    options: Options
    chance: Chance
    boards: int = 1
    large: bool = False
    steps: tuple[str, ...] = ()
    content: Mapping[str, Any] = field(default_factory=dict)
    """The rows of each list that the title needs, by kind."""

    variations: tuple[str, ...] = ()
    """The keys of those that made the options what they are."""

    grade: str = ""
    """For a `graded` sheet: a grade, or MIXED."""


Deal = TypeVar("Deal")


@dataclass(frozen=True)
class Dealt(Generic[Deal]):
    """Makes a sheet in two steps. Printed codes depend on the first, so the second can improve.

    Either raises BadOptions, with a reason for the person printing, if the order cannot be met.
    """

    deal: Callable[[Order], Deal]
    """Makes every draw, and gives what JSON can hold."""

    present: Callable[[Deal, Order], Sheet]
    """Draws nothing."""

    pictures: Callable[[Order], Sequence[str]] | None = None
    """Quickly tells which of the library's it would deal, so that a set can choose its seeds."""

    def __call__(self, order: Order) -> Sheet:
        return self.present(self.deal(order), order)


def undealt(present: Callable[[Order], Sheet]) -> Dealt[None]:
    """For a sheet that takes nothing from its seed."""
    return Dealt(lambda order: None, lambda nothing, order: present(order))


@dataclass(frozen=True)
class SheetKind:
    key: str
    label: str

    makers: Mapping[int, Dealt[Any]]
    """By version. Printed codes name a version, so to change a sheet's content, add one."""

    boards_a_page: tuple[int, ...] = ()
    """The choices, with the default first. Empty for a sheet with no playing boards."""

    fresh: bool = False
    """Whether another seed gives another sheet."""

    one_for_all: bool = False
    """Whether a batch's copies must be alike, as when everyone answers the same questions."""

    has_key: bool = False
    """Whether it has answers or a script."""

    name_lines: int = 2
    uses_board: bool = True
    uses_lists: bool = True

    open_deal: bool = False
    """Whether players see all that is dealt, so that a match can have it too: see `Printed`."""

    a_board_each: bool = False
    """Whether a page's boards are cut apart and handed out, one to a player."""

    for_one: bool = False
    """Whether it has rules of its own, for one person, and so is not for a group's game."""
    same_for_a_group: bool = False
    """Whether people who play each other need the same one, though alone each could have any."""
    is_whole: Callable[[Options], bool] = lambda options: False
    """Whether a board with these options needs a page to itself."""

    graded: bool = False
    """Whether it is a page of its title's puzzles, which come in grades."""

    @property
    def can_be_named(self) -> bool:
        """Whether each child of a class can have a copy of their own."""
        return self.name_lines == 1 and not self.a_board_each


def how_to_play(order: Order) -> tuple[Block, ...]:
    return (Heading("How to play"), Items(order.steps, steps=True)) if order.steps else ()


def steps_in(blocks: Sequence[Block]) -> Iterator[tuple[str, ...]]:
    for block in blocks:
        if isinstance(block, Beside | Stack):
            yield from steps_in(block.blocks)
        elif isinstance(block, Items) and block.steps:
            yield block.items


def boards_and_aside(order: Order, board: Picture, heading: str, aside: tuple[Block, ...]) -> Sheet:
    """The usual playing sheet: boards, the quick steps, and a framed example."""
    numbers = () if order.large else range(1, order.boards + 1)
    captions = tuple(f"Game {number}. Winner: ____________________" for number in numbers)
    framed = Stack((Heading(heading), *aside), framed=True)
    boards = Boards((board,) * order.boards, captions)
    return Sheet((boards, Beside((Stack(how_to_play(order)), framed))))
