"""What a kind of puzzle is: its clues, where a player writes, and how that looks."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Literal, NamedTuple, Self

from games.drawing import paths
from games.drawing.art import Art
from games.drawing.paths import Box, Point
from games.drawing.picture import Icon, Label, Picture, Shape
from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.puzzles.engine import Trace
from games.rules import BadOptions, Content, Options
from games.rules.chance import Chance
from games.rules.options import Option
from games.rules.wording import listed

Entries = Sequence[int | None]
"""The value in each place, given or written. None is an empty one."""

Notes = Sequence[int]
"""The pencil marks in each place, as a mask of `Puzzle.pencil_marks`."""

MOST_WORDS = 45
"""Of a hint that are on show at once. More would not fit above the board on a small phone."""

PEN = 1
"""The seat whose colour a player's writing has."""

_MOST_ATTEMPTS = 2000
_CAST = "cast"


class BadPuzzle(BadOptions):
    """The message names the cause, for whoever typed it."""


class Place(NamedTuple):
    """Somewhere to write, or a clue. A screen lays a button over it."""

    name: str
    """Capitals, digits and dashes."""

    box: Box
    about: str = ""
    """What else a screen reader should say of it: "in a cage that adds to 7"."""

    diamond: bool = False
    """See `Spot.diamond`."""

    links: tuple[str, ...] = ()
    """On a trail, the places that lead to it. Otherwise, the two clues that a drag joins by it."""

    twin: str = ""
    """Whatever is written here is also written in every other place with the same twin."""


class Run(NamedTuple):
    """The places of one word, which typing moves along."""

    name: str
    """Capitals, digits and dashes. A move may write a whole word by this name."""

    label: str
    """Such as "4 across"."""

    places: tuple[int, ...]
    clue: str = ""

    heading: str = ""
    """Runs that have one are listed under it, each with its `number` and clue."""

    number: int = 0
    icon: Icon | Art | None = None
    """A picture that is its clue, in a square whose side is 1. `clue` then describes it."""


class Value(NamedTuple):
    number: int
    """Its bit in a mask."""

    symbol: str
    """In a written move. Capitals or digits."""

    word: str
    """Finishes "C4 is …"."""


class Artwork(NamedTuple):
    """The puzzle as it is printed, with its givens."""

    width: float
    height: float
    shapes: Sequence[Shape]

    text_room: float | None
    """See `Picture.text_room`. It covers what is written in, too."""

    columns: Sequence[float] = ()
    rows: Sequence[float] = ()
    """Where coordinates belong: from the left, and from the bottom."""

    shift: Point = (0, 0)
    """How far the places have moved, on a key that leaves out the clues round the edge."""


class Fault(NamedTuple):
    places: Sequence[int]
    words: str


class Hint(NamedTuple):
    """Three taps: where to look, why, and the answer."""

    where: str
    why: tuple[str, ...]
    answer: str

    look: tuple[int, ...]
    entries: tuple[tuple[int, int | None], ...]
    """What the answer writes, or rubs out."""

    deduction: str = ""
    """The key of the one that it uses."""

    notes: tuple[tuple[int, int], ...] = ()
    """The pencil marks that the answer leaves, for a later hint to read."""

    named: tuple[str, ...] = ()
    traces: tuple[Trace, ...] = ()
    """See `Reason`."""

    @property
    def heading(self) -> str:
        """Where to look is left off once the rest needs its room, as the board still shows it."""
        return self.where if is_brief(self.where, *self.why, self.answer) else ""


def is_brief(*sentences: str) -> bool:
    return len(" ".join(sentences).split()) <= MOST_WORDS


class Solved(NamedTuple):
    count: int  # type: ignore[assignment]
    """0, 1, or 2 for several."""

    answer: tuple[int, ...] | None = None
    grade: Grade | None = None
    """None if it is beyond our deductions."""


class Puzzle(ABC):
    """Made from its JSON, and never changed. It does not know its answer."""

    do_not_call_in_templates = True

    sizes: ClassVar[Mapping[int, Sequence[Grade]]]
    """The grades that each size of board has. The option "size" chooses one."""

    options: ClassVar[tuple[Option, ...]]

    entered_by: ClassVar[Literal["keys", "number", "letters", "taps", "trail", "picks"]] = "keys"
    """A place and then a key, digits or a word; tapping through values; tracing; or `Picked`."""

    is_for_a_child = False
    """Its screen then has the puzzle and little else."""

    has_corner_clues = False
    """Pencil marks then keep below the top of a square, and inside a cage's dots."""

    blank: ClassVar[int | None] = None
    """The value that means "nothing here". A place that is left empty counts as that."""

    places: Sequence[Place]
    """In reading order. A place's number is its unknown's."""

    givens: Entries
    values: Sequence[Value]
    """In the order of the keys, or of the taps."""

    jottings: Sequence[Value] = ()
    """For one that is entered by taps: marks that only a hint makes. Each symbol is one letter."""

    clues: Sequence[Place] = ()
    """Any that are not in a place, so that a screen reader can find them."""

    runs: Sequence[Run] = ()
    bank: Sequence[str] = ()
    """For one that is entered by letters: its words, and any that are listed to choose from."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        """A kind reads its clues here. Raises BadPuzzle, and nothing else, whatever they are."""
        self.data = data

    @classmethod
    @abstractmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self | None:
        """One try at making one. It is kept only if it proves to have that very grade."""

    @abstractmethod
    def deduced(self) -> Solved | None:
        """Its answer and grade, if they can be had with no guessing."""

    @abstractmethod
    def solved(self) -> Solved:
        """For a puzzle from anywhere. Raises BadPuzzle if that is too much work."""

    @abstractmethod
    def next_step(self, entries: Entries, answer: Sequence[int]) -> Hint:
        """From entries that are all right, and do not yet finish it."""

    def hint(self, entries: Entries, notes: Notes, answer: Sequence[int]) -> Hint:
        """As `next_step`, for a kind whose hints read pencil marks. Those may be wrong."""
        return self.next_step(entries, answer)

    @abstractmethod
    def faults(self, entries: Entries) -> Iterable[Fault]:
        """The rules that are broken already. With every place filled, none means an answer."""

    @abstractmethod
    def solution(self, answer: Sequence[int]) -> list[str]:
        """As `paperplay solve` writes it."""

    @abstractmethod
    def paper(self) -> Artwork: ...

    def key_paper(self) -> Artwork:
        """For an answer key, where small clues would keep it from being small."""
        return self.paper()

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        """What a player writes. Off a trail, it may depend on the box's size, and on no more."""
        return [Label(str(value), place.box.centre, 0.62, seat=PEN)]

    def jotting(self, value: int, place: Place) -> Sequence[Shape]:
        """What one of its `jottings` looks like."""
        return ()

    def traced(self, trace: Trace) -> str:
        """The path of a line that a hint draws."""
        return paths.line(self.places[trace.first].box.centre, self.places[trace.last].box.centre)

    def sharing(self, place: int) -> Collection[int]:
        """The other squares that cannot have the same digit, for tidying pencil marks."""
        return ()

    @property
    def pencil_marks(self) -> Sequence[Value]:
        return self.values if self.entered_by == "keys" else self.jottings

    @property
    def landmarks(self) -> Mapping[str, Box]:
        """What its hints name besides places, clues, rows and columns: "the centre box"."""
        return {}

    @cached_property
    def has_labels(self) -> bool:
        """Whether a screen shows coordinates. If not, no hint may use them."""
        return not self.is_for_a_child and bool(self.paper().columns)

    def may_become(self, value: int) -> int:
        """The mask of the answers that this entry is right for, so far."""
        return 1 << value

    def aglow(self, entries: Entries) -> Iterable[int]:
        """Places for a screen to tint, because of what has been written."""
        return ()

    def tidied(self, entries: Entries) -> Entries:
        """What is left of the entries once a move has changed some."""
        return entries

    def nearest_answer(self, entries: Entries, answer: tuple[int, ...]) -> tuple[int, ...]:
        """Where more than one is right, the one that these entries are on the way to."""
        return answer

    def steps(self, usual: tuple[str, ...]) -> tuple[str, ...]:
        """The rules for its sheet, where the page's own would not suit this board."""
        return usual

    def when_too_small(self, boards: int, large: bool) -> str:
        """What to tell someone whose page has no room for it, if a smaller board is no remedy."""
        return ""

    def reward(self) -> str:
        """A sentence for the end, such as what the picture is."""
        return ""

    def drawn_words(self, answer: Sequence[int]) -> tuple[str, ...]:
        """Those that it took from a bank, which other puzzles draw on too. See `Wear`."""
        return ()

    def finale(self) -> Picture | None:
        """What it turns into on a screen, once it is solved."""
        return None

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        """The library's pictures that this seed gives, quickly. `attempt` has them by `cast_in`."""
        return ()

    @classmethod
    def named_for(cls, options: Options, lists: Content) -> str:
        """What to call its board, if these lists overrule the options."""
        return ""

    @classmethod
    def typed(cls, text: str) -> Self:
        """One as a person would copy it from a newspaper. Raises BadPuzzle."""
        raise BadPuzzle("Give the puzzle as one JSON object.")

    reads_files: ClassVar[bool] = False
    """Whether its JSON is what `crossword_files` gives."""

    typing_advice: ClassVar[str] = ""
    """How to write one for `typed`. Without it, the site does not offer that."""

    @classmethod
    def grades(cls, options: Options) -> Sequence[Grade]:
        """Raises BadOptions if there is no such board."""
        if (size := int(options["size"])) not in cls.sizes:
            raise BadOptions(f"The size must be {listed(cls.sizes, 'or')}.")
        return cls.sizes[size]

    @classmethod
    def make(
        cls, options: Options, grade: Grade, chance: Chance, lists: Content | None = None
    ) -> tuple[Self, tuple[int, ...]]:
        """A fresh one, and its answer. Printed codes depend on exactly what this gives."""
        if grade not in (offered := cls.grades(options)):
            raise BadOptions(f"That board has no {grade} puzzles. Choose {listed(offered, 'or')}.")
        dice = Dice(chance.branch(grade))
        if cast := cls.cast(options, grade, chance):
            options = {**options, _CAST: " ".join(cast)}
        for _ in range(_MOST_ATTEMPTS):
            if (made := cls.attempt(options, grade, dice)) is None:
                continue
            if (solved := made.deduced()) and solved.answer and solved.grade == grade:
                return made, solved.answer
        raise BadOptions(f"No {grade} puzzle could be made with those choices. Try others.")

    @classmethod
    def read(cls, text: str) -> Self:
        """From JSON that we wrote."""
        made: Self = _read(cls, text)
        return made

    @cached_property
    def text(self) -> str:
        return json.dumps(self.data, separators=(",", ":"))

    @cached_property
    def numbers(self) -> Mapping[str, int]:
        """Of the places, by name."""
        return {place.name: number for number, place in enumerate(self.places)}

    @cached_property
    def words(self) -> Mapping[int, str]:
        return {value.number: value.word for value in self.values}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and (type(self), self.text) == (type(other), other.text)

    def __hash__(self) -> int:
        return hash(self.text)


def cast_in(options: Options) -> list[str]:
    return str(options[_CAST]).split()


@lru_cache(maxsize=256)
def _read(kind: type[Puzzle], text: str) -> Any:
    return kind(json.loads(text))
