"""Words across and down, numbered in the usual way. With no clues, they are fitted from a list."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Icon, Label, Path, Role, Shape
from games.engines.protocol import Grade
from games.pictures import library, shapes
from games.puzzles.dice import Dice
from games.puzzles.puzzle import PEN, Artwork, Entries, Fault, Hint, Place, Run
from games.puzzles.squares import EDGE, grid, pieces
from games.rules import Content, Options
from games.rules.chance import Chance
from games.rules.wording import counted, listed
from games.titles.crossword import fitting, for_adults, making, pictures
from games.titles.families.lettered import hints
from games.titles.families.lettered.puzzle import Lettered
from games.titles.families.lettered.words import spelt_in
from games.titles.families.spelling.small_letters import SMALL

_NUMBER_SIZE = 0.3
_SPARE_PICTURES = 5
"""Not every word will cross another."""


class Crossword(Lettered):
    options = (making.SIZE, making.PICTURES, making.CLUELESS, for_adults.CHILDREN, SMALL)
    _from_the_library = True
    _from_the_bank = True

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        lines = [
            [
                (one["x"] + n * (not one["down"]), one["y"] + n * one["down"])
                for n in range(one["length"])
            ]
            for one in data["words"]
        ]
        width, height = (max(xy[axis] for line in lines for xy in line) + 1 for axis in (0, 1))
        self._squares = grid(width, height)
        cells = [[y * width + x for x, y in line] for line in lines]
        self._cells = sorted({cell for line in cells for cell in line})
        starts = sorted({line[0] for line in cells})
        self.runs = [
            _run(word, tuple(map(self._cells.index, line)), starts.index(line[0]) + 1)
            for word, line in zip(data["words"], cells, strict=True)
        ]
        self.places = [self._place(number, cell) for number, cell in enumerate(self._cells)]
        self.givens = [None if one == "." else self.value_of(one) for one in data["given"]]
        self.bank = [self.shown(word) for word in data["bank"]]
        self._unclued = [run for run in self.runs if not run.heading]

    def _place(self, number: int, cell: int) -> Place:
        within = (
            f"letter {run.places.index(number) + 1} of {run.label}"
            for run in self.runs
            if number in run.places
        )
        return Place(self._squares.names[cell], self._squares.box(cell), listed(within))

    @classmethod
    def pictured(cls, options: Options, lists: Content, chance: Chance) -> tuple[str, ...]:
        if not (cls._from_the_library and making.is_all_pictures(options, lists)):
            return ()
        return pictures.cast(chance, making.SIZE.of(options) + _SPARE_PICTURES)

    @classmethod
    def make(
        cls, options: Options, grade: Grade, chance: Chance, lists: Content | None = None
    ) -> tuple[Self, tuple[int, ...]]:
        if not (keys := cls.pictured(options, lists or {}, chance)):
            return super().make(options, grade, chance, lists)
        names = [library.subject(key).name for key in keys]
        data, letters = making.made({}, options, grade, Dice(chance), True, names)
        made = cls(data)
        return made, tuple(map(made.value_of, letters))

    @classmethod
    def from_words(
        cls, lists: Content, options: Options, grade: Grade, dice: Dice
    ) -> tuple[Self, str]:
        if cls._from_the_bank and for_adults.is_wanted(lists, options, grade):
            lists = for_adults.drawn(grade, dice)
        data, letters = making.made(lists, options, grade, dice, cls._from_the_library)
        spelt = spelt_in(lists, SMALL.of(options))
        respelt = {word: spelt[word] for word in cls(data).bank if spelt.get(word, word) != word}
        return cls(data | {"spelt": respelt} if respelt else data), letters

    @classmethod
    def left_out(cls, options: Options, lists: Content) -> Mapping[str, str]:
        return making.left_out(options, lists)

    @classmethod
    def named_for(cls, options: Options, lists: Content) -> str:
        count = making.count(options, lists)
        is_as_chosen = count == making.SIZE.of(options) and not making.PICTURES.of(options)
        return "" if is_as_chosen else counted(count, "word")

    @property
    def has_clues(self) -> bool:
        return len(self._unclued) < len(self.runs)

    def faults(self, entries: Entries) -> Iterator[Fault]:
        listed_ones = self.runs if len(self.bank) == len(self.runs) else self._unclued
        for run in listed_ones:
            word = self.letters_in(run, entries)
            if "_" not in word and word not in self.data["bank"]:
                yield Fault(run.places, f"{self.shown(word)} is not one of the listed words.")

    def next_step(self, entries: Entries, answer: Sequence[int]) -> Hint:
        """A word that must go there comes first, and then the clue with most letters to help."""
        known = {at: self.alphabet[one - 1] for at, one in enumerate(entries) if one is not None}
        bank = [self.letters_in(run, answer) for run in self._unclued]
        step = next(fitting.forced([run.places for run in self._unclued], bank, known), None)
        if step:
            run = self._unclued[step[0]]
            so_far = hints.so_far(self, run, entries)
            why = (
                f"Of the words that are left, only one has {so_far}."
                if step[2]
                else f"It has {so_far}. One of the words that are left fits nowhere else."
            )
        else:
            run = hints.most_helped([run for run in self.runs if run.heading], entries)
            why = hints.by_its_letters(self, run, entries, answer)
        return Hint(
            f"Look at {run.label}.",
            (why,),
            f"It is {self.shown(self.letters_in(run, answer))}.",
            run.places,
            tuple((place, answer[place]) for place in run.places if place not in known),
        )

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        return [Label(self.words[value], _clear_of_the_number(place.box), 0.6, seat=PEN)]

    def paper(self) -> Artwork:
        starts = {run.places[0]: run.number for run in self.runs}
        numbers = (
            Label(str(number), (box.x + 0.06, box.y + 0.21), _NUMBER_SIZE, "start")
            for place, number in starts.items()
            for box in [self.places[place].box]
        )
        squares = self._squares
        # A grid too big for 16-point numbers in its corners lets them take more of a square.
        room = min(0.75, max(0.47, squares.width / 32, squares.height / 37))
        return self._paper(list(numbers), room)

    def key_paper(self) -> Artwork:
        return self._paper([], 0.8)

    def _paper(self, numbers: Sequence[Shape], text_room: float) -> Artwork:
        boxes = "".join(paths.rectangle(place.box) for place in self.places)
        given = (
            Label(self.words[value], _clear_of_the_number(place.box), 0.6, strong=True)
            for place, value in zip(self.places, self.givens, strict=True)
            if value is not None
        )
        lines = (
            Path(Role.GROUND, boxes),
            Path(Role.GRID, "".join(paths.hatching(self._squares.box(n), 7) for n in self._gaps())),
            Path(Role.GRID, boxes),
            Path(Role.FRAME, self._outline()),
        )
        size = self._squares.width + 2 * EDGE, self._squares.height + 2 * EDGE
        return Artwork(*size, (*lines, *numbers, *given), text_room)

    def _gaps(self) -> list[int]:
        """The cells that words enclose. Left plain, they would look like squares to fill."""
        squares = self._squares
        unused = sorted(set(range(len(squares))).difference(self._cells))
        return [
            cell
            for piece in pieces(unused, squares.beside)
            if all(len(squares.beside(one)) == 4 for one in piece)
            for cell in sorted(piece)
        ]

    def _outline(self) -> str:
        sides = {
            (0, -1): (0, 0, 1, 0),
            (0, 1): (0, 1, 1, 1),
            (-1, 0): (0, 0, 0, 1),
            (1, 0): (1, 0, 1, 1),
        }
        cells = set(self._cells)
        return "".join(
            paths.line((x + left, y + top), (x + right, y + bottom))
            for cell in self._cells
            for x, y, _, _ in [self._squares.box(cell)]
            for way, (left, top, right, bottom) in sides.items()
            if self._squares.shifted(cell, *way) not in cells
        )


class ThirdCrossword(Crossword):
    """As the codes on sheets of the third version deal it, with the same words at every grade."""

    _from_the_bank = False


class SecondCrossword(ThirdCrossword):
    """As the codes on sheets of the second version deal it, without the library's pictures."""

    _from_the_library = False


class FirstCrossword(SecondCrossword):
    """As the codes on sheets of the first version deal it, with bare letters in its bank."""

    @classmethod
    def from_words(
        cls, lists: Content, options: Options, grade: Grade, dice: Dice
    ) -> tuple[Self, str]:
        data, letters = making.made(lists, options, grade, dice, cls._from_the_library)
        return cls(data), letters


def _clear_of_the_number(box: Box) -> tuple[float, float]:
    return box.x + 0.56, box.y + 0.6


def _run(word: Mapping[str, Any], places: tuple[int, ...], number: int) -> Run:
    way = "down" if word["down"] else "across"
    run = Run(f"{number}-{way.upper()}", f"{number} {way}", places, number=number)
    if name := word.get("picture"):
        key, box = word.get("art"), Box(0, 0, 1, 1)
        return run._replace(
            clue=f"A picture: {name.lower()}",
            heading=way.capitalize(),
            icon=shapes.art(key, box) if key else Icon(pictures.icons()[name], box),
        )
    if clue := word.get("clue"):
        return run._replace(
            clue=f"{clue}\N{NO-BREAK SPACE}({word['lengths']})", heading=way.capitalize()
        )
    return run._replace(clue=f"A listed word of {len(places)} letters")
