"""A picture whose parts each ask for a crayon."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, Self

from games.drawing import paths
from games.drawing.art import Crayon, Patch
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape, Spot
from games.engines.protocol import Grade
from games.pictures.casting import THEME
from games.pictures.library import Use
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.picked import Held, Picked, pen
from games.puzzles.puzzle import Artwork, BadPuzzle, Entries, Place, Value, cast_in
from games.rules import Options
from games.rules.chance import Chance
from games.titles.colour_by_number import crayons, making, pieces
from games.titles.colour_by_number.making import LABELS, LETTER_WIDTH, MOST_CRAYONS
from games.titles.colour_by_number.raster import SIDE
from games.titles.families.sums import sums

_TARGET = SIDE / 6
_MOST_CUTS = 60
_CRAYONS = {one.value: one for one in Crayon}
_TO_CHOOSE_FROM = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown")


class ColourByNumber(Picked):
    options = (LABELS, THEME, *sums.OPTIONS)
    keeps_its_pen = True

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self._subject = reading.picture(reading.part(data, "picture", str, "a name"), Use.REGIONS)
        named = reading.part(data, "background", str, "a colour")
        background = _CRAYONS.get(reading.one_of(named, "background", ("", *_CRAYONS)))
        self._picture = pieces.picture_of(self._subject.key, bool(background))
        self._pieces = list(pieces.uncut(self._subject.key, bool(background)))
        self._cuts = self._cut(reading.part(data, "cuts", list, "a list"))
        self._key: Mapping[str, str] = reading.part(data, "key", dict, "an object")
        wanted = [(one.crayon or background or Crayon.WHITE).value for one in self._pieces]
        is_whole = set(self._key) == set(wanted) and len(self._key) <= MOST_CRAYONS
        if self._key and not (is_whole and all(type(one) is str for one in self._key.values())):
            raise BadPuzzle("“key” must give a number for each of the picture’s colours.")
        names = list(self._key or _TO_CHOOSE_FROM)
        self.values = [Value(n, str(n), name) for n, name in enumerate(names, 1)]
        self.right = [names.index(one) + 1 if self._key else 1 for one in wanted]
        self._texts = data.get("sums", [self._key.get(one, "") for one in wanted])
        is_listed = isinstance(self._texts, list) and all(type(one) is str for one in self._texts)
        if not is_listed or len(self._texts) != len(wanted):
            raise BadPuzzle("“sums” must have a sum for each piece.")
        self.places = list(map(self._place, range(len(wanted))))
        self.has_one_answer = bool(self._key)
        self.task = "Tap a crayon, and then the parts that have its number."
        if "sums" in data:
            self.task = "Work out a sum. Tap the crayon with its answer, then the sum."
        elif not self._key:
            self.task = "Tap a crayon, and colour it how you like."

    def _cut(self, cuts: list[Any]) -> tuple[str, str]:
        """Cuts the pieces. Gives the lines across the background, and across the picture."""
        lines = ["", ""]
        for cut in cuts[: _MOST_CUTS + 1]:
            at, *_, way = reading.numbers({"cuts": cut}, "cuts", 4, 0, 10 * SIDE)
            is_there = at < len(self._pieces) and way < len(pieces.WAYS) and not cuts[_MOST_CUTS:]
            if not (both := is_there and pieces.halves(self._pieces[at], cut)):
                raise BadPuzzle("“cuts” has one that does not cut a piece in two.")
            lines[bool(both[0].crayon)] += pieces.line_of(self._pieces[at], cut)
            self._pieces[at] = both[0]
            self._pieces.append(both[1])
        return lines[0], lines[1]

    def _place(self, number: int) -> Place:
        piece = self._pieces[number]
        x, y = (min(SIDE - _TARGET, max(0, one - _TARGET / 2)) for one in piece.label_at)
        marked = f", marked {self._texts[number]}" if self._key else ""
        return Place(f"P{number + 1}", Box(x, y, _TARGET, _TARGET), f"Part {number + 1}{marked}")

    @classmethod
    def cast(cls, options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
        return making.cast(options, grade, chance)

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> Self:
        return cls(making.made(cast_in(options)[0], options, grade, dice))

    def accepts(self, place: int, value: int) -> bool:
        return not self._key or super().accepts(place, value)

    def may_become(self, value: int) -> int:
        return 1 << value if self._key else -1

    def nearest_answer(self, entries: Entries, answer: tuple[int, ...]) -> tuple[int, ...]:
        pairs = zip(entries, answer, strict=True)
        return answer if self._key else tuple(own or right for own, right in pairs)

    def not_quite(self, place: int, value: int) -> str:
        return f"That part says {self._texts[place]}. Try another crayon."

    def why(self, place: int) -> str:
        if not self._key:
            return "This part has no colour yet."
        return f"This part says {self._texts[place]}. Which crayon goes with that?"

    def steps(self, usual: tuple[str, ...]) -> tuple[str, ...]:
        if "sums" in self.data:
            return ("Work out each sum. Find its answer in the key, and use that colour.",)
        if not self._key:
            return ("Colour it in, however you like.",)
        return ("Grown-up: colour the little crayons first.", *usual)

    def reward(self) -> str:
        return f"It is {self._subject.with_article}."

    def _drawn(self, entries: Entries, on_paper: bool = False) -> list[Shape]:
        """The picture, with a label in each piece that has no colour yet."""
        patches: dict[bool, list[Shape]] = {False: [], True: []}
        for piece, value in zip(self._pieces, entries, strict=True):
            crayon = _CRAYONS[self.words[value]] if value else Crayon.WHITE
            if value or not (on_paper or piece.crayon):
                patches[bool(piece.crayon)].append(Patch(piece.data, crayon))
        frame = paths.rectangle(pieces.FRAME) if patches[False] or self.data["background"] else ""
        is_finished = None not in entries
        cuts = ("", "") if is_finished else self._cuts
        labels = (
            Label(text, piece.label_at, _size_for(text, piece.room), strong=True, on_white=True)
            for piece, text, value in zip(self._pieces, self._texts, entries, strict=True)
            if text and not value
        )
        shut_in = (
            Label(text, at, _size_for(text, room), strong=True, on_white=True)
            for at, room in (pieces.pockets(self._picture) if self.data["background"] else ())
            for text in [self._key.get(self.data["background"], "").split(",")[0]]
            if on_paper and text and not is_finished
        )
        return [
            *patches[False],
            Path(Role.ART_LINE, cuts[0] + frame),
            self._picture.ground,
            *patches[True],
            Path(Role.ART_LINE, cuts[1]),
            self._picture.lines,
            *labels,
            *shut_in,
        ]

    def _captions(self) -> list[tuple[Crayon, str]]:
        return [(_CRAYONS[one.word], self._key.get(one.word, "")) for one in self.values]

    def paper(self) -> Artwork:
        key, height = crayons.key_on_paper(self._captions(), SIDE + 0.3) if self._key else ([], 0)
        return Artwork(SIDE, SIDE + height, [*self._drawn(self.givens, on_paper=True), *key], None)

    def key_paper(self) -> Artwork:
        drawn = self._drawn(self.right if self._key else self.givens, on_paper=True)
        return Artwork(SIDE, SIDE, drawn, None)

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        """Its key is coloured already, since a colour must lie under the lines."""
        return ()

    def scene(self, entries: Entries, held: Held) -> Picture:
        shapes, left = self._drawn(entries), len(self.to_do(entries))
        if not left:
            return Picture(SIDE, SIDE, tuple(shapes), f"All coloured. {self.reward()}")
        most = 4 if "sums" in self.data else 5
        across = max(3, ceil(len(self.values) / ceil(len(self.values) / most)))
        width, top = SIDE / across, SIDE + 0.2
        boxes = [
            Box(at % across * width, top + at // across * _TARGET, width, _TARGET)
            for at in range(len(self.values))
        ]
        spots = [
            Spot(place.name, place.box, self._said(place, value), place.name, area=piece.data)
            for place, piece, value in zip(self.places, self._pieces, entries, strict=True)
        ]
        spots.sort(key=lambda spot: bool(self._pieces[self.numbers[spot.name]].crayon))
        for value, box, (crayon, text) in zip(self.values, boxes, self._captions(), strict=True):
            shapes += crayons.to_tap(crayon, text, box, value.number == held.value)
            label = ", ".join(filter(None, (f"The {value.word} crayon", text)))
            spots.append(Spot(pen(value), box, label, pen(value)))
        description = f"A picture in {len(self.places)} parts, with {left} still to colour."
        return Picture(SIDE, boxes[-1].y + _TARGET, tuple(shapes), description, tuple(spots))

    def _said(self, place: Place, value: int | None) -> str:
        return f"{place.about}, {self.words[value] if value else 'not coloured'}"

    def how(self) -> Picture:
        return crayons.how_to_colour(has_numbers=bool(self._key))


def _size_for(text: str, room: float) -> float:
    return max(0.3, min(0.62, 1.25 * room, 0.58 * room / (LETTER_WIDTH * len(text))))
