"""A title: everything that the code knows about one game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic

from games.drawing.marks import MARKS, PENS, Look, Looks, pen_for
from games.drawing.picture import Picture, Scene
from games.engines.protocol import Grade, Problem
from games.puzzles.puzzle import Puzzle
from games.rules import Content, Names, OpenRules, Options, Referee, Rules, Seat, Setup
from games.rules.chance import Chance
from games.rules.options import Choice, Number, Numbers, Option, Switch, Value, complete
from games.rules.protocol import Printed
from games.rules.record import follow
from games.rules.referee import View
from games.titles.blocks import Block, SheetKind
from games.titles.marking import Marked, Marking

HOW_HARD = Choice("how_hard", "How hard", "medium", {one.value: one.capitalize() for one in Grade})
"""For a title that is no puzzle. With this option, it can follow each child's level."""


@dataclass(frozen=True)
class Variation:
    """A twist that players can switch on for any board, on screen or on paper."""

    key: str
    label: str
    help: str
    apply: Callable[[Options, Chance], Options]
    """Printed codes depend on what this draws. To draw differently, add a variation."""

    usual: bool = False
    """Whether it is on unless people switch it off."""


def switched_on(switch: Switch, help: str) -> Variation:
    """The variation that turns on one of the rules' switches."""
    return Variation(
        switch.key, switch.label, help, lambda options, chance: {**options, switch.key: True}
    )


@dataclass(frozen=True)
class Ask:
    """An option that people choose beside the board, such as a theme, whichever board it is."""

    option: Choice | Number | Numbers
    help: str = ""

    shown_with: tuple[str, ...] = ()
    """If it matters only sometimes: another field's name, and the values with which it does."""


@dataclass(frozen=True)
class Exercise:
    """A teaching position: one step of the lesson, and one part of the teaching sheet."""

    heading: str
    task: str
    position: str
    solved: Callable[[Any], bool]
    """Judges the state after the learner's move."""

    solution: str
    explanation: str
    hint: str
    options: Options = field(default_factory=dict)
    highlight: tuple[str, ...] = ()

    to_the_end: bool = False
    """A challenge: it is judged when the game ends, and is left off the teaching sheet."""

    content: Content = field(default_factory=dict)


@dataclass(frozen=True)
class Need:
    """A kind of content list that a title draws on."""

    kind: str
    label: str
    fewest: int
    most: int
    """How many rows a match copies."""

    drawn: bool = True
    """False takes the list's first rows, so that a match and printed sheets have the same ones."""

    usual: str = ""
    """The name of the shipped list to offer first."""

    when: Callable[[Options], bool] = lambda options: True

    spelt: bool = False
    """Whether its words are used letter by letter, so that their language matters."""

    by_age: Mapping[int, str] = field(default_factory=dict, hash=False)
    """The name of the shipped list that suits people from each age up."""


@dataclass(frozen=True)
class Verdict:
    """How a card has done."""

    words: str
    rank: tuple[int, ...] = ()
    """Lower is better. Empty if it has won nothing."""


@dataclass(frozen=True)
class Handout(Generic[View]):
    """For a game whose players have no seats, as in Bingo: what each gets on a phone in a room."""

    card: Callable[[View, int], Picture]
    """For a player's number. Its spots can be marked, and the referee knows nothing of that."""
    code: Callable[[View, int], str]
    """Of that player's card. A printed card has one too."""
    shout: str
    calls: Callable[[View], int]
    """How far the game has got."""
    judge: Callable[[View, str, int], Verdict]
    """The card with this code, as it stood after so many calls."""
    check: Callable[[str], str]
    """The leader's move that shows the card with this code."""
    checks: Callable[[View], Sequence[tuple[str, int]]]
    """The code that each such move has named, and how many calls there had been."""
    news: Callable[[View], str]


@dataclass(frozen=True)
class Play(Generic[View]):
    """What a refereed title adds. It shows a view with a diagram, a panel, or both."""

    rules: Rules[Any, Any, View]
    diagram: Callable[[View, Scene, Names], Picture | None] | None = None
    """The board, whose spots can be pressed."""

    showcase: str = ""
    """Moves that leave the default board in mid-play, for the catalogue card."""

    panel: Callable[[View, Scene, Names], tuple[Block, ...]] | None = None
    """Words, tables and pictures. With no diagram, its headings are large enough to project."""

    icon: Callable[[str], Picture] | None = None
    """Draws a prompt button's icon."""

    lesson: tuple[Exercise, ...] = ()

    engine: str = ""
    """Names the game's own `Engine`, as "module:NAME". Only a worker process imports it."""

    puzzles: Mapping[int, Callable[[Grade, Chance], Problem]] = field(default_factory=dict)
    """By version, since printed codes depend on them."""

    sample: Content = field(default_factory=dict)
    """A few rows for a guide's figures. Printed rules depend on them, so they never change."""

    handout: Handout[View] | None = None

    keepsake: Callable[[View, Names], tuple[Block, ...]] | None = None
    """What people wrote and drew, to print. Earlier screens are then never shown again, since the
    leader may since have hidden something on them."""

    boast: Callable[[View], str] | None = None
    """For a game on the daily page: its result, in words that give nothing away, or none as yet.

    One that has a result before its end counts as solved from then on."""

    marking: Callable[[Referee[Any, View]], Mapping[Seat, Marking]] | None = None
    """How each player has done so far, item by item. Only a room's leader is shown it."""

    again: Callable[[Sequence[Marked], Content], Content] | None = None
    """The content for a match or a sheet of just these items, from the content that had them."""

    slide: Callable[[Mapping[str, str], bool], tuple[Block, ...]] | None = None
    """For a quiz: one row of its list on a screen of its own, with its answer or without."""

    undo: bool | None = None
    """Whether moves can be taken back. None allows it if the rules are `OpenRules`."""

    computer: bool | None = None
    """Whether the computer can take a side. None allows it with an `engine`, or `OpenRules`."""

    hints: bool | None = None
    """Whether the computer gives hints. None allows them if it can take a side."""

    review: bool | None = None
    """Whether the computer looks back over a game. None allows it if the rules are `OpenRules`."""

    def start(
        self,
        options: Options,
        seats: int | None = None,
        seed: str = "",
        content: Content | None = None,
        *,
        edition: int = 1,
        printed: Printed | None = None,
        spent: tuple[str, ...] = (),
    ) -> Referee:
        """Printed figures depend on the first edition, so only a match asks for another."""
        seats = self.rules.seats[0] if seats is None else seats
        setup = Setup(seats, options, seed, content or self.sample, edition, printed, spent)
        return Referee.start(self.rules, setup)

    def show(self, view: View, scene: Scene, names: Names) -> "Display":
        return Display(
            self.diagram(view, scene, names) if self.diagram else None,
            self.panel(view, scene, names) if self.panel else (),
        )

    @property
    def players(self) -> range:
        """How many can play, not counting a leader."""
        seats, leader = self.rules.seats, self.rules.hosted
        return range(seats.start - leader, seats.stop - leader)

    @property
    def is_open(self) -> bool:
        return isinstance(self.rules, OpenRules)

    @property
    def can_be_scored(self) -> bool:
        return 2 in self.players and not self.rules.hosted

    @property
    def has_computer(self) -> bool:
        return 2 in self.players and _said(self.computer, bool(self.engine or self.is_open))

    @property
    def has_hints(self) -> bool:
        return _said(self.hints, self.has_computer)

    @property
    def is_practice(self) -> bool:
        return self.again is not None

    @property
    def has_keepsake(self) -> bool:
        return self.keepsake is not None

    @property
    def has_undo(self) -> bool:
        return _said(self.undo, self.is_open)

    @property
    def can_be_reviewed(self) -> bool:
        return _said(self.review, self.is_open)


def _said(declared: bool | None, usual: bool) -> bool:
    return usual if declared is None else declared


@dataclass(frozen=True)
class Display:
    picture: Picture | None
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Title:
    key: str
    """Stored in pages, matches and sheet recipes, so it never changes."""

    sheets: tuple[SheetKind, ...]
    """The first is the default."""

    blank: Callable[[Options], Picture] | None = None
    """An empty board, if the game has one."""

    cover: Callable[[], Picture] | None = None
    """The catalogue card's picture, where the diagram after `showcase` will not do."""

    needs: tuple[Need, ...] = ()
    play: Play | None = None
    paper_options: tuple[Option, ...] = ()
    """The options of a title that has no rules to hold them."""

    variations: tuple[Variation, ...] = ()
    asks: tuple[Ask, ...] = ()
    marks: tuple[str, ...] = ()
    """The first players' usual marks. With none, players are not asked to choose one."""

    folder: Path | None = None
    """Holds `page.toml` and `guide.md`, if the title ships a page."""

    left_out: Callable[[Options, Content], Mapping[str, str]] = lambda options, content: {}
    """The listed words that a board cannot use, each with the reason. It is the same for any seed.

    A bigger board is chosen if it leaves out fewer, and people are told before they print or play.
    """

    for_a_list: Callable[[Sequence[Mapping[str, str]]], Mapping[str, str]] | None = None
    """With this, it is offered for a visitor's own list, of the kind that it needs first.

    It gives the printer's choices that suit these rows, such as a board.
    """

    unasked: Callable[[Options, Content, Sequence[str]], Content] | None = None
    """For a quiz: its lists, less the questions that `Rules.used` and `Sheet.asks` have named."""

    is_of_names: Callable[[Options], bool] = lambda options: False
    """Whether its words are people's names. Such a sheet has no code, and is not stored."""

    subject: Callable[[Options], str] | None = None
    """What it is about with these options, if its board's name does not say."""

    puzzle: type[Puzzle] | None = None
    """For a puzzle that one person solves. `families/logic` fills in this and the next two."""

    figures: Mapping[str, Exercise] = field(default_factory=dict)
    """Positions that its guide can show by name."""

    ready_made: Content = field(default_factory=dict)
    """For the sheet on its page, which would otherwise take a worker to make."""

    @property
    def options(self) -> tuple[Option, ...]:
        return self.play.rules.options if self.play else self.paper_options

    @property
    def takes_a_list(self) -> bool:
        return self.for_a_list is not None

    @property
    def has_levels(self) -> bool:
        return bool(self.puzzle) or any(one.key == HOW_HARD.key for one in self.options)

    @property
    def group_sheet(self) -> SheetKind:
        """The one that goes with its quick steps, which a leader reads aloud."""
        return next(kind for kind in self.sheets if not kind.for_one)

    def settle(self, options: Mapping[str, object]) -> dict[str, Value]:
        return self.play.rules.settle(options) if self.play else complete(self.options, options)

    def varied(self, options: Options, keys: tuple[str, ...], chance: Chance) -> Options:
        for variation in self.variations:
            if variation.key in keys:
                options = variation.apply(options, chance.branch(variation.key))
        return options

    def look(self, pen: int) -> Look:
        """A player's look until they choose another. Pens count from 1, and a leader's is 0."""
        marks = [*self.marks, *(mark for mark in MARKS if mark not in self.marks)]
        return Look(pen, marks[pen - 1] if pen else "solid")

    @property
    def looks(self) -> Looks:
        hosted = bool(self.play and self.play.rules.hosted)
        most = max(PENS, self.play.players[-1] if self.play else 0)
        return {place + hosted: self.look(pen_for(place)) for place in range(1 - hosted, most + 1)}

    @property
    def names(self) -> Names:
        """What to call each seat when there are no players, as in a guide."""
        hosted = bool(self.play and self.play.rules.hosted)
        names = {
            seat: f"Player {seat - hosted}" if seat > hosted else "Host" for seat in self.looks
        }
        return names | ({1 + hosted: "X", 2 + hosted: "O"} if self.marks[:2] == ("x", "o") else {})

    def card_picture(self, options: Options) -> Picture | None:
        """The game in mid-play, or else its empty board with these options."""
        if self.cover:
            return self.cover()
        if self.play:
            referee = follow(self.play.start({}), self.play.showcase).referee
            return self.draw(referee, Scene(coordinates=False, mark_last=False)).picture
        return self.blank(self.settle(options)) if self.blank else None

    def draw(self, referee: Referee, scene: Scene, viewer: Seat | None = None) -> Display:
        assert self.play is not None
        names = {seat: self.names[seat] for seat in range(1, referee.setup.seats + 1)}
        return self.play.show(referee.view(viewer), scene, names)
