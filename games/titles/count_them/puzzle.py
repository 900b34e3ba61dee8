"""A scatter of pictures, and how many there are of each."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape, Spot
from games.engines.protocol import Grade
from games.pictures import shapes
from games.pictures.casting import THEME
from games.pictures.library import Subject
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.picked import Held, Picked
from games.puzzles.puzzle import PEN, Artwork, Entries, Place, Value, cast_in
from games.rules import Options
from games.rules.chance import Chance
from games.rules.wording import counted, listed
from games.titles.count_them import making, signs
from games.titles.count_them.making import ACROSS, DOWN, MOST, OFFERED
from games.titles.families.looking import figures
from games.titles.families.looking.figures import KEY_TYPE, WIDTH
from games.titles.families.looking.lists import read_list

_MARGIN = 0.2
_SCATTER = Box(0, 0, WIDTH, DOWN / 100 + 2 * _MARGIN)
_BELOW = _SCATTER.height + 0.15
_ON_PAPER, _ON_SCREEN = 2.7, 1.9
"""How high the row of answers is."""


class Kind(NamedTuple):
    subject: Subject
    boxes: Sequence[Box]
    offered: range


class CountThem(Picked):
    options = (THEME,)
    task = "Count each kind of picture, and tap the number."

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        most = MOST[self.grade]
        side = reading.number(reading.part(data, "side", int, "a number"), "side", 50, 300)
        self._kinds = [_kind(one, side / 100, most) for one in read_list(data, "kinds", 2, 4)]
        self.values = [Value(number, str(number), str(number)) for number in range(1, most + 1)]
        self.right = [len(one.boxes) for one in self._kinds]
        self.places = [
            Place(f"K{number}", box, one.subject.plural.capitalize())
            for number, (one, box) in enumerate(self._answer_boxes(0, _ON_SCREEN), 1)
        ]

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        return making.cast(options, grade, chance)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self:
        return cls(making.made(cast_in(options), grade, dice))

    def asking(self, entries: Entries) -> str:
        if not (to_do := self.to_do(entries)):
            return self.task
        question = f"How many {self._kinds[to_do[0]].subject.plural}?"
        return f"Yes! {question}" if any(entries) else f"{question} Tap the number."

    def steps(self, usual: tuple[str, ...]) -> tuple[str, ...]:
        answer = "Ring the number." if self.grade is Grade.EASY else "Write the number in the box."
        return ("Count each kind of picture.", answer)

    def not_quite(self, place: int, value: int) -> str:
        return f"Not quite. Count the {self._kinds[place].subject.plural} again."

    def why(self, place: int) -> str:
        return f"Start at the top. Point to each {self._kinds[place].subject.name} as you count."

    def _answer_boxes(self, top: float, height: float) -> list[tuple[Kind, Box]]:
        width = WIDTH / len(self._kinds)
        return [
            (one, Box(at * width, top, width, height).inset(0.07))
            for at, one in enumerate(self._kinds)
        ]

    def _scatter(self) -> list[Shape]:
        pictures = (shapes.art(one.subject.key, box) for one in self._kinds for box in one.boxes)
        return [*figures.panel(_SCATTER.inset(0.05)), *pictures]

    def paper(self) -> Artwork:
        drawn = self._scatter()
        answer = _to_ring if self.grade is Grade.EASY else _to_write
        for kind, box in self._answer_boxes(_BELOW, _ON_PAPER):
            drawn += [*figures.panel(box), *answer(kind, box)]
        drawn.sort(key=lambda shape: isinstance(shape, Label))
        return Artwork(WIDTH, _BELOW + _ON_PAPER, drawn, None)

    def key_paper(self) -> Artwork:
        pictures = [
            shapes.art(kind.subject.key, _halves(place.box)[0])
            for kind, place in zip(self._kinds, self.places, strict=True)
        ]
        return Artwork(WIDTH, _ON_SCREEN, pictures, KEY_TYPE)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        return [Label(str(value), _halves(place.box)[1].centre, 1.05, strong=True, seat=PEN)]

    def scene(self, entries: Entries, held: Held) -> Picture:
        drawn, to_do, spots = self._scatter(), self.to_do(entries), []
        for at, (kind, box) in enumerate(self._answer_boxes(_BELOW, _ON_SCREEN)):
            if count := entries[at]:
                drawn += figures.panel(box, is_done=True)
                drawn += self.ink(count, Place("", box))
            elif at == to_do[0]:
                drawn.append(Path(Role.PICKED, paths.rounded(box, 0.35), PEN))
                drawn.append(Label("?", _halves(box)[1].centre, 1.2, strong=True))
            else:
                drawn.append(Path(Role.GRID, paths.rounded(box, 0.35)))
            drawn.append(shapes.art(kind.subject.key, _halves(box)[0]))
        height = _BELOW + _ON_SCREEN
        if to_do:
            kind, name, side = self._kinds[to_do[0]], self.places[to_do[0]].name, WIDTH / OFFERED
            for at, number in enumerate(kind.offered):
                box = Box(at * side, height + 0.1, side, side)
                drawn += figures.panel(box.inset(0.12))
                drawn.append(Label(str(number), box.centre, 1.3, strong=True))
                label = counted(number, kind.subject.name, kind.subject.plural)
                spots.append(Spot(f"N{at + 1}", box, label, f"{name}={number}"))
            height += side + 0.1
        return Picture(WIDTH, height, tuple(drawn), self._described(entries), tuple(spots))

    def _described(self, entries: Entries) -> str:
        """Each picture is named in turn, so that a listener has the same counting to do."""
        found = [
            counted(count, kind.subject.name, kind.subject.plural)
            for kind, count in zip(self._kinds, entries, strict=True)
            if count
        ]
        so_far = f"You have counted {listed(found)}. " if found else ""
        each = sorted((box.y, box.x, one.subject.name) for one in self._kinds for box in one.boxes)
        return f"{so_far}From the top, the pictures are: {', '.join(one[2] for one in each)}."

    def how(self) -> Picture:
        return signs.how(is_ringed=self.grade is Grade.EASY)


def _kind(data: Any, side: float, most: int) -> Kind:
    subject = reading.picture(reading.part(data, "picture", str, "a name"))
    middles = [
        (_length(one, "x", ACROSS), _length(one, "y", DOWN))
        for one in read_list(data, "at", 1, most)
    ]
    lowest, highest = max(1, len(middles) - OFFERED + 1), min(len(middles), most - OFFERED + 1)
    first = reading.number(reading.part(data, "from", int, "a number"), "from", lowest, highest)
    boxes = [figures.square_at(one, side) for one in middles]
    return Kind(subject, boxes, range(first, first + OFFERED))


def _length(data: Any, key: str, most: int) -> float:
    return _MARGIN + reading.number(reading.part(data, key, int, "a number"), key, 0, most) / 100


def _halves(box: Box) -> tuple[Box, Box]:
    """Squares for a picture and for its number."""
    side, (x, y) = min(box.height - 0.3, box.width / 2 - 0.2), box.centre
    step = side / 2 + 0.07
    return figures.square_at((x - step, y), side), figures.square_at((x + step, y), side)


def _to_write(kind: Kind, box: Box) -> list[Shape]:
    picture, number = _halves(box)
    return [shapes.art(kind.subject.key, picture), Path(Role.FINE_PEN, paths.rounded(number, 0.15))]


def _to_ring(kind: Kind, box: Box) -> list[Shape]:
    """For a child who cannot write numbers yet."""
    x, step = box.centre[0], (box.width - 0.2) / OFFERED
    numbers = (
        Label(str(number), (x + (at - OFFERED // 2) * step, box.y + 2.05), 0.62, strong=True)
        for at, number in enumerate(kind.offered)
    )
    return [shapes.art(kind.subject.key, figures.square_at((x, box.y + 0.88), 1.45)), *numbers]
