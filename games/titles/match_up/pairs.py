"""The two things of each pair: how they look, and how they are spoken of."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from games.drawing.art import Style
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Role, Shape
from games.pictures import shapes
from games.pictures.library import Subject
from games.pictures.shapes import Half
from games.puzzles import reading
from games.puzzles.puzzle import BadPuzzle
from games.titles.families.handwriting import letters
from games.titles.match_up.making import HALVES, LETTERS, MOST_PAIRS, SHADOWS, SUMS, USES

_LONGEST_SUM = 20
_EMS_A_FIGURE = 0.56


@dataclass(frozen=True)
class Drawn:
    key: str
    said: str
    style: Style = Style.COLOUR
    half: Half = ""

    def shape(self, box: Box) -> Shape:
        shift = {"left": 1, "right": -1, "": 0}[self.half] * min(box.width, box.height) / 4
        return shapes.art(self.key, box._replace(x=box.x + shift), self.style, half=self.half)


@dataclass(frozen=True)
class Written:
    """By hand, since the printer's letters are not those that children are taught."""

    text: str
    said: str

    widest: float
    """Of those in its column, which are all of one size."""

    def shape(self, box: Box) -> Shape:
        largest = box.height / (2.5 if len(self.text) == 1 else 3.3)
        return Path(
            Role.FRAME, letters.centred(self.text, box, min(largest, box.width / self.widest))
        )


@dataclass(frozen=True)
class Figures:
    said: str

    longest: int
    """Of those in its column, which are all of one size."""

    def size_in(self, box: Box) -> float:
        return min(0.8, 0.7 * box.height, box.width / (_EMS_A_FIGURE * self.longest))

    def shape(self, box: Box) -> Shape:
        return Label(self.said, box.centre, self.size_in(box), strong=True)


Thing = Drawn | Written | Figures


@dataclass(frozen=True)
class Pair:
    left: Thing
    right: Thing
    help: str

    joined: Thing | None = None
    """What the right-hand one turns into on a screen."""


def pairs_in(data: Mapping[str, Any], join: str) -> list[Pair]:
    """Raises BadPuzzle."""
    key = "sums" if join == SUMS else "pictures"
    listed = reading.part(data, key, list, "a list")
    if not 2 <= len(listed) <= MOST_PAIRS:
        raise BadPuzzle(f"“{key}” must have from 2 to {MOST_PAIRS} things in it.")
    if join == SUMS:
        pairs = _of_sums(listed, reading.numbers(data, "answers", len(listed), 0, 9999))
    else:
        subjects = [reading.picture(one, USES[join]) for one in listed]
        pairs = [_of_a_picture(one, join, subjects) for one in subjects]
    if len({one.right.said for one in pairs}) < len(pairs):
        raise BadPuzzle(f"Two of “{key}” have the same partner.")
    return pairs


def _of_sums(texts: list[Any], answers: list[int]) -> list[Pair]:
    if not all(isinstance(one, str) and 0 < len(one) <= _LONGEST_SUM for one in texts):
        raise BadPuzzle("“sums” must be a list of short sums.")
    longest, digits = max(map(len, texts)), len(str(max(answers)))
    return [
        Pair(
            Figures(text, longest),
            Figures(str(answer), digits),
            f"Work out {text}, and look for its answer.",
        )
        for text, answer in zip(texts, answers, strict=True)
    ]


def _of_a_picture(one: Subject, join: str, column: list[Subject]) -> Pair:
    named, word = one.with_article, one.name.lower()
    whole = Drawn(one.key, named)
    if join == SHADOWS:
        shadow = Drawn(one.key, f"the shadow of {named}", Style.SHADOW)
        return Pair(whole, shadow, "Look round its edge. Which shadow has that shape?", whole)
    if join == HALVES:
        left = Drawn(one.key, f"half of {named}", half="left")
        right = Drawn(one.key, f"the other half of {named}", half="right")
        return Pair(left, right, f"This is half of {named}. Where is the rest?", whole)
    if join == LETTERS:
        letter = Written(word[0], f"the letter {word[0]}", letters.width_of("m"))
        return Pair(whole, letter, f"Say “{one.name}”. Which sound comes first?")
    widest = max(letters.width_of(other.name.lower()) for other in column)
    help = f"Say “{one.name}”. Which word starts with that sound?"
    return Pair(whole, Written(word, f"the word {word}", widest), help)
