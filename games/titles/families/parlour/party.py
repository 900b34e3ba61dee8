"""What a parlour game holds, and the part of it that one seat can see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from games.rules import Seat
from games.rules.chance import Chance
from games.rules.options import Options
from games.rules.trail import Trail
from games.titles.families.parlour.moves import Move
from games.titles.families.parlour.strokes import Drawing
from games.titles.families.parlour.work import Key as Key
from games.titles.families.parlour.work import Work

HIDDEN = "(hidden)"


@dataclass(frozen=True)
class Piece:
    """Something that was written, drawn or chosen. With nothing in it, it is a pass."""

    words: str = ""
    drawing: Drawing = ()
    by: Seat | None = None

    note: str = ""
    """A caption, in the game's own words. Any seats in `about` are named after it."""

    about: tuple[Seat, ...] = ()

    keys: tuple[Key, ...] = ()
    """Whose work it is, so that it can be hidden. No view has them."""

    is_hidden: bool = False

    verdict: str = ""
    """What the game made of it as it came in, so that it is marked once. No view has it."""

    @cached_property
    def plain(self) -> "Piece":
        """As a view has it."""
        return replace(self, keys=(), verdict="")

    @property
    def is_a_pass(self) -> bool:
        return not (self.words or self.drawing)


@dataclass(frozen=True)
class Task:
    ask: str
    """It is shown large. In an open task it must hold no secret."""

    kind: Literal["words", "drawing", "choice"] = "words"
    label: str = "Your answer"
    given: tuple[Piece, ...] = ()

    parts: tuple[str, ...] = ()
    """Labels, if there is a box for each of several things."""

    choices: Mapping[str, str] = field(default_factory=dict)
    """Labels, by key."""

    guide: Drawing = ()
    """Shown faintly under the pen."""

    unseen: str = ""
    """What to ask instead of someone who cannot see what is given."""

    is_open: bool = False
    """Whether it is done in front of everyone. Otherwise it is sealed, and can be changed."""

    repeats: bool = False
    """Whether each move is one more piece, until the game's `take` says that the seat is done."""

    passing: str = "Pass"
    """The label of the button that gives it up."""

    @property
    def is_sealed(self) -> bool:
        return not (self.is_open or self.repeats)


@dataclass(frozen=True)
class Show:
    """What is on a screen that has no task, and on a page of the keepsake."""

    heading: str
    above: str = ""
    pieces: tuple[Piece, ...] = ()

    words: str = ""
    """Such as a story that is made of the pieces, which are then not shown one by one."""

    about: tuple[Seat, ...] = ()
    """Their names go in place of {0}, {1} and so on in `above`, which must be the game's words."""

    layout: Literal["row", "list", "joined"] = "list"
    """Joined drawings make one picture."""

    columns: tuple[str, str] = ("What", "Who")
    """Over a list's pieces and their captions."""

    onward: str = "Next"
    """The leader's button."""

    seconds: int = 0


@dataclass(frozen=True)
class Party:
    """The whole state."""

    players: tuple[Seat, ...]
    options: Options
    chance: Chance
    deal: Any
    edition: int = 1

    stage: int = 1
    is_over: bool = False

    asked: tuple[Seat, ...] = ()
    done: frozenset[Seat] = frozenset()

    work: Work[Piece] = field(default_factory=Work)
    """As it was made. Whatever is to be shown must come from `piece` or `pieces`."""

    hidden: frozenset[Key] = frozenset()

    banked: Mapping[Seat, int] = field(default_factory=dict)
    """The points that earlier stages have settled. See `Parlour.settled`."""

    corrections: Mapping[Seat, int] = field(default_factory=dict)
    moves: Sequence[tuple[Seat, Move, Key | None]] = ()

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.asked if seat not in self.done)

    def piece(self, stage: int, seat: Seat, number: int = 0) -> Piece:
        key = Key(stage, seat, number)
        if key in self.hidden:
            return Piece(HIDDEN, by=seat, keys=(key,), is_hidden=True)
        return self.work.of(stage).get(key) or Piece(by=seat)

    def pieces(self, stage: int) -> list[Piece]:
        """In the order that they were first made, and without passes."""
        made = (self.piece(*key) for key in self.work.of(stage))
        return [one for one in made if not one.is_a_pass]

    def until(self, stage: int) -> "Party":
        """Without what was made after that stage."""
        return replace(self, work=self.work.until(stage))

    def adding(self, key: Key, words: str = "", drawing: Drawing = ()) -> "Party":
        piece = Piece(words, drawing, key.seat, keys=(key,))
        return replace(self, work=self.work.adding(key, piece))

    def judging(self, key: Key, verdict: str) -> "Party":
        piece = replace(self.work[key], verdict=verdict)
        return replace(self, work=self.work.adding(key, piece))

    def after(self, seat: Seat, move: Move, key: Key | None) -> "Party":
        return replace(self, moves=Trail.of(self.moves).plus((seat, move, key)))

    def finishing(self, seat: Seat) -> "Party":
        return replace(self, done=self.done | {seat})


@dataclass(frozen=True)
class PartyView:
    viewer: Seat | None
    stage: int
    is_over: bool
    show: Show
    players: tuple[Seat, ...]
    waiting: tuple[Seat, ...]

    tasks: Mapping[Seat, Task]
    """The viewer's own, and everyone's open ones."""

    sent: Mapping[Seat, Piece]
    """What has been made for those tasks so far."""

    totals: Mapping[Seat, int]
    """Empty if nobody wins."""

    last: str = ""
    """The first word of the leader's move, if that was the last one."""

    may_be_awarded: tuple[Seat, ...] = ()

    hidden: tuple[Seat, ...] = ()
    """After the end, those whose work is all hidden."""

    album: tuple[Show, ...] = ()
    moves: Sequence[tuple[Seat, Move]] = ()
    """Both are empty until the end."""

    @property
    def seconds(self) -> int:
        return self.show.seconds
